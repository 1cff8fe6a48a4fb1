package dev.jspirv.writer.legalize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Constrained arithmetic gives, in every mode, the exact result rounded once. */
final class RoundingPropertyTest {
  private static final int INPUTS = 60;

  /** Far more digits than it takes to tell a quotient or a root from any double. */
  private static final MathContext ENOUGH = new MathContext(900);

  @ParameterizedTest
  @CsvSource({
    "fadd, float, float float",
    "fadd, double, double double",
    "fsub, float, float float",
    "fmul, float, float float",
    "fmul, double, double double",
    "fdiv, float, float float",
    "fdiv, double, double double",
    "fma, float, float float float",
    "fma, double, double double double",
    "sqrt, float, float",
    "sqrt, double, double",
    "ldexp, float, float i32",
    "ldexp, double, double i32",
    "sitofp, float, i200",
    "uitofp, double, i65",
    "fptrunc, float, double"
  })
  void roundsTheExactResult(String operation, String result, String parameters) {
    List<String> types = List.of(parameters.split(" "));
    int width = width(result);
    List<String> modes = List.of("tonearestaway", "upward", "downward", "towardzero");
    for (String mode : operation.equals("fptrunc") ? modes.subList(0, 1) : modes) {
      Function helper = helper(operation, result, types, mode);
      Random random = new Random((operation + result + mode).hashCode());
      for (int i = 0; i < INPUTS; i++) {
        List<BigInteger> arguments = new ArrayList<>(List.of(BigInteger.ZERO));
        types.forEach(type -> arguments.add(operand(random, operation, type, arguments)));
        BigDecimal exact = exact(operation, types, arguments.subList(1, arguments.size()));
        double expected = exact.signum() == 0 ? 0 : round(exact, width, mode);
        Object bits = new Interpreter(helper.module()).call(helper, inWords(helper, arguments));
        double actual = Scalars.real((BigInteger) bits, width);
        assertEquals(expected, exact.signum() == 0 ? actual + 0.0 : actual, mode + arguments);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "downward, 1, -1, -0.0",
    "upward, 1, -1, 0.0",
    "downward, 0.0, 0.0, 0.0",
    "upward, -0.0, -0.0, -0.0",
    "towardzero, Infinity, 1, 7",
    "upward, 1, NaN, 7"
  })
  void addsZerosAndLeavesTheRestToTheDevice(String mode, double a, double b, double sum) {
    Function helper = helper("fadd", "float", List.of("float", "float"), mode);
    Object[] arguments =
        Arrays.stream(new double[] {7, a, b}).mapToObj(x -> Scalars.encode(x, 32)).toArray();
    assertEquals(Scalars.encode(sum, 32), new Interpreter(helper.module()).call(helper, arguments));
  }

  @Test
  void anInfiniteAddendOutweighsAProductThatWouldOverflow() {
    Function helper = helper("fmuladd", "float", List.of("float", "float", "float"), "towardzero");
    double[] numbers = {Double.NaN, Float.MAX_VALUE, 2, Double.NEGATIVE_INFINITY};
    Object[] arguments = Arrays.stream(numbers).mapToObj(x -> Scalars.encode(x, 32)).toArray();
    assertEquals(arguments[3], new Interpreter(helper.module()).call(helper, arguments));
  }

  private static Function helper(String operation, String result, List<String> types, String mode) {
    String operands =
        types.stream().map(type -> type + " poison").collect(Collectors.joining(", "));
    String text =
        """
        define void @f() {
          call %s @llvm.experimental.constrained.%s(%s, metadata !"round.%s", metadata !"fpexcept.ignore")
          ret void
        }
        """
            .formatted(result, operation, operands, mode);
    IrModule module = IrParser.parse(text.getBytes(ISO_8859_1));
    Legalizer.run(
        new Translation(module, TranslationOptions.builder().build(), new Problems()), List.of());
    Verifier.verify(module);
    return module.functions().stream()
        .filter(function -> function.symbol().startsWith(operation + "."))
        .findFirst()
        .orElseThrow();
  }

  /** A wide integer is passed as its words. */
  private static Object[] inWords(Function helper, List<BigInteger> arguments) {
    Object[] values = arguments.toArray();
    Type type = helper.arguments().get(1).type();
    if (type.isAggregate() || type.isVector()) {
      int bits = type.member(0).bits();
      values[1] =
          Interpreter.members(type, i -> Scalars.wrap(arguments.get(1).shiftRight(bits * i), bits));
    }
    return values;
  }

  private static int width(String type) {
    return type.startsWith("i")
        ? Integer.parseInt(type.substring(1))
        : type.equals("float") ? 32 : 64;
  }

  /** Favours the ends of the range, short significands, and neighbours of the last operand. */
  private static BigInteger operand(
      Random random, String operation, String type, List<BigInteger> earlier) {
    int width = width(type);
    if (type.equals("i32")) {
      return Scalars.wrap(BigInteger.valueOf(random.nextInt(-300, 300)), width);
    } else if (type.startsWith("i")) {
      return Scalars.wrap(
          new BigInteger(random.nextInt(width + 1), random).shiftLeft(random.nextInt(9)), width);
    }
    int fractionBits = width == 32 ? 23 : 52;
    int fields = (1 << (width - 1 - fractionBits)) - 1;
    long near = earlier.get(earlier.size() - 1).shiftRight(fractionBits).longValue() & fields;
    long[] choices = {
      0, 1, fields - 1, fields / 2, fields / 2 - 140, near, near + 1, random.nextInt(fields)
    };
    long field = Math.floorMod(choices[random.nextInt(choices.length)], fields);
    long fraction = random.nextLong() << random.nextInt(fractionBits) & (1L << fractionBits) - 1;
    BigInteger magnitude = BigInteger.valueOf(Math.max(1, field << fractionBits | fraction));
    return random.nextBoolean() && !operation.equals("sqrt")
        ? magnitude.setBit(width - 1)
        : magnitude;
  }

  private static BigDecimal exact(String operation, List<String> types, List<BigInteger> bits) {
    BigDecimal[] x = new BigDecimal[bits.size()];
    for (int i = 0; i < x.length; i++) {
      int width = width(types.get(i));
      x[i] =
          !types.get(i).startsWith("i")
              ? new BigDecimal(Scalars.real(bits.get(i), width))
              : new BigDecimal(
                  operation.equals("uitofp") ? bits.get(i) : Scalars.signed(bits.get(i), width));
    }
    return switch (operation) {
      case "fadd" -> x[0].add(x[1]);
      case "fsub" -> x[0].subtract(x[1]);
      case "fmul" -> x[0].multiply(x[1]);
      case "fdiv" -> x[0].divide(x[1], ENOUGH);
      case "fma" -> x[0].multiply(x[1]).add(x[2]);
      case "sqrt" -> x[0].sqrt(ENOUGH);
      case "ldexp" -> x[0].multiply(new BigDecimal(Math.scalb(1.0, x[1].intValue())));
      default -> x[0];
    };
  }

  private static double round(BigDecimal exact, int width, String mode) {
    BigDecimal size = exact.abs();
    long infinity = Scalars.encode(Double.POSITIVE_INFINITY, width).longValue();
    long below = 0;
    for (long bit = 1L << (width - 2); bit != 0; bit >>= 1) {
      if ((below | bit) < infinity && valueOf(below | bit, width).compareTo(size) <= 0) {
        below |= bit;
      }
    }
    BigDecimal excess = size.subtract(valueOf(below, width));
    long other = below + 1 == infinity ? below - 1 : below + 1;
    BigDecimal unit = valueOf(other, width).subtract(valueOf(below, width)).abs();
    boolean goesUp =
        switch (mode) {
          case "tonearestaway" -> excess.add(excess).compareTo(unit) >= 0;
          case "upward" -> excess.signum() > 0 && exact.signum() > 0;
          case "downward" -> excess.signum() > 0 && exact.signum() < 0;
          default -> false;
        };
    return exact.signum() * Scalars.real(BigInteger.valueOf(goesUp ? below + 1 : below), width);
  }

  private static BigDecimal valueOf(long encoding, int width) {
    return new BigDecimal(Scalars.real(BigInteger.valueOf(encoding), width));
  }
}
