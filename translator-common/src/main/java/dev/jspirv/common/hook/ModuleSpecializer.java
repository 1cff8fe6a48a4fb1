package dev.jspirv.common.hook;

import dev.jspirv.common.TranslationOptions;

/** An {@link Extension} that lets a module hold alternatives, which are settled before reading. */
public interface ModuleSpecializer {
  /** Returns the words of the module that the options choose. */
  int[] specialize(int[] words, TranslationOptions options);
}
