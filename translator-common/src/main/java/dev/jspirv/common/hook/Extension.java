package dev.jspirv.common.hook;

import dev.jspirv.common.Translation;
import dev.jspirv.common.builtin.BuiltinHooks;

/**
 * Everything that one SPIR-V extension adds to translation, in both directions.
 *
 * <p>An implementation is a public class annotated with {@link SpirvExtension}. Each translation
 * makes its own instance, which may therefore keep state.
 */
public interface Extension
    extends BuiltinHooks, NativeForms, WriterHooks, MappingRows, ReaderHooks {
  /** Rewrites the extension's own LLVM spellings as SPIR-V friendly IR, before writing. */
  default void lower(Translation translation) {}

  /** Rewrites what legalization has left or made, just before it is written. */
  default void finishLowering(Translation translation) {}

  /** Rewrites SPIR-V friendly IR in the extension's own LLVM spellings, after reading. */
  default void raise(Translation translation) {}
}
