package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Rounding of float to TensorFloat-32. */
@SpirvExtension(
    name = TensorFloat32Conversion.NAME,
    summary = "Rounding of float to TensorFloat-32")
public final class TensorFloat32Conversion implements Extension {
  static final String NAME = "SPV_INTEL_tensor_float32_conversion";
}
