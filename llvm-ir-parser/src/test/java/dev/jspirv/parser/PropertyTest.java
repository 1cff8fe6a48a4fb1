package dev.jspirv.parser;

import static dev.jspirv.parser.Texts.parse;
import static dev.jspirv.parser.Texts.print;
import static dev.jspirv.parser.Texts.reprint;
import static dev.jspirv.parser.Texts.resource;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.verify.Verifier;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PropertyTest {
  private static final int ROUNDS = Integer.getInteger("property.rounds", 500);

  private final Random random = new Random(1);

  @ParameterizedTest
  @MethodSource("dev.jspirv.parser.Texts#samples")
  void damagedTextIsRefusedOrPrintsStably(String sample) {
    String intact = resource(sample + ".ll");
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String damaged = damage(intact);
      try {
        accepted += check(damaged) ? 1 : 0;
      } catch (RuntimeException e) {
        throw new AssertionError(damaged, e);
      }
    }
    assertTrue(accepted > 0 && accepted < ROUNDS, accepted + " were accepted");
  }

  private static boolean check(String text) {
    String printed;
    try {
      IrModule module = parse(text);
      Verifier.verify(module);
      printed = print(module, 22);
    } catch (IrException refusal) {
      assertTrue(refusal.sourceOffset() <= text.length());
      return false;
    }
    assertEquals(printed, reprint(printed));
    return true;
  }

  private String damage(String text) {
    int at = random.nextInt(text.length());
    if (random.nextBoolean()) {
      List<String> words = Arrays.asList(text.split("(?<=[ ,()\n])|(?=[,()\n])", -1));
      words.set(random.nextInt(words.size()), words.get(random.nextInt(words.size())));
      return String.join("", words);
    }
    String before = text.substring(0, at);
    return switch (random.nextInt(3)) {
      case 0 -> before;
      case 1 -> before + text.substring(Math.min(text.length(), at + 1 + random.nextInt(12)));
      default -> before + (char) random.nextInt(256) + text.substring(at + 1);
    };
  }

  @Test
  void everyFloatSurvivesPrinting() {
    for (int round = 0; round < ROUNDS; round++) {
      double fewDigits =
          Double.parseDouble(random.nextInt(1_000_000) + "e" + (random.nextInt(80) - 40));
      assertSurvives(TypeKind.DOUBLE, Double.doubleToLongBits(fewDigits));
      assertSurvives(TypeKind.DOUBLE, random.nextLong() >> random.nextInt(16));
      assertSurvives(
          TypeKind.FLOAT, Integer.toUnsignedLong(random.nextInt() >> random.nextInt(12)));
    }
  }

  private static void assertSurvives(TypeKind kind, long bits) {
    IrModule module = new IrModule();
    Type type = module.types().primitive(kind);
    module.addVariable("g", type, 0).setInitializer(module.constants().floatingPoint(type, bits));
    Constant read = parse(print(module, 22)).variables().get(0).initializer();
    assertEquals(bits, ((ConstantFloat) read).bits());
  }

  @Test
  void everyNameSurvivesPrintingAndStaysDistinct() {
    String alphabet = "ab0.$-\"\\ \n\u00FF";
    Set<String> names = new LinkedHashSet<>();
    while (names.size() < 4 * ROUNDS) {
      StringBuilder name = new StringBuilder("a".repeat(random.nextInt(20)));
      for (int i = random.nextInt(4); i >= 0; i--) {
        name.insert(
            random.nextInt(name.length() + 1), alphabet.charAt(random.nextInt(alphabet.length())));
      }
      names.add(name.toString());
    }
    IrModule module = new IrModule();
    for (String name : names) {
      module.addVariable(name, module.types().i8(), 0);
      module.namedMetadata(name);
    }
    IrModule read = parse(print(module, 22));
    List<String> expected = List.copyOf(names);
    assertEquals(expected, read.variables().stream().map(GlobalVariable::name).toList());
    assertEquals(expected, read.namedMetadata().stream().map(NamedMetadata::name).toList());
  }
}
