package dev.jspirv.common.debug;

/** The DWARF tags that debug instructions stand for. */
public final class DwarfTags {
  public static final int ARRAY = 0x01;
  public static final int CLASS = 0x02;
  public static final int ENUMERATION = 0x04;
  public static final int IMPORTED_DECLARATION = 0x08;
  public static final int MEMBER = 0x0d;
  public static final int POINTER = 0x0f;
  public static final int REFERENCE = 0x10;
  public static final int STRUCTURE = 0x13;
  public static final int TYPEDEF = 0x16;
  public static final int UNION = 0x17;
  public static final int INHERITANCE = 0x1c;
  public static final int POINTER_TO_MEMBER = 0x1f;
  public static final int CONST = 0x26;
  public static final int VARIABLE = 0x34;
  public static final int VOLATILE = 0x35;
  public static final int RESTRICT = 0x37;
  public static final int IMPORTED_MODULE = 0x3a;
  public static final int UNSPECIFIED_TYPE = 0x3b;
  public static final int RVALUE_REFERENCE = 0x42;
  public static final int ATOMIC = 0x47;
  public static final int TEMPLATE_TEMPLATE_PARAMETER = 0x4106;
  public static final int TEMPLATE_PARAMETER_PACK = 0x4107;

  private DwarfTags() {}
}
