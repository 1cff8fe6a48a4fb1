package dev.jspirv.common.mapping;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.intrinsic.Rounding;
import dev.jspirv.spirv.generated.FPRoundingMode;
import org.jspecify.annotations.Nullable;

/** Pairs the rounding modes of {@code llvm.experimental.constrained.*} with SPIR-V's. */
public final class RoundingModes {
  private RoundingModes() {}

  /** The mode among a call's arguments, or null if it has none that SPIR-V can state. */
  public static @Nullable FPRoundingMode of(Call call) {
    for (int i = 0; i < call.argumentCount(); i++) {
      Rounding mode = Rounding.of(call.argument(i));
      if (mode != null) {
        return toSpirv(mode);
      }
    }
    return null;
  }

  private static @Nullable FPRoundingMode toSpirv(Rounding mode) {
    return switch (mode) {
      case TO_NEAREST -> FPRoundingMode.RTE;
      case TOWARD_ZERO -> FPRoundingMode.RTZ;
      case UPWARD -> FPRoundingMode.RTP;
      case DOWNWARD -> FPRoundingMode.RTN;
      case DYNAMIC, TO_NEAREST_AWAY -> null;
    };
  }
}
