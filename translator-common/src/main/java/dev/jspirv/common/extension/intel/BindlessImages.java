package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Images and samplers made from integer handles. */
@SpirvExtension(
    name = BindlessImages.NAME,
    summary = "Images and samplers made from integer handles")
public final class BindlessImages implements Extension {
  static final String NAME = "SPV_INTEL_bindless_images";
}
