package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The RAW10 and RAW12 image channel data types. */
@SpirvExtension(
    name = ImageRaw10Raw12.NAME,
    summary = "The RAW10 and RAW12 image channel data types")
public final class ImageRaw10Raw12 implements Extension {
  static final String NAME = "SPV_EXT_image_raw10_raw12";
}
