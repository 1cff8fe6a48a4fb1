package dev.jspirv.writer.emit;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.Arrays;

/** Writes {@code llvm.scmp} and {@code llvm.ucmp} as two comparisons and two selections. */
final class ThreeWayEmitter {
  private final Emission out;

  ThreeWayEmitter(Emission out) {
    this.out = out;
  }

  void emit(Op atMost, Op less, Call call) {
    int left = out.value(call.argument(0));
    int right = out.value(call.argument(1));
    int type = out.typeId(call);
    int one = outcome(call.type(), 1);
    int zero = outcome(call.type(), 0);
    int minusOne = outcome(call.type(), -1);
    int booleans = out.type(out.irTypes.withScalar(call.type(), out.irTypes.i1()));
    int isAtMost = out.emit(out.op(atMost, booleans).add(left).add(right));
    int isLess = out.emit(out.op(less, booleans).add(left).add(right));
    int lower = out.emit(out.op(Op.Select, type).add(isLess).add(minusOne).add(zero));
    out.define(out.op(Op.Select, type).add(isAtMost).add(lower).add(one), call);
  }

  /**
   * Each call declares its outcomes anew, but for the 32-bit 0 and 1. So does llvm-spirv, and the
   * order of constants is what its users' tests match.
   */
  private int outcome(Type type, int value) {
    Type scalar = type.scalar();
    int lane =
        scalar.isInteger(32) && value >= 0
            ? out.i32(value)
            : out.constants.scalar(out.irConstants.integer(scalar, value), false).declare();
    if (!type.isVector()) {
      return lane;
    }
    int[] lanes = new int[(int) type.memberCount()];
    Arrays.fill(lanes, lane);
    return out.spirv.begin(Op.ConstantComposite, out.type(type)).add(lanes).declare();
  }
}
