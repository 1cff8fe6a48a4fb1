package dev.jspirv.ir;

/** The sizes past which input is refused. Each is far above what compilers emit. */
public final class Limits {
  /** How deeply types, constants and inline metadata may nest. */
  public static final int NESTING = 1000;

  /** The most members that a constant may expand to, one by one. */
  public static final int CONSTANT_MEMBERS = 1 << 26;

  /** The most nodes that one instruction or global may have attached. */
  public static final int ATTACHMENTS = 1 << 13;

  private Limits() {}
}
