package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands the intrinsics of integer arithmetic, for any width and any number of lanes. */
final class IntegerIntrinsics {
  private final Code code;
  private final BitIntrinsics bits;

  IntegerIntrinsics(Code code) {
    this.code = code;
    this.bits = new BitIntrinsics(code);
  }

  /** The result, or null if emission has an instruction for the call. */
  @Nullable Value expand(Intrinsic intrinsic, Type type, Value[] arguments) {
    Value a = arguments[0];
    Value b = arguments[Math.min(1, arguments.length - 1)];
    return switch (intrinsic) {
      case SCMP -> threeWay(Predicate.SLE, Predicate.SLT, a, b, type);
      case UCMP -> threeWay(Predicate.ULE, Predicate.ULT, a, b, type);
      case BSWAP, BITREVERSE -> bits.reverse(intrinsic, a);
      case FSHL, FSHR -> bits.funnelShift(intrinsic == Intrinsic.FSHL, a, b, arguments[2]);
      case CLMUL -> bits.carrylessProduct(a, b);
      case SSHL_SAT, USHL_SAT -> saturatingShift(intrinsic == Intrinsic.SSHL_SAT, a, b);
      case UADD_WITH_OVERFLOW, USUB_WITH_OVERFLOW, SADD_WITH_OVERFLOW, SSUB_WITH_OVERFLOW ->
          Target.isStandardInteger(a.type()) && !isSigned(intrinsic)
              ? withCarry(adds(intrinsic) ? "IAddCarry" : "ISubBorrow", a, b, type)
              : code.compose(type, sumAndOverflow(intrinsic, a, b));
      case SMUL_WITH_OVERFLOW, UMUL_WITH_OVERFLOW ->
          code.compose(type, productAndOverflow(isSigned(intrinsic), a, b));
      case SMUL_FIX,
          UMUL_FIX,
          SDIV_FIX,
          UDIV_FIX,
          SMUL_FIX_SAT,
          UMUL_FIX_SAT,
          SDIV_FIX_SAT,
          UDIV_FIX_SAT ->
          fixedPoint(intrinsic, a, b, ((ConstantInt) arguments[2]).unsigned());
      default -> Target.isStandardInteger(type) ? null : expandAtOddWidth(intrinsic, a, b);
    };
  }

  private Value expandAtOddWidth(Intrinsic intrinsic, Value a, Value b) {
    return switch (intrinsic) {
      case ABS -> code.negateIf(code.isNegative(a), a);
      case SMIN -> code.extreme(Predicate.SLT, a, b);
      case SMAX -> code.extreme(Predicate.SGT, a, b);
      case UMIN -> code.extreme(Predicate.ULT, a, b);
      case UMAX -> code.extreme(Predicate.UGT, a, b);
      case CTLZ, CTTZ, CTPOP -> code.zeroExtend(bits.count(intrinsic, a), a.type());
      default -> {
        Value[] sum = sumAndOverflow(intrinsic, a, b);
        Value limit =
            isSigned(intrinsic)
                ? signedLimit(a)
                : code.constant(a.type(), adds(intrinsic) ? -1 : 0);
        yield code.pick(sum[1], limit, sum[0]);
      }
    };
  }

  /** The names of these intrinsics begin with their signedness, and go on with the operation. */
  private static boolean isSigned(Intrinsic intrinsic) {
    return intrinsic.name().startsWith("S");
  }

  private static boolean adds(Intrinsic intrinsic) {
    return intrinsic.name().startsWith("ADD", 1);
  }

  private Value threeWay(Predicate atMost, Predicate less, Value a, Value b, Type type) {
    Value notGreater = code.test(atMost, a, b);
    Value lower = code.signExtend(code.test(less, a, b), type);
    return code.pick(notGreater, lower, code.constant(type, 1));
  }

  /** The end of the signed range on the side of a value. */
  private Value signedLimit(Value value) {
    int top = Code.width(value) - 1;
    return code.xor(code.ashr(value, top), code.lowBits(value.type(), top));
  }

  private Value saturatingShift(boolean signed, Value value, Value count) {
    Value shifted = code.shift(Opcode.SHL, value, count);
    Value back = code.shift(signed ? Opcode.ASHR : Opcode.LSHR, shifted, count);
    Value limit = signed ? signedLimit(value) : code.constant(value.type(), -1);
    return code.pick(code.test(Predicate.NE, back, value), limit, shifted);
  }

