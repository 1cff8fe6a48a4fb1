package dev.jspirv.spirv.binary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.MemoryAccess;
import dev.jspirv.spirv.generated.Op;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperandWalkerTest {
  private final OperandWalker walker = new OperandWalker();

  @Test
  void maskParametersFollowFromTheLowestBit() {
    int mask = MemoryAccess.Aligned | MemoryAccess.AliasScopeINTELMask;
    assertEquals("ID ID MASK LITERAL ID", forms(Op.Store, 1, 2, mask, 4, 3));
    assertTrue(walker.isWellFormed());
  }

  @Test
  void enumerantsBringTheirParameters() {
    int linkage = Decoration.LinkageAttributes.value();
    assertEquals("ID VALUE STRING VALUE", forms(Op.Decorate, 1, linkage, 0x61616161, 0, 1));
  }

  @Test
  void specConstantOpTakesTheOperandsOfItsOpcode() {
    assertEquals(
        "RESULT_TYPE RESULT OPCODE ID LITERAL LITERAL",
        forms(Op.SpecConstantOp, 1, 2, Op.CompositeExtract.value(), 3, 0, 1));
  }

  @Test
  void pairsRepeatWhole() {
    assertEquals("ID ID LITERAL ID", forms(Op.GroupMemberDecorate, 1, 2, 0, 3));
    assertFalse(walker.isWellFormed());
  }

  @Test
  void unexplainedWordsAreLiterals() {
    assertEquals("ID VALUE LITERAL", forms(Op.Decorate, 1, 99_999, 5));
    assertFalse(walker.isWellFormed());
    assertEquals("ID LITERAL", forms(Op.Name, 1, 0x61616161));
  }

  private String forms(Op op, int... words) {
    List<String> forms = new ArrayList<>();
    walker.start(op, words, 0, words.length);
    while (walker.next()) {
      forms.add(walker.form().name());
    }
    return String.join(" ", forms);
  }
}
