package dev.jspirv.ir;

import org.jspecify.annotations.Nullable;

/** A global that has storage of its own: a function or a variable. */
public abstract sealed class GlobalObject extends GlobalValue implements Annotated
    permits Function, GlobalVariable {
  private Attachments attachments = Attachments.NONE;
  private long alignment;
  private @Nullable String section;
  private @Nullable Comdat comdat;

  GlobalObject(IrModule module, ValueKind kind, int addressSpace) {
    super(module, kind, addressSpace);
  }

  @Override
  public final Attachments attachments() {
    return attachments;
  }

  @Override
  public final void setAttachments(Attachments attachments) {
    this.attachments = attachments;
  }

  /** The alignment in bytes, or 0 if none is stated. */
  public long alignment() {
    return alignment;
  }

  public void setAlignment(long alignment) {
    this.alignment = alignment;
  }

  public @Nullable String section() {
    return section;
  }

  public void setSection(@Nullable String section) {
    this.section = section;
  }

  public @Nullable Comdat comdat() {
    return comdat;
  }

  public void setComdat(@Nullable Comdat comdat) {
    this.comdat = comdat;
  }

  /** Takes another global's linkage, placement and metadata. */
  public final void copyProperties(GlobalObject other) {
    copyLinking(other);
    attachments = other.attachments;
    alignment = other.alignment;
    section = other.section;
    comdat = other.comdat;
  }
}
