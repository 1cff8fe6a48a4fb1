package dev.jspirv.spirv.grammar;

import org.jspecify.annotations.Nullable;

/** One bit of a mask operand, or the name of its empty value. */
public final class MaskBit implements Enumerant {
  private final String name;
  private final int value;
  private final String row;
  private @Nullable Facts facts;

  public MaskBit(String name, int value, String row) {
    this.name = name;
    this.value = value;
    this.row = row;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public String row() {
    return row;
  }

  @Override
  public Facts facts() {
    Facts known = facts;
    if (known == null) {
      known = new Facts(name, row);
      facts = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return name;
  }
}
