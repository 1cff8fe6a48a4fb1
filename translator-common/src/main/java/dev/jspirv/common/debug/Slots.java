package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.MdField;
import java.util.ArrayList;
import java.util.List;

/** The slots that a row of {@link DebugForm} has in one dialect, in the order of the operands. */
public final class Slots {
  private final Slot[] slots;

  Slots(Slot[] row, Dialect dialect) {
    List<Slot> present = new ArrayList<>();
    for (Slot slot : row) {
      if (slot.dialects().contains(dialect)) {
        present.add(slot);
      }
    }
    slots = present.toArray(new Slot[0]);
  }

  public int size() {
    return slots.length;
  }

  public Slot get(int index) {
    return slots[index];
  }

  /** The index of the first slot with a codec, or -1. */
  public int indexOf(Codec codec) {
    for (int i = 0; i < slots.length; i++) {
      if (slots[i].codec() == codec) {
        return i;
      }
    }
    return -1;
  }

  /** The index of the first slot that holds a field, or -1. */
  public int indexOf(MdField field) {
    for (int i = 0; i < slots.length; i++) {
      if (slots[i].field() == field) {
        return i;
      }
    }
    return -1;
  }
}
