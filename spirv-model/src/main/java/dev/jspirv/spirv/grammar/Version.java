package dev.jspirv.spirv.grammar;

import org.jspecify.annotations.Nullable;

/** The versions of SPIR-V, oldest first. */
public enum Version {
  V1_0(0),
  V1_1(1),
  V1_2(2),
  V1_3(3),
  V1_4(4),
  V1_5(5),
  V1_6(6);

  public static final Version LATEST = V1_6;

  private final int minor;

  Version(int minor) {
    this.minor = minor;
  }

  /** Returns the version that a header word stands for, if there is one. */
  public static @Nullable Version fromWord(int word) {
    for (Version version : values()) {
      if (version.word() == word) {
        return version;
      }
    }
    return null;
  }

  /** Returns the version spelled as in {@code 1.4}, if there is one. */
  public static @Nullable Version parse(String text) {
    for (Version version : values()) {
      if (version.toString().equals(text)) {
        return version;
      }
    }
    return null;
  }

  /** The version as a module's header encodes it. */
  public int word() {
    return 1 << 16 | minor << 8;
  }

  public boolean isAtLeast(Version other) {
    return minor >= other.minor;
  }

  @Override
  public String toString() {
    return "1." + minor;
  }
}
