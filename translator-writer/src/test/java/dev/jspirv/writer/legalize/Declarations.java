package dev.jspirv.writer.legalize;

import static dev.jspirv.writer.legalize.Interpreter.byLanes;
import static dev.jspirv.writer.legalize.Interpreter.defined;

import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** What intrinsics and SPIR-V builtins compute, by their definitions in exact arithmetic. */
final class Declarations {
  private final Function function;
  private final Memory memory;
  private final String name;
  private final Type first;

  Declarations(Function function, Memory memory) {
    this.function = function;
    this.memory = memory;
    this.name =
        function.isIntrinsic()
            ? IntrinsicSignature.forName(function.symbol()).baseName().substring("llvm.".length())
            : Demangler.name(function.symbol()).substring("__spirv_".length());
    List<Type> parameters = function.signature().parameters();
    this.first = parameters.get(name.startsWith("I") && parameters.size() == 3 ? 1 : 0);
  }

  Object call(Object[] arguments) {
    Type result = function.signature().result();
    if (name.endsWith(".with.overflow")) {
      return new Object[] {
        byLanes(first, arguments, o -> scalar(name.substring(0, 4), o)),
        byLanes(first, arguments, o -> scalar(name, o))
      };
    }
    if (name.startsWith("vector.reduce.")) {
      return Arrays.stream((Object[]) arguments[0])
          .reduce((a, b) -> defined(scalar(name.substring("vector.reduce.".length()), a, b)))
          .orElseThrow();
    }
    return switch (name) {
      case "lifetime.start", "lifetime.end" -> null;
      case "memcpy", "memmove" -> {
        memory.move(defined(arguments[0]), defined(arguments[1]), defined(arguments[2]).intValue());
        yield null;
      }
      case "VectorExtractDynamic" -> ((Object[]) arguments[0])[defined(arguments[1]).intValue()];
      case "IAddCarry", "ISubBorrow" -> {
        String operation = name.equals("IAddCarry") ? "uadd" : "usub";
        Object[] operands = {arguments[1], arguments[2]};
        Object[] pair = {
          byLanes(first, operands, o -> scalar(operation, o)),
          byLanes(first, operands, o -> scalar(operation + ".with.overflow", o))
        };
        Type type = function.attributes().parameter(0).get(AttributeKind.SRET).type();
        yield memory.write(defined(arguments[0]), type, pair);
      }
      default ->
          name.startsWith("masked.")
              ? masked(arguments)
              : byLanes(result, arguments, o -> scalar(name, o));
    };
  }

  private Object masked(Object[] arguments) {
    boolean loads = !function.signature().result().isVoid();
    Type element = (loads ? function.signature().result() : first).scalar();
    Object base = arguments[loads ? 0 : 1];
    Object[] mask = (Object[]) arguments[loads ? 1 : 2];
    Object[] lanes = ((Object[]) arguments[loads ? 2 : 0]).clone();
    boolean compacts = name.contains("expand") || name.contains("compress");
    for (int i = 0, active = 0; i < lanes.length; i++) {
      if (defined(mask[i]).signum() != 0) {
        BigInteger offset =
            BigInteger.valueOf((long) (compacts ? active++ : i) * element.bits() / 8);
        BigInteger address =
            base instanceof Object[] all ? defined(all[i]) : defined(base).add(offset);
        lanes[i] = loads ? memory.read(address, element) : memory.write(address, element, lanes[i]);
      }
    }
    return lanes;
  }

  private BigInteger scalar(String operation, Object... operands) {
    if (Arrays.asList(operands).contains(null)) {
      return null;
    }
    BigInteger[] numbers = Arrays.copyOf(operands, operands.length, BigInteger[].class);
    Type result = function.signature().result();
    int bits = result.scalar().bits() != 0 ? result.scalar().bits() : first.scalar().bits();
    BigInteger exact =
        first.scalar().isInteger() ? integer(operation, numbers) : floating(operation, numbers);
    return exact == null ? null : Scalars.wrap(exact, bits);
  }

