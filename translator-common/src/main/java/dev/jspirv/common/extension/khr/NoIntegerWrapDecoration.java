package dev.jspirv.common.extension.khr;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/**
 * LLVM's {@code nsw} and {@code nuw}. Their decorations are core from SPIR-V 1.4 on, so the core
 * writes and reads them, and the grammar asks for the extension only below that version. With
 * neither, the flags are left out.
 */
@SpirvExtension(
    name = NoIntegerWrapDecoration.NAME,
    summary = "The nsw and nuw flags before SPIR-V 1.4")
public final class NoIntegerWrapDecoration implements Extension {
  static final String NAME = "SPV_KHR_no_integer_wrap_decoration";
}
