package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reduces the hard operations on integers of several words to those that {@link WordArithmetic}
 * has: division, and conversion to and from floating point. What takes much code becomes a
 * function.
 */
final class WideOperations {
  private static final int MAX_INLINE_PRODUCT_BITS = 256;

  private final Target target;
  private final Code code;
  private final Map<String, Function> helpers = new HashMap<>();

  WideOperations(Target target) {
    this.target = target;
    this.code = new Code(target.module());
  }

  void run() {
    for (Function function : target.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          if (isHard(at)) {
            code.moveBefore(at);
            at.supersedeWith(expand(at));
          }
        }
      }
    }
  }

  private boolean isHard(Instruction at) {
    return switch (at.opcode()) {
      case UDIV, SDIV, UREM, SREM, FP_TO_UI, FP_TO_SI -> exceeds(at, Long.SIZE);
      case UI_TO_FP, SI_TO_FP -> exceeds(at.operand(0), Long.SIZE);
      case MUL -> exceeds(at, MAX_INLINE_PRODUCT_BITS);
      default -> false;
    };
  }

  private boolean exceeds(Value value, int bits) {
    return value.type().bits() > bits && target.isOdd(value.type());
  }

  private Value expand(Instruction at) {
    Value a = at.operand(0);
    return switch (at.opcode()) {
      case FP_TO_UI, FP_TO_SI -> fromFloat(a, at.type());
      case UI_TO_FP -> toFloat(a, at.type());
      case SI_TO_FP -> {
        Value negative = code.isNegative(a);
        Value magnitude = toFloat(code.negateIf(negative, a), at.type());
        yield code.pick(negative, code.unary(Opcode.FNEG, magnitude), magnitude);
      }
      case SDIV, SREM -> {
        Value b = at.operand(1);
        Value negativeA = code.isNegative(a);
        Value negativeB = code.isNegative(b);
        boolean divides = at.opcode() == Opcode.SDIV;
        Value magnitude = divide(divides, code.negateIf(negativeA, a), code.negateIf(negativeB, b));
        yield code.negateIf(divides ? code.xor(negativeA, negativeB) : negativeA, magnitude);
      }
      case MUL -> code.call(helper(Opcode.MUL, a.type()), a, at.operand(1));
      default -> divide(at.opcode() == Opcode.UDIV, a, at.operand(1));
    };
  }

  private Value divide(boolean quotient, Value a, Value b) {
    return code.extractValue(code.call(helper(Opcode.UDIV, a.type()), a, b), quotient ? 0 : 1);
  }

  private Function helper(Opcode opcode, Type type) {
    boolean divides = opcode == Opcode.UDIV;
    String name = (divides ? "udivrem." : "mul.") + type;
    Function helper = helpers.get(name);
    if (helper == null) {
      List<Type> pair = List.of(type, type);
      Type result = divides ? code.types().literalStruct(pair, false) : type;
      helper = target.module().addFunction(name, code.types().function(result, pair));
      helper.setLinkage(Linkage.INTERNAL);
      helper.setCallingConvention(CallingConvention.SPIR_FUNC);
      Code body = new Code(target.module());
      body.moveToEnd(helper.addBlock("entry"));
      Value a = helper.arguments().get(0);
      Value b = helper.arguments().get(1);
      body.ret(divides ? body.compose(result, longDivision(body, a, b)) : body.mul(a, b));
      helpers.put(name, helper);
    }
    return helper;
  }

  /**
   * One bit a round moves from the dividend to the remainder, and a quotient bit takes its room.
   */
  private static Value[] longDivision(Code code, Value dividend, Value divisor) {
    Type type = dividend.type();
    BasicBlock entry = code.block();
    BasicBlock loop = entry.function().addBlock("loop");
    BasicBlock done = entry.function().addBlock("done");
    Value skipped = leadingZeros(code, code.or(dividend, code.constant(type, 1)));
    Value aligned = code.shift(Opcode.SHL, dividend, code.zeroExtend(skipped, type));
    code.br(loop);

    code.moveToEnd(loop);
    Phi round = code.phi(skipped.type());
    Phi bits = code.phi(type);
    Phi partial = code.phi(type);
    Value extended = code.or(code.shl(partial, 1), code.lshr(bits, type.bits() - 1));
    Value fits = code.test(Predicate.UGE, extended, divisor);
    Value remainder = code.pick(fits, code.sub(extended, divisor), extended);
    Value quotient = code.or(code.shl(bits, 1), code.zeroExtend(fits, type));
    Value next = code.add(round, 1);
    code.br(code.test(Predicate.EQ, next, type.bits()), done, loop);
    round.setOperands(skipped, entry, next, loop);
    bits.setOperands(aligned, entry, quotient, loop);
    partial.setOperands(code.constant(type, 0), entry, remainder, loop);

    code.moveToEnd(done);
    return new Value[] {quotient, remainder};
  }

  private static Value leadingZeros(Code code, Value value) {
    return new BitIntrinsics(code).count(Intrinsic.CTLZ, value);
  }

  /** Converts the leading 64 bits, the last of them set if any were lost, so rounding is exact. */
  private Value toFloat(Value magnitude, Type type) {
    Type word = code.types().i64();
    Value excess = code.sub(Code.width(magnitude) - Long.SIZE, leadingZeros(code, magnitude));
    Value exponent = code.extreme(Predicate.SGT, excess, code.constant(word, 0));
    Value count = code.zeroExtend(exponent, magnitude.type());
    Value leading = code.shift(Opcode.LSHR, magnitude, count);
    Value inexact = code.test(Predicate.NE, code.shift(Opcode.SHL, leading, count), magnitude);
    Value significand = code.or(code.zeroExtend(leading, word), code.zeroExtend(inexact, word));
    return LaneCalls.call(
        code,
        Intrinsic.LDEXP.baseName(),
        type,
        code.cast(Opcode.UI_TO_FP, significand, type),
        code.zeroExtend(exponent, code.types().i32()));
  }

  private Value fromFloat(Value number, Type type) {
    FloatFormat format = FloatFormat.of(number);
    Type word = code.types().i64();
    Value bits = code.bitsOf(number);
    Value encoding = code.zeroExtend(bits, word);
    Value significand =
        code.or(code.and(encoding, format.fractionMask()), code.bit(word, format.fractionBits()));
    Value biased = code.lshr(code.and(encoding, format.infinity()), format.fractionBits());
    Value exponent = code.add(biased, -format.bias() - format.fractionBits());
    Value dropped =
        code.extreme(Predicate.ULT, code.sub(0, exponent), code.constant(word, Long.SIZE - 1));
    Value small = code.zeroExtend(code.shift(Opcode.LSHR, significand, dropped), type);
    Value large =
        code.shift(Opcode.SHL, code.zeroExtend(significand, type), code.zeroExtend(exponent, type));
    return code.negateIf(code.isNegative(bits), code.pick(code.isNegative(exponent), small, large));
  }
}
