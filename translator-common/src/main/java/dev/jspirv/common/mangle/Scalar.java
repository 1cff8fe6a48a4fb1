package dev.jspirv.common.mangle;

import org.jspecify.annotations.Nullable;

/** The types that Itanium spells with a fixed code, and never abbreviates. */
public enum Scalar implements CType {
  VOID("v", "void", 0),
  BOOL("b", "bool", 1),
  CHAR("c", "char", 8),
  UCHAR("h", "uchar", 8),
  SHORT("s", "short", 16),
  USHORT("t", "ushort", 16),
  INT("i", "int", 32),
  UINT("j", "uint", 32),
  LONG("l", "long", 64),
  ULONG("m", "ulong", 64),
  HALF("Dh", "half", 16),
  BFLOAT("DF16b", "DF16b", 16),
  FLOAT("f", "float", 32),
  DOUBLE("d", "double", 64),
  /** A type that has no OpenCL counterpart, or the {@code ...} of a variadic function. */
  OTHER("z", "other", 0);

  private final String code;
  private final String spelling;
  private final int bits;

  Scalar(String code, String spelling, int bits) {
    this.code = code;
    this.spelling = spelling;
    this.bits = bits;
  }

  /** The signed integer of a width, if OpenCL has one. */
  public static @Nullable Scalar integer(int bits) {
    return switch (bits) {
      case 1 -> BOOL;
      case 8 -> CHAR;
      case 16 -> SHORT;
      case 32 -> INT;
      case 64 -> LONG;
      default -> null;
    };
  }

  String code() {
    return code;
  }

  /** The name in {@code convert_uint} or in a postfix such as {@code _Ruint}. */
  public String spelling() {
    return spelling;
  }

  public int bits() {
    return bits;
  }

  @Override
  public Scalar unsigned() {
    return switch (this) {
      case CHAR -> UCHAR;
      case SHORT -> USHORT;
      case INT -> UINT;
      case LONG -> ULONG;
      default -> this;
    };
  }

  @Override
  public boolean isUnsigned() {
    return this == UCHAR || this == USHORT || this == UINT || this == ULONG;
  }
}
