package dev.jspirv.ir.attribute;

/** The number in a {@code memory(...)} attribute: two bits of access for each kind of location. */
public final class MemoryEffects {
  public static final int NONE = 0;
  public static final int READ = 1;
  public static final int WRITE = 2;
  public static final int READ_WRITE = READ | WRITE;

  /** The kinds of memory that an attribute tells apart, in print order. */
  public enum Location {
    ARGUMENT("argmem", 0),
    INACCESSIBLE("inaccessiblemem", 2),
    ERRNO("errnomem", 4),
    /** Whatever has no name of its own. Text gives its access first, as the default. */
    OTHER("", 6),
    TARGET_0("target_mem0", 8),
    TARGET_1("target_mem1", 10);

    private final String keyword;
    private final int shift;

    Location(String keyword, int shift) {
      this.keyword = keyword;
      this.shift = shift;
    }

    public String keyword() {
      return keyword;
    }
  }

  private static final long READ_EVERYWHERE = 0b01_01_01_01_01_01;

  private MemoryEffects() {}

  /** Returns the effects of one access to every location. */
  public static long everywhere(int access) {
    return READ_EVERYWHERE * access;
  }

  /** Returns the effects of an access to one location, and none to the others. */
  public static long only(Location location, int access) {
    return (long) access << location.shift;
  }

  public static long with(long effects, Location location, int access) {
    return (effects & ~only(location, READ_WRITE)) | only(location, access);
  }

  public static int access(long effects, Location location) {
    return (int) (effects >>> location.shift) & READ_WRITE;
  }

  /** Returns the union of the accesses to all locations. */
  public static int access(long effects) {
    return ((effects & everywhere(READ)) == 0 ? NONE : READ)
        | ((effects & everywhere(WRITE)) == 0 ? NONE : WRITE);
  }

  /** Returns the effects that a function's attributes allow. */
  public static long of(AttributeSet function) {
    return function.integer(AttributeKind.MEMORY, everywhere(READ_WRITE));
  }

  public static Attribute attribute(long effects) {
    return Attribute.of(AttributeKind.MEMORY, effects);
  }
}
