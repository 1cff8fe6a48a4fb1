package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Arrays on the stack whose length is not constant. */
@SpirvExtension(
    name = VariableLengthArray.NAME,
    summary = "Arrays on the stack whose length is not constant")
public final class VariableLengthArray implements Extension {
  static final String NAME = "SPV_INTEL_variable_length_array";
}
