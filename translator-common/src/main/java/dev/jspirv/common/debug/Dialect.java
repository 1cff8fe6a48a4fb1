package dev.jspirv.common.debug;

import dev.jspirv.common.TranslationOptions.DebugDialect;
import dev.jspirv.spirv.binary.ExtInstSet;
import org.jspecify.annotations.Nullable;

/** The extended instruction sets that carry debug information. */
public enum Dialect {
  LEGACY(ExtInstSet.SPIRV_DEBUG),
  OPENCL_100(ExtInstSet.OPENCL_DEBUG_100),
  SHADER_100(ExtInstSet.SHADER_DEBUG_100),
  SHADER_200(ExtInstSet.SHADER_DEBUG_200);

  private final ExtInstSet set;

  Dialect(ExtInstSet set) {
    this.set = set;
  }

  public static Dialect of(DebugDialect option) {
    return valueOf(option.name());
  }

  /** The dialect that an imported set is, if it is one. */
  public static @Nullable Dialect of(@Nullable ExtInstSet set) {
    for (Dialect dialect : values()) {
      if (dialect.set == set) {
        return dialect;
      }
    }
    return null;
  }

  public ExtInstSet set() {
    return set;
  }

  /** Whether every operand is an id, and none may refer to a later instruction. */
  public boolean isNonSemantic() {
    return this == SHADER_100 || this == SHADER_200;
  }
}
