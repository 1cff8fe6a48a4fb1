package dev.jspirv.ir.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A struct. A literal one is interned by its fields. An identified one is distinct from every other
 * type, may have a name, and is opaque until it is given a body.
 */
public final class StructType extends Type {
  private final boolean literal;
  private @Nullable String name;
  private List<Type> fields = List.of();
  private boolean packed;
  private boolean opaque = true;

  StructType(int index, boolean literal) {
    super(TypeKind.STRUCT, index);
    this.literal = literal;
  }

  public boolean isLiteral() {
    return literal;
  }

  /** The name without its {@code %}; null for a literal or numbered struct. */
  public @Nullable String name() {
    return name;
  }

  void setName(@Nullable String name) {
    this.name = name;
  }

  public List<Type> fields() {
    return fields;
  }

  public boolean isPacked() {
    return packed;
  }

  public boolean isOpaque() {
    return opaque;
  }

  /** Gives an opaque struct its fields. */
  public void setBody(List<Type> fields, boolean packed) {
    if (!opaque) {
      throw new IllegalStateException(this + " already has a body");
    }
    this.fields = List.copyOf(fields);
    this.packed = packed;
    this.opaque = false;
  }

  @Override
  public long memberCount() {
    return fields.size();
  }

  @Override
  public Type member(long position) {
    return fields.get(Math.toIntExact(position));
  }

  @Override
  public List<Type> parts() {
    return fields;
  }

  @Override
  public String toString() {
    if (!literal) {
      return name != null ? "%" + name : "%<unnamed struct>";
    }
    String body = fields.isEmpty() ? "{}" : "{ " + join(fields) + " }";
    return packed ? "<" + body + ">" : body;
  }
}
