package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** The linkonce_odr linkage. */
@SpirvExtension(name = LinkonceOdr.NAME, summary = "The linkonce_odr linkage")
public final class LinkonceOdr implements Extension {
  static final String NAME = "SPV_KHR_linkonce_odr";
}
