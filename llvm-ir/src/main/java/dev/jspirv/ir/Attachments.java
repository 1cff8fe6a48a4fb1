package dev.jspirv.ir;

import dev.jspirv.ir.metadata.MdNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The metadata attached to an instruction or global: an immutable list of kinds and nodes. */
public final class Attachments {
  public static final Attachments NONE = new Attachments(new String[0], new MdNode[0]);

  private final String[] kinds;
  private final MdNode[] nodes;

  private Attachments(String[] kinds, MdNode[] nodes) {
    this.kinds = kinds;
    this.nodes = nodes;
  }

  public int size() {
    return kinds.length;
  }

  public boolean isEmpty() {
    return kinds.length == 0;
  }

  /** The kind without its {@code !}. */
  public String kind(int position) {
    return kinds[position];
  }

  public MdNode node(int position) {
    return nodes[position].resolved();
  }

  /** The first node of a kind, if there is one. */
  public @Nullable MdNode get(String kind) {
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i].equals(kind)) {
        return node(i);
      }
    }
    return null;
  }

  /** These attachments and one more. A global may have several of one kind. */
  public Attachments plus(String kind, MdNode node) {
    if (size() == Limits.ATTACHMENTS) {
      throw new IrException("more than " + Limits.ATTACHMENTS + " nodes are attached to one thing");
    }
    Attachments longer =
        new Attachments(Arrays.copyOf(kinds, size() + 1), Arrays.copyOf(nodes, size() + 1));
    longer.kinds[size()] = kind;
    longer.nodes[size()] = node;
    return longer;
  }

  /** These attachments with {@code node} as the only one of its kind. */
  public Attachments with(String kind, MdNode node) {
    return without(kind).plus(kind, node);
  }

  public Attachments without(String kind) {
    if (get(kind) == null) {
      return this;
    }
    String[] keptKinds = new String[size()];
    MdNode[] keptNodes = new MdNode[size()];
    int kept = 0;
    for (int i = 0; i < kinds.length; i++) {
      if (!kinds[i].equals(kind)) {
        keptKinds[kept] = kinds[i];
        keptNodes[kept++] = nodes[i];
      }
    }
    return new Attachments(Arrays.copyOf(keptKinds, kept), Arrays.copyOf(keptNodes, kept));
  }
}
