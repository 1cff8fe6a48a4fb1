package dev.jspirv.ir;

import dev.jspirv.ir.metadata.Metadata;

/** Metadata passed as an argument of an intrinsic. */
public final class MetadataValue extends Value {
  private final Metadata metadata;

  public MetadataValue(IrModule module, Metadata metadata) {
    super(module, ValueKind.METADATA, module.types().metadata());
    this.metadata = metadata;
  }

  public Metadata metadata() {
    return metadata.resolved();
  }
}
