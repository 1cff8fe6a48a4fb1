package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.Linkages;

/**
 * Definitions that several modules may repeat, as LLVM's {@code linkonce_odr}. {@link Linkages}
 * pairs the two. Without the extension they are exported.
 */
@SpirvExtension(name = LinkonceOdr.NAME, summary = "The linkonce_odr linkage")
public final class LinkonceOdr implements Extension {
  static final String NAME = "SPV_KHR_linkonce_odr";
}
