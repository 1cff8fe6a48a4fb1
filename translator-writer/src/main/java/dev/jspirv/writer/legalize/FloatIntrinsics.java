package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.OpenClStd;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands the floating-point intrinsics that no single instruction computes. */
final class FloatIntrinsics {
  private final Target target;
  private final Code code;

  FloatIntrinsics(Target target, Code code) {
    this.target = target;
    this.code = code;
  }

  /** The result, or null if emission has an instruction for the call or must refuse it. */
  @Nullable Value expand(Intrinsic intrinsic, Call call) {
    if (call.argumentCount() == 0) {
      return null;
    }
    Type type = call.type();
    Value x = call.argument(0);
    return switch (intrinsic) {
      case MINIMUM, MAXIMUM, MINIMUMNUM, MAXIMUMNUM -> extreme(intrinsic, call);
      case IS_FPCLASS ->
          new FloatClasses(code, x).test(((ConstantInt) call.argument(1)).intValue());
      case FPTOSI_SAT, FPTOUI_SAT ->
          Target.isStandardInteger(type) ? null : saturate(intrinsic, x, type);
      case LROUND, LLROUND, LRINT, LLRINT ->
          Target.isStandardInteger(type)
              ? null
              : code.signExtend(again(intrinsic, code.integers(type, 64), x), type);
      case LDEXP, POWI ->
          Code.width(call.argument(1)) == 32
              ? null
              : again(intrinsic, type, x, exponent(call.argument(1)));
      case FREXP -> type.member(1).scalar().isInteger(32) ? null : fractionAndExponent(x, type);
      case SINCOSPI ->
          code.compose(
              type,
              Builtins.call(code, "ocl_sinpi", x.type(), x),
              Builtins.call(code, "ocl_cospi", x.type(), x));
      case CANONICALIZE ->
          code.binary(
              Opcode.FMUL, x, FloatFormat.constant(code, type, FloatFormat.of(x).powerOfTwo(0)));
      case CONVERT_FROM_FP16 -> resize(code.reinterpret(x, code.types().half()), type);
      case CONVERT_TO_FP16 -> code.bitsOf(resize(x, code.types().half()));
      case FPTRUNC_ROUND ->
          type.scalar().bits() < Code.width(x)
              ? new ConstrainedIntrinsics(target, code).truncate(call)
              : null;
      case CONSTRAINED -> new ConstrainedIntrinsics(target, code).expand(call);
      case FPBUILTIN -> accurateBuiltin(call);
      default -> null;
    };
  }

  private Value again(Intrinsic intrinsic, Type result, Value... arguments) {
    return LaneCalls.call(code, intrinsic.baseName(), result, arguments);
  }

  private Value resize(Value number, Type type) {
    int growth = type.scalar().bits() - Code.width(number);
    return growth == 0
        ? number
        : code.cast(growth > 0 ? Opcode.FP_EXT : Opcode.FP_TRUNC, number, type);
  }

  /** OpenCL's {@code fmin} and {@code fmax} skip a NaN, and may return either of two zeros. */
  private Value extreme(Intrinsic intrinsic, Call call) {
    boolean least = intrinsic == Intrinsic.MINIMUM || intrinsic == Intrinsic.MINIMUMNUM;
    Value a = call.argument(0);
    Value b = call.argument(1);
    Call loose = (least ? Intrinsic.MINNUM : Intrinsic.MAXNUM).call(code, a, b);
    loose.setFlags(call.flags());
    Value result = loose;
    if (!call.has(Flags.NO_SIGNED_ZEROS)) {
      Value tie = code.binary(least ? Opcode.OR : Opcode.AND, code.bitsOf(a), code.bitsOf(b));
      result =
          code.select(code.compare(Predicate.OEQ, a, b), code.reinterpret(tie, a.type()), result);
    }
    boolean spreadsNan = intrinsic == Intrinsic.MINIMUM || intrinsic == Intrinsic.MAXIMUM;
    if (spreadsNan && !call.has(Flags.NO_NANS)) {
      result =
          code.select(code.compare(Predicate.UNO, a, b), code.binary(Opcode.FADD, a, b), result);
    }
    return result;
  }

