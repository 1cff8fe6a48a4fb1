package dev.jspirv.writer.emit;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.Op;

/** Writes the intrinsics that legalization leaves, since each is one instruction or a few. */
final class IntrinsicEmitter {
  private final Emission out;
  private final MathEmitter math;

  IntrinsicEmitter(Emission out) {
    this.out = out;
    math = new MathEmitter(out);
  }

  /** Returns false if the intrinsic has no translation. */
  boolean emit(Intrinsic intrinsic, Call call) {
    switch (intrinsic) {
      case MEMCPY, MEMCPY_INLINE -> {
        if (hasLength(call)) {
          out.memory.copy(call);
        }
      }
      case MEMSET, MEMSET_INLINE -> {
        if (hasLength(call)) {
          out.memory.fill(call);
        }
      }
      case LIFETIME_START -> out.memory.lifetime(Op.LifetimeStart, call);
      case LIFETIME_END -> out.memory.lifetime(Op.LifetimeStop, call);
      case EXPECT -> out.passOn(call, call.argument(0));
      case SCMP -> new ThreeWayEmitter(out).emit(Op.SLessThanEqual, Op.SLessThan, call);
      case UCMP -> new ThreeWayEmitter(out).emit(Op.ULessThanEqual, Op.ULessThan, call);
      case IS_CONSTANT -> out.passOn(call, out.irConstants.bool(isManifest(call.argument(0))));
      case ANNOTATION, PTR_ANNOTATION, VAR_ANNOTATION -> out.annotations.emitCall(call);
      // A trap is left only if legalization is off. The others inform LLVM's optimizer and tools.
      case TRAP, DEBUGTRAP, INVARIANT_START, INVARIANT_END, INSTRPROF -> out.leaveUndefined(call);
      case ASSUME, FAKE_USE, SIDEEFFECT, DONOTHING, NOALIAS_SCOPE_DECL -> out.leaveUndefined(call);
      case CONSTRAINED -> {
        return new ConstrainedEmitter(out, math).emit(call);
      }
      default -> {
        return math.emit(intrinsic, call, call.argumentCount());
      }
    }
    return true;
  }

  /** A copy of a constant zero bytes is invalid, and does nothing anyway. */
  private static boolean hasLength(Call call) {
    return !(call.argument(2) instanceof Constant length && length.isZero());
  }

  private static boolean isManifest(Value value) {
    return value instanceof Constant
        && !value.type().isPointer()
        && !(value instanceof ConstantExpr);
  }
}
