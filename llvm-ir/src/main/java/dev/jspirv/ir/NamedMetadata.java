package dev.jspirv.ir;

import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A module-level list of metadata nodes, such as {@code !opencl.ocl.version}. */
public final class NamedMetadata implements Iterable<MdNode> {
  private final String name;
  private final List<MdNode> nodes = new ArrayList<>();

  NamedMetadata(String name) {
    this.name = name;
  }

  /** The name without its {@code !}. */
  public String name() {
    return name;
  }

  public int size() {
    return nodes.size();
  }

  public MdNode get(int position) {
    return nodes.get(position).resolved();
  }

  public void set(int position, MdNode node) {
    nodes.set(position, node);
  }

  public void add(MdNode node) {
    nodes.add(node);
  }

  public void clear() {
    nodes.clear();
  }

  /** A copy of the nodes. */
  public List<MdNode> nodes() {
    List<MdNode> copy = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      copy.add(get(i));
    }
    return copy;
  }

  @Override
  public Iterator<MdNode> iterator() {
    return nodes().iterator();
  }
}
