package dev.jspirv.spirv.assembly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.Modules;
import dev.jspirv.spirv.binary.SpirvException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssemblyTest {
  @Test
  void disassemblesWhatItAssembles() {
    assertEquals(Modules.KERNEL, Modules.disassemble(Modules.assemble(Modules.KERNEL)));
  }

  @Test
  void keepsTheVersionThroughItsComment() {
    int[] words = Modules.assemble("; Version: 1.2\nOpNop");
    assertEquals(
        """
        ; SPIR-V
        ; Version: 1.2
        ; Generator: Khronos SPIR-V Tools Assembler; 0
        ; Bound: 1
        ; Schema: 0
                       OpNop
        """,
        new String(Disassembler.disassemble(words), ISO_8859_1));
  }

  @Test
  void makesNamesSafeAndUnique() {
    String assembly =
        """
        OpName %a "x.y"
        OpName %b "x_y"
        OpName %c "\\"\\\\"
        OpName %d "LONG"
        OpDecorate %e BuiltIn WorkgroupId
        """;
    int[] words = Modules.assemble(assembly.replace("LONG", "n".repeat(257)));
    assertEquals(
        List.of("%x_y", "%x_y_0", "%__", "%4", "%gl_WorkGroupID"),
        Modules.lines(words).stream().map(line -> line.split(" ", -1)[1]).toList());
    assertEquals("OpName %__ \"\\\"\\\\\"", Modules.lines(words).get(2));
  }

  @Test
  void writesWideIntegersAsWords() {
    int[] words = Modules.assemble("%1 = OpTypeInt 96 0 %2 = OpConstant %1 0x30000000200000001");
    assertEquals("%u96_ = OpConstant %u96 !1 !2 !3", Modules.lines(words).get(1));
    assertArrayEquals(words, Assembler.assemble(Disassembler.disassemble(words)));
  }

  @Test
  void keepsIdsWhereTheGrammarCannotSeeThem() {
    int[] words = Modules.assemble("OpDecorate %1 !9999 %2 %1 = OpTypeVoid %2 = OpTypeBool");
    words[6] = words[10] = 2;
    words[8] = words[12] = 1;
    assertArrayEquals(words, Assembler.assemble(Disassembler.disassemble(words)));
  }

  @Test
  void tellsAssemblyFromLlvmIr() {
    assertTrue(Assembler.isAssembly("; c\n %1 = OpTypeVoid".getBytes(ISO_8859_1)));
    assertFalse(Assembler.isAssembly("; c\n%T = type opaque".getBytes(ISO_8859_1)));
    assertFalse(Assembler.isAssembly(new byte[0]));
  }

  @Test
  void locatesErrors() {
    assertRefused("", "OpNope", "expected an instruction, found 'OpNope'");
    assertRefused("", "OpLabel", "OpLabel needs '%name =' before it");
    assertRefused("OpBranch ", "OpNop", "expected another operand of OpBranch, found 'OpNop'");
    assertRefused("OpReturn ", "1", "expected the end of OpReturn, found '1'");
    assertRefused("OpStore %1 %2 ", "Aligned|", "expected a MemoryAccess mask, found 'Aligned|'");
    assertRefused(
        "%1 = OpTypeInt 8 0 %2 = OpConstant %1 ",
        "256", "expected a number that fits uchar, found '256'");
  }

  private static void assertRefused(String before, String fault, String message) {
    SpirvException refusal =
        assertThrows(SpirvException.class, () -> Modules.assemble(before + fault));
    assertEquals(message, refusal.getMessage());
    assertEquals(before.length(), refusal.textOffset());
  }
}
