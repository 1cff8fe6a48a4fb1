package dev.jspirv.common.mapping;

import dev.jspirv.ir.type.Type;

/** Which widths and lengths kernels have without any extension. */
public final class CoreTypes {
  private CoreTypes() {}

  /** Whether OpenCL has integers this wide. */
  public static boolean hasWidth(int bits) {
    return bits == 8 || bits == 16 || bits == 32 || bits == 64;
  }

  /** Whether OpenCL has vectors this long. */
  public static boolean hasLength(long lanes) {
    return (lanes >= 2 && lanes <= 4) || lanes == 8 || lanes == 16;
  }

  /** Whether a type is a scalar integer that is neither OpenCL's nor a boolean. */
  public static boolean isOddInteger(Type type) {
    return type.isInteger() && type.bits() != 1 && !hasWidth(type.bits());
  }

  /** Whether a type is a vector of a length that OpenCL lacks. */
  public static boolean isOddVector(Type type) {
    return type.isVector() && !hasLength(type.memberCount());
  }
}
