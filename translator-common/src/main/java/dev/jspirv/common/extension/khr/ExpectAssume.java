package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Assumptions and expected values. */
@SpirvExtension(name = ExpectAssume.NAME, summary = "Assumptions and expected values")
public final class ExpectAssume implements Extension {
  static final String NAME = "SPV_KHR_expect_assume";
}
