package dev.jspirv.parser;

import static dev.jspirv.parser.Texts.parse;
import static dev.jspirv.parser.Texts.reprint;
import static dev.jspirv.parser.Texts.resource;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LanguageTest {
  private static final String SAMPLES = "dev.jspirv.parser.Texts#samples";

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void printsWhatLlvmPrints(String sample) {
    assertEquals(resource(sample + ".printed.ll"), reprint(resource(sample + ".ll")));
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void printedTextIsValidAndStable(String sample) {
    String printed = resource(sample + ".printed.ll");
    Verifier.verify(parse(printed));
    assertEquals(printed, reprint(printed));
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void lineEndingsAndByteOrderMarkChangeNothing(String sample) {
    String saved = "\u00EF\u00BB\u00BF" + resource(sample + ".ll").replace("\n", "\r\n");
    assertEquals(resource(sample + ".printed.ll"), reprint(saved));
  }

  @Test
  void fusedTokensAllowSpaceAndCommentsInside() {
    String spread =
        """
        @g ; a
          = global < /* b */ { i8 } > zeroinitializer , ; c
          align 2 , !k ! 0
        ! 0 /**/ = ! { }
        """;
    assertEquals(
        "\n@g = global <{ i8 }> zeroinitializer, align 2, !k !0\n\n!0 = !{}\n", reprint(spread));
  }

  @Test
  void valuesRememberWhereTheyAre() {
    String text = "@g = global i8 0\ndefine void @f() {\n  %x = add i8 1, 2\n  ret void\n}";
    IrModule module = parse(text);
    BasicBlock entry = module.function("f").entry();
    assertEquals(0, module.global("g").sourceOffset());
    assertEquals(text.indexOf("@f"), module.function("f").sourceOffset());
    assertEquals(text.indexOf("%x"), entry.first().sourceOffset());
    assertEquals(text.indexOf("ret"), entry.last().sourceOffset());
  }

  @Test
  void numbersMaySkipAndQuotedDigitsAreAName() {
    String text =
        "define i8 @f(i8 %\"0\") {\n%2000000000 = add i8 %\"0\", 1\nret i8 %2000000000\n}";
    assertEquals(
        "\ndefine i8 @f(i8 %\"0\") {\n  %1 = add i8 %\"0\", 1\n  ret i8 %1\n}\n", reprint(text));
  }

  @Test
  void anUndeclaredIntrinsicIsDeclaredForEachSignature() {
    IrModule module =
        parse(
            """
            define void @f() {
              call i32 @llvm.umax(i32 1, i32 2)
              call i8 @llvm.umax(i8 1, i8 2)
              call i32 @llvm.umax(i32 3, i32 4)
              ret void
            }
            """);
    Verifier.verify(module);
    assertEquals(
        List.of("f", "llvm.umax.i32", "llvm.umax.i8"),
        module.functions().stream().map(Function::name).toList());
  }

  @Test
  void useListOrdersAreSkipped() {
    String text =
        """
        define void @f(i8 %x) {
        b:
          ret void
          uselistorder i8 %x, { 1, 0 }
          uselistorder label %b, { 1, 0 }
        }
        uselistorder ptr @f, { 1, 0 }
        uselistorder_bb @f, %b, { 1, 0 }
        """;
    assertEquals("\ndefine void @f(i8 %x) {\nb:\n  ret void\n}\n", reprint(text));
  }

  @Test
  void partsPrintAloneForMessages() {
    IrModule module =
        parse(
            """
            %"a b" = type opaque
            @g = external global %"a b"
            define void @f(i8) {
              %2 = add nsw i8 %0, -1, !k !{}
              ret void
            }
            """);
    GlobalVariable variable = module.variables().get(0);
    Instruction add = module.function("f").entry().first();
    assertEquals("%\"a b\"", IrPrinter.type(variable.valueType()));
    assertEquals("@g = external global %\"a b\"", IrPrinter.variable(module, variable));
    assertEquals("i8 %0", IrPrinter.operand(module, add.operand(0)));
    assertEquals("%2 = add nsw i8 %0, -1", IrPrinter.instruction(module, add));
  }
}
