package dev.jspirv.ir.metadata;

import java.util.ArrayList;
import java.util.List;

/** The masks in the {@code flags} and {@code spFlags} fields. */
public final class DebugFlags {
  public static final long PRIVATE = 1;
  public static final long PROTECTED = 2;
  public static final long PUBLIC = 3;
  public static final long ACCESSIBILITY = 3;
  public static final long FORWARD_DECLARATION = 1 << 2;
  public static final long VIRTUAL = 1 << 5;
  public static final long ARTIFICIAL = 1 << 6;
  public static final long EXPLICIT = 1 << 7;
  public static final long PROTOTYPED = 1 << 8;
  public static final long OBJECT_POINTER = 1 << 10;
  public static final long VECTOR = 1 << 11;
  public static final long STATIC_MEMBER = 1 << 12;
  public static final long LVALUE_REFERENCE = 1 << 13;
  public static final long RVALUE_REFERENCE = 1 << 14;
  public static final long BIT_FIELD = 1 << 19;
  public static final long TYPE_PASS_BY_VALUE = 1 << 22;
  public static final long TYPE_PASS_BY_REFERENCE = 1 << 23;
  public static final long ENUM_CLASS = 1 << 24;

  public static final long SP_VIRTUALITY = 3;
  public static final long SP_LOCAL_TO_UNIT = 1 << 2;
  public static final long SP_DEFINITION = 1 << 3;
  public static final long SP_OPTIMIZED = 1 << 4;
  public static final long SP_MAIN_SUBPROGRAM = 1 << 8;

  private static final long INHERITANCE = 3 << 16;
  private static final long INDIRECT_VIRTUAL_BASE = FORWARD_DECLARATION | VIRTUAL;

  private DebugFlags() {}

  /**
   * Returns the parts of a mask as LLVM prints them between bars: names, then a number for any bits
   * that have none.
   */
  public static List<String> split(DwarfNames names, long flags) {
    List<String> parts = new ArrayList<>();
    long rest = flags;
    if (names == DwarfNames.FLAG) {
      rest = take(names, rest, rest & ACCESSIBILITY, parts);
      rest = take(names, rest, rest & INHERITANCE, parts);
      rest = take(names, rest, INDIRECT_VIRTUAL_BASE, parts);
    }
    for (long bits = rest; bits != 0; bits &= bits - 1) {
      rest = take(names, rest, Long.lowestOneBit(bits), parts);
    }
    if (rest != 0 || parts.isEmpty()) {
      parts.add(Long.toString(rest));
    }
    return parts;
  }

  private static long take(DwarfNames names, long flags, long part, List<String> parts) {
    String name = part != 0 && (flags & part) == part ? names.name(part) : null;
    if (name == null) {
      return flags;
    }
    parts.add(name);
    return flags & ~part;
  }
}
