package dev.jspirv.ir.intrinsic;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdString;
import org.jspecify.annotations.Nullable;

/** The rounding modes that an intrinsic's metadata argument can name. */
public enum Rounding {
  DYNAMIC("round.dynamic"),
  TO_NEAREST("round.tonearest"),
  TO_NEAREST_AWAY("round.tonearestaway"),
  DOWNWARD("round.downward"),
  UPWARD("round.upward"),
  TOWARD_ZERO("round.towardzero");

  private final String spelling;

  Rounding(String spelling) {
    this.spelling = spelling;
  }

  /** The mode that an argument names, or null if it is anything else. */
  public static @Nullable Rounding of(Value argument) {
    if (argument instanceof MetadataValue value && value.metadata() instanceof MdString name) {
      for (Rounding mode : values()) {
        if (mode.spelling.equals(name.value())) {
          return mode;
        }
      }
    }
    return null;
  }

  public Value asArgument(IrModule module) {
    return new MetadataValue(module, module.metadata().string(spelling));
  }
}