  private Value saturate(Intrinsic intrinsic, Value x, Type type) {
    boolean signed = intrinsic == Intrinsic.FPTOSI_SAT;
    int width = type.scalar().bits();
    if (width < Long.SIZE) {
      Value wide = again(intrinsic, code.integers(type, Long.SIZE), x);
      return code.zeroExtend(IntegerIntrinsics.clamp(code, wide, width, signed), type);
    }
    FloatFormat format = FloatFormat.of(x);
    int magnitude = signed ? width - 1 : width;
    long bound = format.powerOfTwo(magnitude);
    Value above = FloatFormat.constant(code, x.type(), bound);
    Value below = FloatFormat.constant(code, x.type(), signed ? bound | format.signBit() : 0);
    Value zero = code.constant(type, 0);
    Value result = code.cast(signed ? Opcode.FP_TO_SI : Opcode.FP_TO_UI, x, type);
    result =
        code.select(code.compare(Predicate.OGE, x, above), code.lowBits(type, magnitude), result);
    Value min = signed ? code.bit(type, magnitude) : zero;
    result = code.select(code.compare(Predicate.OLE, x, below), min, result);
    return code.select(code.compare(Predicate.UNO, x, x), zero, result);
  }

  /**
   * An exponent as 32 bits. One that is clamped keeps its parity, on which a power's sign rests.
   */
  private Value exponent(Value exponent) {
    Type word = code.integers(exponent.type(), 32);
    if (Code.width(exponent) < 32) {
      return code.signExtend(exponent, word);
    }
    Value clamped = code.and(IntegerIntrinsics.clamp(code, exponent, 32, true), -2);
    return code.zeroExtend(code.or(clamped, code.and(exponent, 1)), word);
  }

  private Value fractionAndExponent(Value x, Type type) {
    Type pair = code.types().literalStruct(List.of(x.type(), code.integers(x.type(), 32)), false);
    Value[] parts = code.members(again(Intrinsic.FREXP, pair, x), 2);
    return code.compose(type, parts[0], code.signExtend(parts[1], type.member(1)));
  }

  /**
   * DPC++ wraps an operator or a function of OpenCL to state how accurate it must be. What it
   * states passes to the result, where an extension may take it up.
   */
  private @Nullable Value accurateBuiltin(Call call) {
    String name = Intrinsic.FPBUILTIN.operation(((Function) call.callee()).symbol());
    Value x = call.argument(0);
    if (name.equals("sincos") && call.argumentCount() == 3 && call.type().isVoid()) {
      storeResult(call, "ocl_sin", call.argument(1));
      return storeResult(call, "ocl_cos", call.argument(2));
    }
    if (!x.type().equals(call.type()) || !x.type().scalar().isFloatingPoint()) {
      return null;
    }
    for (Opcode opcode : List.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL, Opcode.FDIV, Opcode.FREM)) {
      if (opcode.keyword().equals(name) && call.argumentCount() == 2) {
        return inherit(call, code.binary(opcode, x, call.argument(1)));
      }
    }
    return target.isOdd(x.type()) || OpenClStd.byName(name) == null
        ? null
        : inherit(call, Builtins.call(code, "ocl_" + name, x.type(), call.arguments()));
  }

  private Value storeResult(Call call, String builtin, Value pointer) {
    Value x = call.argument(0);
    Value result = inherit(call, Builtins.call(code, builtin, x.type(), x));
    return code.store(result, pointer, code.module().dataLayout().abiAlignment(x.type()));
  }

  private static Value inherit(Call call, Instruction heir) {
    heir.setFlags(call.flags());
    heir.setAttachments(call.attachments());
    if (heir instanceof Call builtin) {
      builtin.setAttributes(AttributeList.EMPTY.withFunction(call.attributes().function()));
    }
    return heir;
  }
}
