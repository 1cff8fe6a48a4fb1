package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** An {@code alias} or, by its {@linkplain #kind() kind}, an {@code ifunc}. */
public final class GlobalAlias extends GlobalValue implements Annotated {
  private final Type valueType;
  private @Nullable Constant target;
  private Attachments attachments = Attachments.NONE;

  GlobalAlias(IrModule module, ValueKind kind, Type valueType, int addressSpace) {
    super(module, kind, addressSpace);
    this.valueType = valueType;
  }

  /** The aliasee, or an ifunc's resolver. */
  public Constant target() {
    return (Constant) requireNonNull(target).current();
  }

  public void setTarget(Constant target) {
    this.target = target;
  }

  @Override
  public Type valueType() {
    return valueType;
  }

  @Override
  public boolean isDeclaration() {
    return false;
  }

  @Override
  public Attachments attachments() {
    return attachments;
  }

  @Override
  public void setAttachments(Attachments attachments) {
    this.attachments = attachments;
  }
}
