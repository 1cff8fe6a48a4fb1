package dev.jspirv.common.mapping;

import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Linkage;
import dev.jspirv.spirv.generated.LinkageType;
import org.jspecify.annotations.Nullable;

/** Pairs LLVM's linkage with the {@code LinkageAttributes} decoration. */
public final class Linkages {
  private Linkages() {}

  /** How a global is linked, or null if it is not visible outside its module. */
  public static @Nullable LinkageType of(GlobalValue global) {
    if (global.isDeclaration() || global.linkage() == Linkage.AVAILABLE_EXTERNALLY) {
      return LinkageType.Import;
    } else if (global.hasLocalLinkage()) {
      return null;
    }
    return switch (global.linkage()) {
      case LINKONCE_ODR -> LinkageType.LinkOnceODR;
      case WEAK, WEAK_ODR, LINKONCE -> LinkageType.WeakAMD;
      default -> LinkageType.Export;
    };
  }

  /**
   * The linkage of a global with this decoration, or with none.
   *
   * @param hasContent whether it has a body or an initializer
   */
  public static Linkage toLlvm(@Nullable LinkageType type, boolean isVariable, boolean hasContent) {
    if (type == null) {
      return Linkage.INTERNAL;
    }
    return switch (type) {
      case Import -> hasContent ? Linkage.AVAILABLE_EXTERNALLY : Linkage.EXTERNAL;
      case Export -> isVariable && !hasContent ? Linkage.COMMON : Linkage.EXTERNAL;
      case LinkOnceODR -> Linkage.LINKONCE_ODR;
      default -> Linkage.WEAK;
    };
  }
}
