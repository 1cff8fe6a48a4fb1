package dev.jspirv.common.builtin;

import org.jspecify.annotations.Nullable;

/** How an extension adds builtins. */
public interface BuiltinHooks {
  /**
   * The extension's OpenCL C builtins, which are tried before the core's, and its own spellings of
   * {@code __spirv_*} declarations. A {@code __spirv_*} call with the standard spelling needs none.
   */
  default @Nullable BuiltinFamily builtins() {
    return null;
  }
}
