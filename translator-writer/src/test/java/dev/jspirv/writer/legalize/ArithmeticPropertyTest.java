package dev.jspirv.writer.legalize;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every operation, on types of every kind and on operands that favour the edges of their range,
 * computes the same after legalization as before. The text of an operation is its seed.
 */
final class ArithmeticPropertyTest {
  private static final int INPUTS = 8;
  private static final List<String> INTEGERS =
      List.of(
          "i1",
          "i2",
          "i7",
          "i8",
          "i16",
          "i24",
          "i32",
          "i33",
          "i48",
          "i64",
          "i65",
          "i128",
          "i208",
          "<1 x i16>",
          "<4 x i1>",
          "<5 x i1>",
          "<3 x i13>",
          "<4 x i32>",
          "<5 x i8>",
          "<2 x i96>");
  private static final List<String> SCALARS =
      INTEGERS.stream().filter(t -> !t.startsWith("<")).toList();
  private static final List<String> FLOATS =
      List.of("float", "double", "<2 x double>", "<5 x float>");

  @ParameterizedTest
  @ValueSource(strings = {"add", "sub", "mul", "and", "or", "xor", "udiv", "sdiv", "urem", "srem"})
  void binaryOperator(String opcode) {
    for (String type : INTEGERS) {
      // Random masks nearly always divide by zero in some lane.
      if (!(opcode.matches(".(div|rem)") && type.endsWith("i1>"))) {
        check(type, type, "%r = " + opcode + " $T %a, %b");
      }
    }
    check("i1024", "i1024", "%r = " + opcode + " $T %a, %b");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shl $T %a, %n",
        "lshr $T %a, %n",
        "ashr $T %a, %n",
        "call $T @llvm.sshl.sat($T %a, $T %n)",
        "call $T @llvm.ushl.sat($T %a, $T %n)"
      })
  void shift(String operation) {
    for (String type : INTEGERS) {
      check(type, type, "%n = urem $T %b, " + constant(type, width(type)) + "\n%r = " + operation);
    }
    for (int count : new int[] {0, 1, 63, 64, 65, 128, 207}) {
      check("i208", "i208", "%r = " + operation.replace("%n", Integer.toString(count)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"})
  void comparison(String predicate) {
    for (String type : INTEGERS) {
      check(type, type, "%t = icmp " + predicate + " $T %a, %b\n%r = select $B %t, $T %c, $T %a");
    }
  }

  @Test
  void integerCasts() {
    for (String from : SCALARS) {
      for (String to : SCALARS) {
        int growth = width(to) - width(from);
        for (String opcode :
            growth > 0 ? List.of("zext", "sext") : List.of(growth < 0 ? "trunc" : "bitcast")) {
          check(from, to, "%r = " + opcode + " $T %a to $R");
        }
      }
    }
  }

  @Test
  void bitcastsKeepEveryBitInPlace() {
    for (List<String> types :
        List.of(
            List.of(
                "i96",
                "<3 x i32>",
                "<6 x i16>",
                "<4 x i24>",
                "<96 x i1>",
                "<3 x float>",
                "<1 x i96>"),
            List.of("i16", "<16 x i1>", "<4 x i4>", "<2 x i8>"),
            List.of("i3", "<3 x i1>"))) {
      for (String from : types) {
        for (String to : types) {
          check(from, to, "%r = bitcast $T %a to $R");
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"float", "double"})
  void floatConversions(String real) {
    for (String type : SCALARS) {
      check(type, real, "%r = sitofp $T %a to $R");
      check(type, real, "%r = uitofp $T %a to $R");
      check(real, type, "%r = fptosi $T %a to $R");
      check(real, type, "%r = fptoui $T %a to $R");
      check(real, type, "%r = call $R @llvm.fptosi.sat($T %a)");
      check(real, type, "%r = call $R @llvm.fptoui.sat($T %a)");
      if (width(type) > 1) {
        check(type, real, "%r = call $R @llvm.ldexp($R 1.5, $T %a)");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ctpop($T %a)",
        "bitreverse($T %a)",
        "ctlz($T %a, i1 0)",
        "cttz($T %a, i1 0)",
        "abs($T %a, i1 0)",
        "smin($T %a, $T %b)",
        "smax($T %a, $T %b)",
        "umin($T %a, $T %b)",
        "umax($T %a, $T %b)",
        "sadd.sat($T %a, $T %b)",
        "uadd.sat($T %a, $T %b)",
        "ssub.sat($T %a, $T %b)",
        "usub.sat($T %a, $T %b)",
        "fshl($T %a, $T %b, $T %c)",
        "fshr($T %a, $T %b, $T %c)",
        "clmul($T %a, $T %b)"
      })
  void integerIntrinsic(String call) {
    for (String type : INTEGERS) {
      check(type, type, "%r = call $T @llvm." + call);
    }
  }

  @Test
  void byteSwap() {
    for (String type :
        List.of("i16", "i32", "i48", "i64", "i128", "i208", "<4 x i32>", "<2 x i96>")) {
      check(type, type, "%r = call $T @llvm.bswap($T %a)");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sadd", "uadd", "ssub", "usub", "smul", "umul"})
  void overflow(String operation) {
    String call = "%p = call {$T, $B} @llvm." + operation + ".with.overflow($T %a, $T %b)\n";
    for (String type : INTEGERS) {
      check(type, type, call + "%r = extractvalue {$T, $B} %p, 0");
      check(type, withScalar(type, "i1"), call + "%r = extractvalue {$T, $B} %p, 1");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"smul", "umul", "sdiv", "udiv"})
  void fixedPoint(String operation) {
    for (String type : List.of("i7", "i32", "i64", "i65", "<2 x i16>")) {
      check(type, type, "%r = call $T @llvm." + operation + ".fix($T %a, $T %b, i32 3)");
      check(type, type, "%r = call $T @llvm." + operation + ".fix.sat($T %a, $T %b, i32 6)");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"scmp", "ucmp"})
  void threeWayComparison(String name) {
    for (String type : INTEGERS) {
      check(type, withScalar(type, "i2"), "%r = call $R @llvm." + name + "($T %a, $T %b)");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"})
  void reduction(String operation) {
    for (String type : INTEGERS.subList(SCALARS.size(), INTEGERS.size())) {
      check(type, "i" + width(type), "%r = call $R @llvm.vector.reduce." + operation + "($T %a)");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"minimum", "maximum", "minimumnum", "maximumnum"})
  void floatExtreme(String name) {
    for (String type : FLOATS) {
      check(type, type, "%r = call $T @llvm." + name + "($T %a, $T %b)");
      check(type, type, "%n = fneg $T %a\n%r = call $T @llvm." + name + "($T %a, $T %n)");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 144, 341, 682, 1020, 1023})
  void floatClass(int mask) {
    for (String type : FLOATS) {
      check(type, withScalar(type, "i1"), "%r = call $R @llvm.is.fpclass($T %a, i32 " + mask + ")");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nand",
        "uinc_wrap",
        "udec_wrap",
        "usub_cond",
        "usub_sat",
        "fadd",
        "fsub",
        "fmaximum",
        "fminimum"
      })
  void atomicUpdate(String operation) {
    for (String type :
        operation.startsWith("f")
            ? List.of("float", "double")
            : List.of("i8", "i16", "i32", "i64")) {
      check(
          type,
          type,
          "%p = getelementptr $T, ptr %out, i32 3\nstore $T %a, ptr %p\n"
              + ("%r = atomicrmw " + operation + " ptr %p, $T %b seq_cst"));
    }
  }

  @Test
  void valuesPassThroughCallsAggregatesAndPhis() {
    for (String type : INTEGERS) {
      String identity =
          """
          define internal {i8, [2 x $T]} @pair($T %x, $T %y, i1 %first) {
          entry:
            br i1 %first, label %other, label %join
          other:
            br label %join
          join:
            %z = phi $T [%x, %entry], [%y, %other]
            %p = insertvalue {i8, [2 x $T]} zeroinitializer, $T %z, 1, 1
            ret {i8, [2 x $T]} %p
          }
          """;
      String body =
          """
          %t = load i1, ptr %in
          %p = call {i8, [2 x $T]} @pair($T %a, $T %b, i1 %t)
          %slot = alloca {i8, [2 x $T]}
          store {i8, [2 x $T]} %p, ptr %slot
          %q = getelementptr {i8, [2 x $T]}, ptr %slot, i32 0, i32 1, i32 1
          %r = load $T, ptr %q
          """;
      check(identity, type, type, body);
    }
  }

  private static void check(String type, String result, String operation) {
    check("", type, result, operation);
  }

  /** The operation computes {@code %r} from {@code %a}, {@code %b} and {@code %c}. */
  private static void check(String globals, String type, String result, String operation) {
    StringBuilder text = new StringBuilder(globals).append("define void @f(ptr %in, ptr %out) {\n");
    for (int i = 0; i < 3; i++) {
      text.append(
          "%%in%d = getelementptr i8, ptr %%in, i32 %d\n%%%c = load $T, ptr %%in%1$d\n"
              .formatted(i, i * Equivalence.SLOT, 'a' + i));
    }
    text.append(operation).append("\nstore $R %r, ptr %out\nret void\n}\n");
    String module =
        text.toString()
            .replace("$T", type)
            .replace("$R", result)
            .replace("$B", withScalar(type, "i1"));
    Random random = new Random(module.hashCode());
    new Equivalence(module).check(INPUTS, () -> input(type, random));
  }

  private static String scalar(String type) {
    return type.replaceAll("<\\d+ x |>", "");
  }

  private static String withScalar(String type, String scalar) {
    return type.replace(scalar(type), scalar);
  }

  private static int width(String type) {
    return switch (scalar(type)) {
      case "float" -> 32;
      case "double" -> 64;
      default -> Integer.parseInt(scalar(type).substring(1));
    };
  }

  private static String constant(String type, int value) {
    return type.startsWith("<")
        ? "splat (" + scalar(type) + " " + value + ")"
        : Integer.toString(value);
  }

  /** Three operands, each followed by bits that are not its own. */
  private static byte[] input(String type, Random random) {
    byte[] input = new byte[3 * Equivalence.SLOT];
    int width = width(type);
    int lanes = type.startsWith("<") ? Integer.parseInt(type.substring(1, type.indexOf(' '))) : 1;
    for (int operand = 0; operand < 3; operand++) {
      BigInteger bits = new BigInteger(64, random);
      for (int lane = 0; lane < lanes; lane++) {
        BigInteger value =
            scalar(type).startsWith("i") ? integer(width, random) : real(width, random);
        bits = bits.shiftLeft(width).or(Scalars.wrap(value, width));
      }
      for (int i = 0; i <= bits.bitLength() / 8; i++) {
        input[operand * Equivalence.SLOT + i] = bits.shiftRight(8 * i).byteValue();
      }
    }
    return input;
  }

  private static BigInteger integer(int width, Random random) {
    BigInteger nudge = BigInteger.valueOf(random.nextInt(3) - 1);
    return switch (random.nextInt(6)) {
      case 0 -> nudge;
      case 1 -> BigInteger.ONE.shiftLeft(width - 1).add(nudge);
      case 2 -> BigInteger.ONE.shiftLeft(random.nextInt(width)).add(nudge);
      case 3 -> new BigInteger(1 + random.nextInt(width), random).multiply(nudge);
      default -> new BigInteger(width, random);
    };
  }

  private static BigInteger real(int width, Random random) {
    BigInteger infinity = Scalars.encode(Double.POSITIVE_INFINITY, width);
    BigInteger size =
        switch (random.nextInt(8)) {
          case 0 -> BigInteger.ZERO;
          case 1 -> new BigInteger(20, random);
          case 2 -> infinity;
          case 3 -> infinity.or(new BigInteger(width - 1, random));
          case 4 -> Scalars.encode(Math.scalb(1.0, random.nextInt(130)), width);
          default ->
              Scalars.encode(
                  Math.scalb(random.nextDouble(), random.nextInt(1 << random.nextInt(9))), width);
        };
    return random.nextBoolean() ? size.setBit(width - 1) : size;
  }
}
