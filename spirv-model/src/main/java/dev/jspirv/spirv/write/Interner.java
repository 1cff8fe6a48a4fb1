package dev.jspirv.spirv.write;

import dev.jspirv.spirv.generated.Op;

/** A hash set of instructions that compares their words in place, ignoring the result. */
final class Interner {
  private final Arena arena;

  /** Open addressing; a slot is a hash above a handle, or 0. */
  private long[] slots = new long[256];

  private int size;

  Interner(Arena arena) {
    this.arena = arena;
  }

  static int hash(Op op, int[] body, int length) {
    int result = op.facts().resultIndex();
    long hash = op.value();
    for (int i = 0; i < length; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ (i == result ? 0 : body[i])) * 0x9e3779b97f4a7c15L;
    }
    return (int) (hash >>> 32);
  }

  /** Returns the handle of an equal instruction, or 0. */
  int find(int hash, Op op, int[] body, int length) {
    int mask = slots.length - 1;
    for (int i = hash & mask; slots[i] != 0; i = (i + 1) & mask) {
      int handle = (int) slots[i];
      if ((int) (slots[i] >>> 32) == hash && matches(handle, op, body, length)) {
        return handle;
      }
    }
    return 0;
  }

  void add(int hash, int handle) {
    if (++size * 2 > slots.length) {
      long[] old = slots;
      slots = new long[old.length * 2];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    place((long) hash << 32 | handle);
  }

  private void place(long slot) {
    int mask = slots.length - 1;
    int i = (int) (slot >>> 32) & mask;
    while (slots[i] != 0) {
      i = (i + 1) & mask;
    }
    slots[i] = slot;
  }

  private boolean matches(int handle, Op op, int[] body, int length) {
    if (arena.op(handle) != op || arena.length(handle) != length) {
      return false;
    }
    int result = op.facts().resultIndex();
    int[] words = arena.words(handle);
    for (int i = 0; i < length; i++) {
      if (i != result && words[Arena.body(handle) + i] != body[i]) {
        return false;
      }
    }
    return true;
  }
}
