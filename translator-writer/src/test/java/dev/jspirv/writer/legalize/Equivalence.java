package dev.jspirv.writer.legalize;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Checks that legalizing a function leaves only what SPIR-V has, and changes no result. */
final class Equivalence {
  /** Operands are this far apart in the input, and the output is this long. */
  static final int SLOT = 1024;

  private static final String LAYOUT =
      "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

  private final String text;
  private final IrModule original;
  private final IrModule legalized;

  /** The text defines {@code void @f(ptr %in, ptr %out)}. */
  Equivalence(String text) {
    this(text, LAYOUT, TranslationOptions.builder().build());
  }

  Equivalence(String body, String layout, TranslationOptions options) {
    text = "target datalayout = \"" + layout + "\"\n" + body;
    original = parse();
    legalized = parse();
    Translation translation = new Translation(legalized, options, new Problems());
    if (options.mem2reg()) {
      Legalizer.promoteAllocas(legalized);
    }
    Legalizer.run(translation, List.of());
    Legalizer.storeBooleansAsBytes(legalized);
    Verifier.verify(legalized);
    Target target = new Target(translation, List.of());
    instructions()
        .forEach(
            at ->
                assertTrue(
                    isLegal(target, at),
                    () -> at.opcode() + " " + at.type() + " remains of\n" + text));
  }

  private IrModule parse() {
    IrModule module = IrParser.parse(text.getBytes(StandardCharsets.ISO_8859_1));
    Verifier.verify(module);
    return module;
  }

  private List<Instruction> instructions() {
    List<Instruction> all = new ArrayList<>();
    legalized.functions().forEach(function -> function.forEach(block -> block.forEach(all::add)));
    return all;
  }

  private static boolean isLegal(Target target, Instruction at) {
    boolean onBooleans = at.operandCount() > 0 && at.operand(0).type().scalar().isInteger(1);
    boolean ofBooleans = at.type().scalar().isInteger(1);
    boolean exists =
        switch (at.opcode()) {
          case AND, OR, XOR, ZEXT, SEXT, UI_TO_FP, SI_TO_FP -> true;
          case ICMP -> !onBooleans || ((Compare) at).predicate().isEquality();
          case SWITCH, STORE, LOAD -> !onBooleans && !ofBooleans;
          case ATOMIC_RMW -> !ExchangeLoop.isNeeded((MemoryAccess) at);
          case CALL -> {
            String callee = ((Function) ((Call) at).callee()).symbol();
            yield !callee.startsWith("llvm.")
                || (!ofBooleans
                    && callee.matches(
                        "llvm.(c[tl]..p?z?|abs|.m(in|ax)|m..num|.(add|sub).sat|fpto.i.sat|ldexp|memcpy|lifetime)\\..*"));
          }
          default ->
              !(at.opcode().isBinary() || at.opcode().isCast()) || !(onBooleans || ofBooleans);
        };
    return exists
        && isLegal(target, at.type())
        && Arrays.stream(at.operands()).allMatch(operand -> isLegal(target, operand.type()));
  }

  private static boolean isLegal(Target target, Type type) {
    return !target.isOdd(type) && type.parts().stream().allMatch(part -> isLegal(target, part));
  }

  /** Runs both modules on inputs until {@code count} of them had a defined result. */
  void check(int count, Supplier<byte[]> inputs) {
    int compared = 0;
    for (int attempt = 0; attempt < 100 * count && compared < count; attempt++) {
      byte[] input = inputs.get();
      byte[] expected;
      try {
        expected = run(original, input);
      } catch (Interpreter.Undefined e) {
        continue;
      }
      byte[] actual = assertDoesNotThrow(() -> run(legalized, input), text);
      assertArrayEquals(expected, actual, text);
      compared++;
    }
    assertEquals(count, compared, () -> "too few inputs are defined for\n" + text);
  }

  private static byte[] run(IrModule module, byte[] input) {
    Interpreter interpreter = new Interpreter(module);
    byte[] canaries = new byte[SLOT];
    Arrays.fill(canaries, (byte) 0xA5);
    BigInteger in = interpreter.memory.allocate(input);
    BigInteger out = interpreter.memory.allocate(canaries);
    interpreter.call(module.function("f"), in, out);
    return interpreter.memory.contents(out, SLOT);
  }
}
