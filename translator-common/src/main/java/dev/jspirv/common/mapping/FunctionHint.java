package dev.jspirv.common.mapping;

import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.spirv.generated.FunctionControl;
import java.util.List;

/**
 * Pairs a function attribute with a bit of {@code FunctionControl}.
 *
 * <p>{@code Pure} and {@code Const} have no row: translators have disagreed on which is which, so
 * neither can be trusted.
 */
public record FunctionHint(AttributeKind kind, int bit) {
  public static final List<FunctionHint> CORE =
      List.of(
          new FunctionHint(AttributeKind.ALWAYS_INLINE, FunctionControl.Inline),
          new FunctionHint(AttributeKind.NO_INLINE, FunctionControl.DontInline));

  /** The bits that a function's attributes call for. */
  public static int encode(List<FunctionHint> rows, AttributeSet attributes) {
    int control = FunctionControl.None;
    for (FunctionHint row : rows) {
      if (attributes.has(row.kind)) {
        control |= row.bit;
      }
    }
    return control;
  }

  /** Adds the attributes for a function's control bits, in a combination that LLVM allows. */
  public static AttributeSet decode(List<FunctionHint> rows, int control, AttributeSet base) {
    AttributeSet attributes = base;
    for (FunctionHint row : rows) {
      if ((control & row.bit) != 0) {
        attributes = attributes.with(row.kind);
      }
    }
    if (attributes.has(AttributeKind.OPT_NONE)) {
      attributes = attributes.with(AttributeKind.NO_INLINE);
    }
    return attributes.has(AttributeKind.NO_INLINE)
        ? attributes.without(AttributeKind.ALWAYS_INLINE)
        : attributes;
  }
}
