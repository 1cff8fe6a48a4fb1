package dev.jspirv.spirv.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.Modules;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TextFormTest {
  private static final String HEADER = "119734787 65536 0 9 0\n";

  @Test
  void printsNamesSpacesAndBlankLinesAsLlvmSpirv() {
    int[] words =
        Modules.assemble(
            """
            OpCapability FPGARegALTERA
            %1 = OpExtInstImport "OpenCL.std"
            OpDecorate %2 LinkageAttributes "f" Export
            OpDecorate %2 BuiltIn GlobalSize
            %3 = OpTypeStruct
            %2 = OpFunction %3 None %4
            %5 = OpLabel
            %6 = OpExtInst %3 %1 sqrt %6
            OpFunctionEnd
            """);
    assertEquals(
        """
        119734787 67072 458752 7 0\s
        2 Capability FPGARegINTEL\s
        5 ExtInstImport 1 "OpenCL.std"\s
        5 Decorate 2 LinkageAttributes "f" Export\s
        4 Decorate 2 BuiltIn 31\s
        2 TypeStruct 3\s



        5 Function 3 2 0 4\s

        2 Label 5\s
        6 ExtInst 3 6 1 sqrt 6\s

        1 FunctionEnd\s

        """,
        new String(TextForm.print(words, Set.of()), ISO_8859_1));
  }

  @Test
  void conversionsUndoEachOther() {
    int[] words =
        Modules.assemble(
            "%9 = OpExtInstImport \"DebugInfo\"\n" + Modules.KERNEL.replace("OpCapability", ";"));
    byte[] text = TextForm.convert(words);
    assertTrue(TextForm.isText(text));
    assertArrayEquals(words, TextForm.convert(text));
    assertEquals("OpenCL.std", SpirvModule.of(TextForm.parse(text)).globals().get(0).string(0));
  }

  @Test
  void anyStringComesBack() {
    Random random = new Random(3);
    for (int round = 0; round < 3000; round++) {
      IntList words = new IntList();
      words.add(parse(HEADER), 0, SpirvBinary.HEADER_WORDS);
      for (int id = 1; id < 3; id++) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(9), 0, 7).forEach(i -> text.append("a\"\\ \n;\351".charAt(i)));
        words.add(SpirvBinary.firstWord(Op.String, 2 + LiteralStrings.wordCount(text.toString())));
        words.add(id);
        LiteralStrings.encode(text.toString(), words);
      }
      byte[] text = TextForm.print(words.toArray(), Set.of());
      assertArrayEquals(words.toArray(), TextForm.parse(text), new String(text, ISO_8859_1));
    }
  }

  @Test
  void readsHandWrittenText() {
    String text =
        "\357\273\277; note\r\n"
            + HEADER
            + "9 Name 1 \"a\" ; miscounted\r\n0 Nop\r\n4 Constant 2\r\n 3 -1";
    assertEquals(
        List.of("OpName %a \"a\"", "%2_ = OpConstant %2 !4294967295"), Modules.lines(parse(text)));
  }

  @Test
  void tellsDecorationsOfOneNameApartByTheirOperand() {
    int[] words =
        parse(
            HEADER
                + "4 Decorate 1 InitModeINTEL 1\n4 Decorate 1 InitModeINTEL InitOnDeviceResetINTEL");
    assertEquals(6148, words[7]);
    assertEquals(6190, words[11]);
  }

  @Test
  void locatesErrors() {
    assertRefused("2 ", "Capabilty Kernel", "expected an instruction, found 'Capabilty'");
    assertRefused("2 Capability ", "Kernal", "expected a Capability, found 'Kernal'");
    assertRefused("2 Label ", "4294967296", "expected a 32-bit number, found '4294967296'");
    assertRefused("4 TypeInt 1 32", "", "expected another operand of TypeInt, but the file ends");
    assertRefused("3 Name 1 ", "\"a", "the string has no closing quote");
  }

  @Test
  void refusesAnUnknownVersion() {
    SpirvException refusal =
        assertThrows(SpirvException.class, () -> parse("119734787 1024 0 1 0"));
    assertTrue(refusal.getMessage().contains("unsupported SPIR-V version number"));
    assertEquals(10, refusal.textOffset());
  }

  private static void assertRefused(String before, String fault, String message) {
    SpirvException refusal =
        assertThrows(SpirvException.class, () -> parse(HEADER + before + fault));
    assertEquals(message, refusal.getMessage());
    assertEquals(HEADER.length() + before.length(), refusal.textOffset());
  }

  private static int[] parse(String text) {
    return TextForm.parse(text.getBytes(ISO_8859_1));
  }
}
