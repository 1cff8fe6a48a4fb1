package dev.jspirv.ir.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure of a derived type, by which it is interned. */
final class TypeKey {
  private final TypeKind kind;
  private final long number;
  private final Object first;
  private final Object rest;

  TypeKey(TypeKind kind, long number, Object first) {
    this(kind, number, first, List.of());
  }

  TypeKey(TypeKind kind, long number, Object first, Object rest) {
    this.kind = kind;
    this.number = number;
    this.first = first;
    this.rest = rest;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypeKey key
        && kind == key.kind
        && number == key.number
        && first.equals(key.first)
        && rest.equals(key.rest);
  }

  @Override
  public int hashCode() {
    return (first.hashCode() * 0x9E3779B1 + Long.hashCode(number)) * 0x85EBCA6B + rest.hashCode();
  }
}
