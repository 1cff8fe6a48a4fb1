package dev.jspirv.ir;

import dev.jspirv.ir.metadata.MdNode;
import org.jspecify.annotations.Nullable;

/** An instruction or a global, to which metadata can be attached. */
public interface Annotated {
  Attachments attachments();

  void setAttachments(Attachments attachments);

  /** The attached node of a kind, which is named without its {@code !}. */
  default @Nullable MdNode metadata(String kind) {
    return attachments().get(kind);
  }

  /** Replaces the attached nodes of a kind, or removes them if {@code node} is null. */
  default void setMetadata(String kind, @Nullable MdNode node) {
    setAttachments(node == null ? attachments().without(kind) : attachments().with(kind, node));
  }
}
