package dev.jspirv.ir;

import dev.jspirv.ir.metadata.Metadata;
import java.util.List;

/** {@code !DIArgList}: the several values from which a debug expression computes a variable. */
public final class ArgList extends Metadata {
  private final List<ValueMetadata> values;

  public ArgList(IrModule module, List<ValueMetadata> values) {
    super(module.metadata());
    this.values = List.copyOf(values);
  }

  public List<ValueMetadata> values() {
    return values;
  }
}
