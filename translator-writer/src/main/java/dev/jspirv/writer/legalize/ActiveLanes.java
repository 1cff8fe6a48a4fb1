package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Expands the intrinsics by which a vectorized loop asks which lanes its next round has. */
final class ActiveLanes {
  private final Code code;
  private final Call call;

  ActiveLanes(Code code, Call call) {
    this.code = code;
    this.call = call;
  }

  /** The result, or null if the call must be refused. */
  @Nullable Value expand(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case GET_ACTIVE_LANE_MASK -> belowLimit(call.argument(0), call.argument(1));
      case GET_VECTOR_LENGTH -> Code.isZero(call.argument(2)) ? length() : null;
      default -> independent(intrinsic == Intrinsic.LOOP_DEPENDENCE_RAW_MASK);
    };
  }

  private Value belowLimit(Value base, Value limit) {
    Value remaining = Intrinsic.USUB_SAT.call(code, limit, base);
    Type numbers = code.integers(call.type(), Math.max(Code.width(base), Integer.SIZE));
    Value bound = code.splat(numbers, code.zeroExtend(remaining, numbers.scalar()));
    return code.test(Predicate.ULT, VectorIntrinsics.steps(code, numbers), bound);
  }

  /** As many of the elements that are left as a vector of a fixed length holds. */
  private Value length() {
    Value left = call.argument(0);
    Type wide = code.integers(left.type(), Math.max(Code.width(left), Integer.SIZE));
    Value most = code.zeroExtend(call.argument(1), wide);
    Value length = code.extreme(Predicate.ULT, code.zeroExtend(left, wide), most);
    return code.zeroExtend(length, call.type());
  }

  /**
   * The lanes that start less far into an access than the other access lies. All are safe if the
   * two coincide, or if a write lies before the read that it follows.
   */
  private Value independent(boolean readsAfterWrite) {
    Type number = code.indexType(call.argument(0).type());
    Value first = code.cast(Opcode.PTR_TO_INT, call.argument(0), number);
    Value second = code.cast(Opcode.PTR_TO_INT, call.argument(1), number);
    Value distance = code.sub(second, first);
    Value allSafe = code.test(readsAfterWrite ? Predicate.EQ : Predicate.SLE, distance, 0);
    if (readsAfterWrite) {
      distance = code.extreme(Predicate.SGT, distance, code.sub(first, second));
    }
    long size = ((ConstantInt) call.argument(2)).unsigned();
    Value[] lanes = new Value[code.laneCount(call.type())];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = code.or(allSafe, code.test(Predicate.SGT, distance, size * i));
    }
    return code.compose(call.type(), lanes);
  }
}
