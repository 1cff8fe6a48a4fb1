package dev.jspirv.writer.emit;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes the intrinsics of arithmetic, most of which are instructions of OpenCL.std. */
final class MathEmitter {
  private final Emission out;

  MathEmitter(Emission out) {
    this.out = out;
  }

  /**
   * Returns false if the intrinsic has no translation.
   *
   * @param arity how many of the call's arguments are operands
   */
  boolean emit(Intrinsic intrinsic, Call call, int arity) {
    switch (intrinsic) {
      case SMIN -> choose(Op.SLessThan, call);
      case SMAX -> choose(Op.SGreaterThan, call);
      case UMIN -> choose(Op.ULessThan, call);
      case UMAX -> choose(Op.UGreaterThan, call);
      case CTPOP -> out.emitCall(Op.BitCount, call);
      case BITREVERSE -> out.emitCall(Op.BitReverse, call);
      case FPTOSI_SAT -> saturate(Op.ConvertFToS, call);
      case FPTOUI_SAT -> saturate(Op.ConvertFToU, call);
      case FMULADD -> multiplyAndAdd(call);
      default -> {
        return out.options.openClInstructions() && emitExtended(intrinsic, call, arity);
      }
    }
    return true;
  }

  private boolean emitExtended(Intrinsic intrinsic, Call call, int arity) {
    switch (intrinsic) {
      case LROUND, LLROUND -> roundToInteger(OpenClStd.round, call);
      case LRINT, LLRINT -> roundToInteger(OpenClStd.rint, call);
      case FREXP -> pair(OpenClStd.frexp, call);
      case MODF -> pair(OpenClStd.modf, call);
      case SINCOS -> pair(OpenClStd.sincos, call);
      case POWI -> scale(OpenClStd.pown, call);
      case LDEXP -> scale(OpenClStd.ldexp, call);
      // Their second argument only says whether some input gives poison.
      case ABS -> extended(OpenClStd.s_abs, call, 1);
      case CTLZ -> extended(OpenClStd.clz, call, 1);
      case CTTZ -> extended(OpenClStd.ctz, call, 1);
      default -> {
        OpenClStd instruction = instruction(intrinsic);
        if (instruction == null) {
          return false;
        }
        boolean mayApproximate =
            call.has(Flags.APPROXIMATE_FUNCTIONS) && call.type().scalar().kind() == TypeKind.FLOAT;
        extended(mayApproximate ? approximation(instruction) : instruction, call, arity);
      }
    }
    return true;
  }

  private static @Nullable OpenClStd instruction(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case SADD_SAT -> OpenClStd.s_add_sat;
      case UADD_SAT -> OpenClStd.u_add_sat;
      case SSUB_SAT -> OpenClStd.s_sub_sat;
      case USUB_SAT -> OpenClStd.u_sub_sat;
      case MINNUM, MINIMUMNUM -> OpenClStd.fmin;
      case MAXNUM, MAXIMUMNUM -> OpenClStd.fmax;
      case RINT, NEARBYINT, ROUNDEVEN -> OpenClStd.rint;
      case FABS, COPYSIGN, CEIL, FLOOR, TRUNC, ROUND, SQRT, FMA, POW -> namesake(intrinsic);
      case SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2, SINH, COSH, TANH -> namesake(intrinsic);
      case EXP, EXP2, EXP10, LOG, LOG2, LOG10 -> namesake(intrinsic);
      default -> null;
    };
  }

  private static OpenClStd namesake(Intrinsic intrinsic) {
    return OpenClStd.valueOf(intrinsic.name().toLowerCase(Locale.ROOT));
  }

  private static OpenClStd approximation(OpenClStd exact) {
    OpenClStd approximate = OpenClStd.byName("native_" + exact.name());
    return approximate != null ? approximate : exact;
  }

  private void extended(OpenClStd instruction, Call call, int arity) {
    InstructionBuilder operation = out.openClStd(instruction, call.type());
    for (int i = 0; i < arity; i++) {
      operation.add(out.value(call.argument(i)));
    }
    finish(operation, call);
  }

  private void finish(InstructionBuilder extended, Call call) {
    out.decorations.fastMath(call, call.flags(), out.define(extended, call), Version.V1_6);
  }

  private void choose(Op comparison, Call call) {
    int left = out.value(call.argument(0));
    int right = out.value(call.argument(1));
    int mask = out.type(out.irTypes.withScalar(call.type(), out.irTypes.i1()));
    int condition = out.emit(out.op(comparison, mask).add(left).add(right));
    out.define(out.op(Op.Select, call).add(condition).add(left).add(right), call);
  }

  private void saturate(Op conversion, Call call) {
    out.spirv.decorate(out.emitCall(conversion, call), Decoration.SaturatedConversion);
  }

  private void multiplyAndAdd(Call call) {
    if (out.options.fmuladdAsMad()
        && out.options.openClInstructions()
        && call.argumentCount() == 3) {
      extended(OpenClStd.mad, call, 3);
      return;
    }
    int left = out.value(call.argument(0));
    int right = out.value(call.argument(1));
    int product = out.emit(out.op(Op.FMul, call).add(left).add(right));
    out.define(out.op(Op.FAdd, call).add(product).add(out.value(call.argument(2))), call);
  }

  private void roundToInteger(OpenClStd rounding, Call call) {
    Value operand = call.argument(0);
    int rounded = out.emit(out.openClStd(rounding, operand.type()).add(out.value(operand)));
    out.define(out.op(Op.ConvertFToS, call).add(rounded), call);
  }

  /** OpenCL.std takes an exponent for each lane, and LLVM may give one for all. */
  private void scale(OpenClStd instruction, Call call) {
    Value exponent = call.argument(1);
    requireInt(exponent.type());
    int base = out.value(call.argument(0));
    int exponents = out.value(exponent);
    if (call.type().isVector() && !exponent.type().isVector()) {
      exponents =
          out.operations.splat(exponents, out.irTypes.withScalar(call.type(), exponent.type()));
    }
    finish(out.openClStd(instruction, call.type()).add(base).add(exponents), call);
  }

  /** OpenCL.std returns the first of two results, and stores the second. */
  private void pair(OpenClStd instruction, Call call) {
    int type = out.typeId(call);
    Type second = call.type().member(1);
    if (second.scalar().isInteger()) {
      requireInt(second);
    }
    int place = out.memory.variable(second).emit(out.body().variables());
    int operand = out.value(call.argument(0));
    int returned =
        out.emit(out.openClStd(instruction, call.type().member(0)).add(operand).add(place));
    int stored = out.emit(out.op(Op.Load, out.type(second)).add(place));
    out.define(out.op(Op.CompositeConstruct, type).add(returned).add(stored), call);
  }

  private void requireInt(Type exponent) {
    if (!exponent.scalar().isInteger(32)) {
      throw out.refusal("InvalidBitWidth: Invalid bit width in input: " + exponent.scalar().bits());
    }
  }
}
