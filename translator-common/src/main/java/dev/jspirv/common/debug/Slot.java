package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.MdField;
import java.util.EnumSet;
import java.util.Set;

/**
 * An operand, or a run of them, in a row of {@link DebugForm}.
 *
 * @param field what it holds; unused if the codec implies that
 * @param dialects the dialects that have it
 * @param isOptional whether it is left out when it is empty and no operand follows
 */
public record Slot(Codec codec, MdField field, Set<Dialect> dialects, boolean isOptional) {
  static Slot slot(Codec codec, MdField field) {
    return new Slot(codec, field, EnumSet.allOf(Dialect.class), false);
  }

  static Slot slot(Codec codec) {
    return slot(codec, MdField.TAG);
  }

  Slot optional() {
    return new Slot(codec, field, dialects, true);
  }

  Slot inOpenCl() {
    return new Slot(codec, field, EnumSet.of(Dialect.LEGACY, Dialect.OPENCL_100), isOptional);
  }

  Slot since(Dialect first) {
    return new Slot(codec, field, EnumSet.range(first, Dialect.SHADER_200), isOptional);
  }
}
