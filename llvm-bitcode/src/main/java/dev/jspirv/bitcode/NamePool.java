package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import org.jspecify.annotations.Nullable;

/** The names of local values. Functions use much the same ones, and share their strings. */
final class NamePool {
  private static final class Entry {
    final String name;
    final int hash;

    /** The last function that gave this name to a value. */
    int user;

    Entry(String name, int hash) {
      this.name = name;
      this.hash = hash;
    }
  }

  /**
   * A larger pool leaves the processor's cache, which costs more than the strings that it saves.
   */
  private static final int MOST_KEPT = 4096;

  /** Open addressing, at most half full. */
  private @Nullable Entry[] entries = new Entry[256];

  private int size;
  private int function;

  void startFunction() {
    function++;
    if (size > MOST_KEPT) {
      entries = new Entry[4 * MOST_KEPT];
      size = 0;
    }
  }

  /** Takes the rest of a record as a name, which the current function must not have used yet. */
  String claim(Operands record) {
    int hash = record.hashOfRest();
    int slot = home(hash);
    Entry entry;
    while ((entry = entries[slot]) != null && !(entry.hash == hash && record.restIs(entry.name))) {
      slot = (slot + 1) & (entries.length - 1);
    }
    if (entry == null) {
      entry = new Entry(ReadContext.checkName(record.restAsString()), hash);
      add(slot, entry);
    } else if (entry.user == function) {
      throw new MalformedBitcodeException("invalid local name " + entry.name);
    }
    entry.user = function;
    return entry.name;
  }

  private void add(int slot, Entry entry) {
    entries[slot] = entry;
    if (++size > entries.length / 2) {
      grow();
    }
  }

  private void grow() {
    @Nullable Entry[] old = entries;
    entries = new Entry[2 * old.length];
    for (Entry entry : old) {
      if (entry != null) {
        int slot = home(entry.hash);
        while (entries[slot] != null) {
          slot = (slot + 1) & (entries.length - 1);
        }
        entries[slot] = entry;
      }
    }
  }

  private int home(int hash) {
    return hash & (entries.length - 1);
  }
}