  private BigInteger integer(String operation, BigInteger[] operands) {
    int bits = first.scalar().bits();
    boolean signed = operation.matches("(s|abs|ocl_s).*");
    BigInteger a = signed ? Scalars.signed(operands[0], bits) : operands[0];
    BigInteger raw = operands[Math.min(1, operands.length - 1)];
    BigInteger b = signed ? Scalars.signed(raw, bits) : raw;
    if (operation.endsWith(".sat") || operation.endsWith(".with.overflow")) {
      BigInteger exact = integer(operation.replaceAll("\\.(sat|with.overflow)", ""), operands);
      BigInteger nearest = exact == null ? null : Scalars.clamp(exact, bits, signed);
      return operation.endsWith(".sat") ? nearest : Scalars.bool(!nearest.equals(exact));
    }
    return switch (operation) {
      case "add", "sadd", "uadd" -> a.add(b);
      case "ssub", "usub" -> a.subtract(b);
      case "mul", "smul", "umul" -> a.multiply(b);
      case "ocl_s_mul_hi", "ocl_u_mul_hi" -> a.multiply(b).shiftRight(bits);
      case "smul.fix", "umul.fix" -> a.multiply(b).shiftRight(operands[2].intValue());
      case "sdiv.fix", "udiv.fix" -> {
        if (b.signum() == 0) {
          throw new Interpreter.Undefined();
        }
        BigDecimal scaled = new BigDecimal(a.shiftLeft(operands[2].intValue()));
        yield scaled.divide(new BigDecimal(b), 0, RoundingMode.FLOOR).toBigInteger();
      }
      case "sshl", "ushl" ->
          raw.compareTo(BigInteger.valueOf(bits)) < 0 ? a.shiftLeft(raw.intValue()) : null;
      case "and" -> a.and(b);
      case "or" -> a.or(b);
      case "xor" -> a.xor(b);
      case "smin", "umin" -> a.min(b);
      case "smax", "umax" -> a.max(b);
      case "scmp", "ucmp" -> BigInteger.valueOf(a.compareTo(b));
      case "abs" -> a.abs();
      case "ctpop" -> BigInteger.valueOf(a.bitCount());
      case "ctlz" -> BigInteger.valueOf(bits - a.bitLength());
      case "cttz" -> BigInteger.valueOf(a.signum() == 0 ? bits : a.getLowestSetBit());
      case "bswap" -> reverse(a, bits, 8);
      case "bitreverse" -> reverse(a, bits, 1);
      case "fshl", "fshr" -> {
        int count = operands[2].mod(BigInteger.valueOf(bits)).intValue();
        yield a.shiftLeft(bits).or(b).shiftRight(operation.equals("fshl") ? bits - count : count);
      }
      case "clmul" -> {
        BigInteger product = BigInteger.ZERO;
        for (int i = 0; i < bits; i++) {
          product = b.testBit(i) ? product.xor(a.shiftLeft(i)) : product;
        }
        yield product;
      }
      default -> throw new AssertionError(operation);
    };
  }

  private static BigInteger reverse(BigInteger number, int bits, int unit) {
    BigInteger reversed = BigInteger.ZERO;
    for (int i = 0; i < bits; i += unit) {
      reversed = reversed.shiftLeft(unit).or(Scalars.wrap(number.shiftRight(i), unit));
    }
    return reversed;
  }

  private BigInteger floating(String operation, BigInteger[] operands) {
    int bits = first.scalar().bits();
    double x = Scalars.real(operands[0], bits);
    double y = Scalars.real(operands[operands.length - 1], bits);
    double numberX = Double.isNaN(x) ? y : x;
    double numberY = Double.isNaN(y) ? x : y;
    return switch (operation) {
      case "minimum", "fminimum" -> Scalars.encode(Math.min(x, y), bits);
      case "maximum", "fmaximum" -> Scalars.encode(Math.max(x, y), bits);
      case "minimumnum" -> Scalars.encode(Math.min(numberX, numberY), bits);
      case "maximumnum" -> Scalars.encode(Math.max(numberX, numberY), bits);
      // Of two zeros these may return either, so they return the unexpected one.
      case "minnum" -> Scalars.encode(x == y ? Math.max(x, y) : Math.min(numberX, numberY), bits);
      case "maxnum" -> Scalars.encode(x == y ? Math.min(x, y) : Math.max(numberX, numberY), bits);
      case "ldexp" -> {
        int exponentBits = function.signature().parameters().get(1).scalar().bits();
        int exponent =
            Scalars.clamp(Scalars.signed(operands[1], exponentBits), 32, true).intValue();
        yield Scalars.encode(Math.scalb(x, exponent), bits);
      }
      case "fptosi.sat", "fptoui.sat" -> {
        BigInteger whole =
            Double.isFinite(x)
                ? new BigDecimal(x).toBigInteger()
                : BigInteger.valueOf((long) x).shiftLeft(Target.MAX_INTEGER_BITS);
        yield Scalars.clamp(
            whole, function.signature().result().scalar().bits(), operation.contains("si"));
      }
      case "is.fpclass" -> Scalars.bool(operands[1].testBit(floatClass(operands[0], bits)));
      case "IsNan" -> Scalars.bool(Double.isNaN(x));
      case "IsInf" -> Scalars.bool(Double.isInfinite(x));
      case "IsNormal" -> Scalars.bool(floatClass(operands[0].clearBit(bits - 1), bits) == 8);
      case "SignBitSet" -> Scalars.bool(operands[0].testBit(bits - 1));
      default -> throw new AssertionError(operation);
    };
  }

  /** The position of a number's class in the mask of {@code llvm.is.fpclass}. */
  private static int floatClass(BigInteger encoding, int bits) {
    double size = Math.abs(Scalars.real(encoding, bits));
    if (Double.isNaN(size)) {
      return encoding.testBit(bits == 32 ? 22 : 51) ? 1 : 0;
    }
    double smallestNormal = bits == 32 ? Float.MIN_NORMAL : Double.MIN_NORMAL;
    int rank = size == 0 ? 0 : size < smallestNormal ? 1 : Double.isFinite(size) ? 2 : 3;
    return encoding.testBit(bits - 1) ? 5 - rank : 6 + rank;
  }
}
