package dev.jspirv.common.hook;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Instruction;
import java.util.List;

/**
 * What an extension can state directly, and legalization must therefore leave as it is. An
 * extension answers true only if the options enable it.
 */
public interface NativeForms {
  /** Asked of the widths other than 1, 8, 16, 32 and 64. */
  default boolean hasInteger(int bits, TranslationOptions options) {
    return false;
  }

  /** Asked of the lengths other than 2, 3, 4, 8 and 16. */
  default boolean hasVectorLength(int lanes, TranslationOptions options) {
    return false;
  }

  default boolean hasPointerVectors(TranslationOptions options) {
    return false;
  }

  /** Asked of calls of intrinsics, and of each atomic access that devices lack. */
  default boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return false;
  }

  /** Asked of aliases, variables in address space 0, and lists of constructors and destructors. */
  default boolean hasGlobal(GlobalValue global, TranslationOptions options) {
    return false;
  }

  static boolean anyHasGlobal(
      List<? extends NativeForms> extensions, GlobalValue global, TranslationOptions options) {
    for (NativeForms extension : extensions) {
      if (extension.hasGlobal(global, options)) {
        return true;
      }
    }
    return false;
  }
}
