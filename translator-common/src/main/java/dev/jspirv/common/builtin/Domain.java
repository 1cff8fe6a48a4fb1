package dev.jspirv.common.builtin;

import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;

/** What a call's first argument is, or points to. Vectors count as their elements. */
public enum Domain implements Condition {
  INTEGER,
  SIGNED,
  UNSIGNED,
  FLOAT,
  IMAGE;

  @Override
  public boolean holds(CallSite site) {
    if (site.argumentCount() == 0) {
      return false;
    }
    Type type = site.type(0);
    Type scalar = (type instanceof TypedPointerType pointer ? pointer.pointee() : type).scalar();
    return switch (this) {
      case INTEGER -> scalar.isInteger();
      case SIGNED -> scalar.isInteger() && !site.isUnsigned(0);
      case UNSIGNED -> scalar.isInteger() && site.isUnsigned(0);
      case FLOAT -> scalar.isFloatingPoint();
      case IMAGE -> ImageType.of(type) != null;
    };
  }
}
