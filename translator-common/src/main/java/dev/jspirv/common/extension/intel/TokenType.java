package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** LLVM's token type. */
@SpirvExtension(name = TokenType.NAME, summary = "LLVM's token type")
public final class TokenType implements Extension {
  static final String NAME = "SPV_INTEL_token_type";
}
