package dev.jspirv.ir.metadata;

/** Anything that can be an operand of a metadata node. Equal means identical. */
public abstract class Metadata {
  private final int index;

  protected Metadata(MetadataTable table) {
    this.index = table.nextIndex();
  }

  /** Returns a number below {@link MetadataTable#count()} that no other metadata has. */
  public final int index() {
    return index;
  }

  /** Returns what took the place of a forward reference or a duplicate node, or else this. */
  public Metadata resolved() {
    return this;
  }
}
