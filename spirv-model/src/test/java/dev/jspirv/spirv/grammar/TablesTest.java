package dev.jspirv.spirv.grammar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Dim;
import dev.jspirv.spirv.generated.MemoryAccess;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OperandKinds;
import java.util.List;
import org.junit.jupiter.api.Test;

class TablesTest {
  @Test
  void findsRowsByNumberAndByEverySpelling() {
    assertSame(Op.IAdd, Op.byValue(128));
    assertNull(Op.byValue(9));
    assertNull(Op.byValue(-1));
    assertSame(Op.FPGARegALTERA, Op.byName("FPGARegINTEL"));
    assertSame(Dim.Dim2D, Dim.byName("2D"));
    assertEquals("Aligned", MemoryAccess.TABLE.byValue(MemoryAccess.Aligned).name());
    assertEquals("AliasScopeINTELMask", MemoryAccess.TABLE.byValue(0x10000).name());
  }

  @Test
  void knowsRenamedAndOverlaidRows() {
    Facts renamed = Capability.FPGARegALTERA.facts();
    assertEquals("FPGARegINTEL", renamed.textSpelling());
    assertEquals(List.of("SPV_INTEL_fpga_reg", "SPV_ALTERA_fpga_reg"), renamed.extensions());
    assertNull(renamed.version());
    assertEquals(List.of(6167), Op.FSigmoidINTEL.facts().capabilities());
    assertEquals(Version.V1_4, Op.PtrDiff.facts().version());
  }

  @Test
  void everyRowDecodesAndNamesOnlyRowsThatExist() {
    checkRows(Op.TABLE);
    for (ExtInstSet set : ExtInstSet.values()) {
      checkRows(set.instructions());
    }
  }

  private static void checkRows(EnumerantTable<?> table) {
    for (Enumerant row : table.rows()) {
      assertSame(row, table.byValue(row.value()));
      assertSame(row, table.byName(row.facts().spelling()));
      row.facts().capabilities().forEach(number -> assertNotNull(Capability.byValue(number)));
      for (int i = 0; i < row.facts().operandCount(); i++) {
        String kind = row.facts().operand(i).kind();
        if (!kind.isEmpty()) {
          checkRows(OperandKinds.table(kind));
        }
      }
    }
  }
}
