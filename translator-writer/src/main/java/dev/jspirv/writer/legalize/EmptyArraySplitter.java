package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.Type;
import java.util.List;

/**
 * Replaces arrays of no elements, which SPIR-V lacks, by empty structs. As a whole variable such an
 * array stays, since emission can give it one element there without moving anything.
 */
final class EmptyArraySplitter extends Splitter {
  EmptyArraySplitter(Target target) {
    super(target);
  }

  @Override
  boolean isLeaf(Type type) {
    return type instanceof ArrayType array && array.length() == 0;
  }

  @Override
  boolean standsAlone(Type type) {
    return isLeaf(type) && !changes(type.member(0));
  }

  @Override
  Type leafStorage(Type leaf) {
    return module.types().literalStruct(List.of(), false);
  }

  @Override
  Constant leafConstant(Constant constant) {
    return module.constants().zero(storage(constant.type()));
  }

  @Override
  List<Type> partTypes(Type leaf) {
    return List.of();
  }

  @Override
  Value[] constantParts(Constant constant) {
    return NO_PARTS;
  }

  @Override
  Value pack(Type leaf, Value[] parts) {
    return module.constants().zero(storage(leaf));
  }

  @Override
  Value[] unpack(Type leaf, Value packed) {
    return NO_PARTS;
  }

  @Override
  Value[] lower(Instruction at) {
    return switch (at.opcode()) {
      case LOAD, STORE, SELECT, FREEZE -> onPacked(at);
      default -> throw cannotLower(at);
    };
  }
}
