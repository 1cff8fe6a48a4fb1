package dev.jspirv.ir;

import java.util.Locale;

/** A group of globals that a linker keeps or drops together. */
public final class Comdat {
  /** Which of several groups of one name a linker keeps, in the order of the bitcode codes. */
  public enum Selection {
    ANY,
    EXACTMATCH,
    LARGEST,
    NODEDUPLICATE,
    SAMESIZE;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final String name;
  private Selection selection = Selection.ANY;

  Comdat(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public Selection selection() {
    return selection;
  }

  public void setSelection(Selection selection) {
    this.selection = selection;
  }
}