  private Value[] sumAndOverflow(Intrinsic intrinsic, Value a, Value b) {
    boolean adds = adds(intrinsic);
    Value result = adds ? code.add(a, b) : code.sub(a, b);
    if (!isSigned(intrinsic)) {
      return new Value[] {
        result, adds ? code.test(Predicate.ULT, result, a) : code.test(Predicate.ULT, a, b)
      };
    }
    Value signFlipped = code.and(code.xor(result, a), code.xor(adds ? result : a, b));
    return new Value[] {result, code.isNegative(signFlipped)};
  }

  /** SPIR-V's own instruction, which as a call returns its pair through memory. */
  private Value withCarry(String instruction, Value a, Value b, Type type) {
    Type pair = code.types().literalStruct(List.of(a.type(), a.type()), false);
    DataLayout layout = code.module().dataLayout();
    Alloca slot = code.temporary(pair, layout.preferredAlignment(pair));
    Call call = Builtins.call(code, instruction, code.types().voidType(), slot, a, b);
    AttributeSet returned = AttributeSet.EMPTY.with(Attribute.of(AttributeKind.SRET, pair));
    Function builtin = (Function) call.callee();
    builtin.setAttributes(builtin.attributes().withParameter(0, returned));
    call.setAttributes(AttributeList.EMPTY.withParameter(0, returned));
    // For scalars llvm-spirv may claim no more than four bytes, and less is always true.
    int natural = layout.abiAlignment(pair);
    int alignment = a.type().isVector() ? natural : Math.min(natural, Integer.BYTES);
    Value[] members = code.members(code.load(pair, slot, alignment), 2);
    Value carried = code.test(Predicate.NE, members[1], 0);
    return code.insertValue(
        code.insertValue(code.constants().undef(type), members[0], 0), carried, 1);
  }

  private Value[] productAndOverflow(boolean signed, Value a, Value b) {
    int width = Code.width(a);
    if (Target.isStandardInteger(a.type())) {
      Value low = code.mul(a, b);
      Value expected = signed ? code.ashr(low, width - 1) : code.constant(a.type(), 0);
      Value high = Builtins.highProduct(code, a, b, signed);
      return new Value[] {low, code.test(Predicate.NE, high, expected)};
    }
    Type wide = doubled(a);
    Value exact = code.mul(code.convert(a, wide, signed), code.convert(b, wide, signed));
    Value low = code.zeroExtend(exact, a.type());
    return new Value[] {low, code.test(Predicate.NE, code.convert(low, wide, signed), exact)};
  }

  private Type doubled(Value value) {
    return code.integers(value.type(), BitIntrinsics.roundedWidth(2 * Code.width(value)));
  }

  private Value fixedPoint(Intrinsic intrinsic, Value a, Value b, long requestedScale) {
    boolean signed = isSigned(intrinsic);
    int width = Code.width(a);
    Type wide = doubled(a);
    Value scale = code.constant(wide, Math.min(requestedScale, width));
    Value left = code.convert(a, wide, signed);
    Value right = code.convert(b, wide, signed);
    Value exact =
        intrinsic.name().startsWith("MUL", 1)
            ? code.shift(signed ? Opcode.ASHR : Opcode.LSHR, code.mul(left, right), scale)
            : flooredQuotient(signed, code.shift(Opcode.SHL, left, scale), right);
    boolean saturates = intrinsic.name().endsWith("SAT");
    return code.zeroExtend(saturates ? clamp(code, exact, width, signed) : exact, a.type());
  }

  private Value flooredQuotient(boolean signed, Value dividend, Value divisor) {
    Value quotient = code.binary(signed ? Opcode.SDIV : Opcode.UDIV, dividend, divisor);
    if (!signed) {
      return quotient;
    }
    Value inexact = code.test(Predicate.NE, code.mul(quotient, divisor), dividend);
    Value roundedUp = code.and(inexact, code.isNegative(code.xor(dividend, divisor)));
    return code.add(quotient, code.signExtend(roundedUp, quotient.type()));
  }

  /** Brings a value into the range of a narrower integer. */
  static Value clamp(Code code, Value value, int width, boolean signed) {
    Value max = code.lowBits(value.type(), signed ? width - 1 : width);
    if (!signed) {
      return code.pick(code.test(Predicate.UGE, value, max), max, value);
    }
    Value min = code.constant(value.type(), BigInteger.ONE.shiftLeft(width - 1).negate());
    Value tooHigh = code.test(Predicate.SGE, value, max);
    Value tooLow = code.test(Predicate.SLE, value, min);
    return code.pick(tooLow, min, code.pick(tooHigh, max, value));
  }
}
