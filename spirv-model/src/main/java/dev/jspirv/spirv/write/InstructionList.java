package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.IntList;

/** The handles of a section's or a block's instructions, in order. */
public final class InstructionList {
  private IntList handles;

  public InstructionList() {
    handles = new IntList();
  }

  /** An empty list that takes over the grown storage of another, which keeps just what it needs. */
  InstructionList(InstructionList donor) {
    handles = donor.handles;
    donor.handles = handles.copy();
    handles.clear();
  }

  public int size() {
    return handles.size();
  }

  public boolean isEmpty() {
    return handles.isEmpty();
  }

  public int handle(int index) {
    return handles.get(index);
  }

  public void add(int handle) {
    handles.add(handle);
  }

  /** Takes out the last instruction and returns its handle. */
  public int removeLast() {
    return handles.removeLast();
  }
}
