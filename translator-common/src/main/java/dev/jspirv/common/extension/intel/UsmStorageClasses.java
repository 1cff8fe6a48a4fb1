package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Pointers known to lead to device or to host memory. */
@SpirvExtension(
    name = UsmStorageClasses.NAME,
    summary = "Pointers known to lead to device or to host memory")
public final class UsmStorageClasses implements Extension {
  static final String NAME = "SPV_INTEL_usm_storage_classes";
}
