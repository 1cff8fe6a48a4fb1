package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** Adds the values, blocks and types that an instruction's record refers to. */
final class OperandWriter {
  private final Operands operands;
  private final ValueNumbering values;
  private final MetadataNumbering metadata;
  private final TypeWriter types;

  /** The number that the next value will get, from which operands are counted back. */
  int nextId;

  OperandWriter(WriteContext context) {
    this.operands = context.out.operands();
    this.values = context.values;
    this.metadata = context.metadata;
    this.types = context.types;
  }

  void addType(Type type) {
    operands.add(types.id(type));
  }

  void addBlock(Value block) {
    operands.add(((BasicBlock) block).number());
  }

  /** Adds a value whose type follows from the instruction. */
  void add(Value value) {
    addDistance(values.id(value));
  }

  private void addDistance(int id) {
    operands.add(Integer.toUnsignedLong(nextId - id));
  }

  /** Adds a value, and then its type if it is not defined yet. */
  void addTyped(Value value) {
    int id = values.id(value);
    addDistance(id);
    if (id >= nextId) {
      addType(value.type());
    }
  }

  /** Adds an instruction's operands from a position on, as {@link #addTyped(Value)} does. */
  void addTyped(Instruction instruction, int first) {
    for (int i = first; i < instruction.operandCount(); i++) {
      addTyped(instruction.operand(i));
    }
  }

  /** Adds a value by a signed distance, as a phi does. */
  void addSigned(Value value) {
    operands.addSigned(nextId - values.id(value));
  }

  /** Adds a value by its number, not by its distance. */
  void addAbsolute(Value value) {
    operands.add(values.id(value));
  }

  /** Adds an argument of a call, which can also be a block or metadata. */
  void addArgument(Value value) {
    switch (value.kind()) {
      case BLOCK -> addBlock(value);
      case METADATA -> addDistance(metadata.id(((MetadataValue) value).metadata()));
      default -> add(value);
    }
  }
}
