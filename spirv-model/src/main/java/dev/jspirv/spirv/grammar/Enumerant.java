package dev.jspirv.spirv.grammar;

/** A row of the grammar: an instruction, a value of an operand, or a bit of a mask. */
public interface Enumerant {
  /** The name of the Java constant. */
  String name();

  /** The number that encodes this row in a module. */
  int value();

  Facts facts();

  /** The facts, still encoded. */
  String row();
}
