package dev.jspirv.ir.metadata;

/** A string in metadata, with one char for each byte. */
public final class MdString extends Metadata {
  private final String value;

  MdString(MetadataTable table, String value) {
    super(table);
    this.value = value;
  }

  public String value() {
    return value;
  }

  @Override
  public String toString() {
    return "!\"" + value + '"';
  }
}
