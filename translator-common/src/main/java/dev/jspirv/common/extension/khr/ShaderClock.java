package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Reading a clock. */
@SpirvExtension(name = ShaderClock.NAME, summary = "Reading a clock")
public final class ShaderClock implements Extension {
  static final String NAME = "SPV_KHR_shader_clock";
}
