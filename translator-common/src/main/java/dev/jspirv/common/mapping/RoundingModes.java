package dev.jspirv.common.mapping;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.spirv.generated.FPRoundingMode;
import org.jspecify.annotations.Nullable;

/** Pairs the rounding modes of {@code llvm.experimental.constrained.*} with SPIR-V's. */
public final class RoundingModes {
  private RoundingModes() {}

  /** The mode among a call's arguments, or null if it has none that SPIR-V can state. */
  public static @Nullable FPRoundingMode of(Call call) {
    for (int i = 0; i < call.argumentCount(); i++) {
      if (call.argument(i) instanceof MetadataValue argument
          && argument.metadata() instanceof MdString name) {
        return named(name.value());
      }
    }
    return null;
  }

  private static @Nullable FPRoundingMode named(String name) {
    return switch (name) {
      case "round.tonearest" -> FPRoundingMode.RTE;
      case "round.towardzero" -> FPRoundingMode.RTZ;
      case "round.upward" -> FPRoundingMode.RTP;
      case "round.downward" -> FPRoundingMode.RTN;
      default -> null;
    };
  }
}
