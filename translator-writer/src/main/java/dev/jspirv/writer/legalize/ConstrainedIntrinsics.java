package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.intrinsic.Rounding;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the calls of {@code llvm.experimental.constrained.*} that emission cannot write. OpenCL
 * has no exceptions and always rounds to nearest, so unless another rounding is asked for the plain
 * operation is the same.
 */
final class ConstrainedIntrinsics {
  private final Target target;
  private final Code code;

  ConstrainedIntrinsics(Target target, Code code) {
    this.target = target;
    this.code = code;
  }

  /** The result, or null if the call is left to emission. */
  @Nullable Value expand(Call call) {
    String symbol = ((Function) call.callee()).symbol();
    if (IntrinsicSignature.forName(symbol) == null) {
      return null;
    }
    String name = Intrinsic.CONSTRAINED.operation(symbol);
    List<Value> operands = new ArrayList<>();
    Rounding mode = null;
    for (Value argument : call.arguments()) {
      if (!(argument instanceof MetadataValue)) {
        operands.add(argument);
      } else if (mode == null) {
        mode = DirectedRounding.modeOf(argument);
      }
    }
    if (mode != null) {
      return rounded(name, roundingToInteger(mode), operands.get(0), call.type());
    }
    return needsPlainForm(name, call.type(), operands) ? plain(name, call.type(), operands) : null;
  }

  private static Intrinsic roundingToInteger(Rounding mode) {
    return switch (mode) {
      case UPWARD -> Intrinsic.CEIL;
      case DOWNWARD -> Intrinsic.FLOOR;
      case TOWARD_ZERO -> Intrinsic.TRUNC;
      default -> Intrinsic.ROUND;
    };
  }

  private @Nullable Value rounded(String name, Intrinsic rounding, Value operand, Type type) {
    return switch (name) {
      case "rint", "nearbyint" -> rounding.call(code, operand);
      case "lrint", "llrint" -> code.cast(Opcode.FP_TO_SI, rounding.call(code, operand), type);
      // Every format holds 0, 1 and -1 exactly.
      case "sitofp", "uitofp" ->
          Code.width(operand) == 1 ? plain(name, type, List.of(operand)) : null;
      default -> null;
    };
  }

  private boolean needsPlainForm(String name, Type result, List<Value> operands) {
    boolean needed =
        switch (name) {
          case "minimum", "maximum" -> true;
          case "ldexp" -> Code.width(operands.get(1)) != Integer.SIZE || target.isOdd(result);
          default -> isNoNumber(result);
        };
    for (Value operand : operands) {
      needed |= isNoNumber(operand.type());
    }
    return needed && !name.startsWith("fcmp");
  }

  private boolean isNoNumber(Type type) {
    return target.isOdd(type) || type.scalar().isInteger(1);
  }

  private Value plain(String name, Type type, List<Value> operands) {
    for (Opcode cast : EnumSet.range(Opcode.FP_TO_UI, Opcode.SI_TO_FP)) {
      if (cast.keyword().equals(name)) {
        return code.cast(cast, operands.get(0), type);
      }
    }
    return LaneCalls.call(code, "llvm." + name, type, operands.toArray(new Value[0]));
  }

  /** Respells {@code llvm.fptrunc.round} as the constrained conversion that it equals. */
  Value truncate(Call call) {
    Value exceptions =
        new MetadataValue(code.module(), code.module().metadata().string("fpexcept.ignore"));
    String name = Intrinsic.CONSTRAINED.baseName() + ".fptrunc";
    return LaneCalls.call(code, name, call.type(), call.argument(0), call.argument(1), exceptions);
  }
}
