package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.util.List;

/**
 * A device aligns each number and vector to its size. Where the module's data layout asks for less,
 * the structs that hold one become packed, so that their members stay where the module has them.
 */
final class StructPadding extends Splitter {
  StructPadding(Target target) {
    super(target);
  }

  static boolean isNeeded(Target target) {
    for (Type type : target.module().types().all()) {
      if (isUnderaligned(target.module().dataLayout(), type)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isUnderaligned(DataLayout layout, Type type) {
    return CoreTypes.hasWidth(type.scalar().bits())
        && layout.abiAlignment(type) < layout.allocSize(type);
  }

  @Override
  boolean isRealigned(Type field) {
    Type element = field;
    while (element instanceof ArrayType array) {
      element = array.element();
    }
    return isUnderaligned(layout, element) || super.isRealigned(field);
  }

  /** What is left are the pairs that {@code cmpxchg} and intrinsics give, whose types are fixed. */
  @Override
  Value[] lower(Instruction at) {
    for (Value operand : at.operands()) {
      if (changes(operand.type())) {
        throw cannotLower(at);
      }
    }
    Type type = at.type();
    Value original = code.copyOf(at, type, at.operands());
    Value padded = module.constants().poison(storage(type));
    for (int i = 0; i < type.memberCount(); i++) {
      if (changes(type.member(i))) {
        throw cannotLower(at);
      }
      padded = code.insertValue(padded, code.extractValue(original, i), position(type, i));
    }
    return new Value[] {padded};
  }

  // No type is a leaf, so each value is its own only part.

  @Override
  boolean isLeaf(Type type) {
    return false;
  }

  @Override
  Type leafStorage(Type leaf) {
    return leaf;
  }

  @Override
  Constant leafConstant(Constant constant) {
    return constant;
  }

  @Override
  List<Type> partTypes(Type leaf) {
    return List.of(leaf);
  }

  @Override
  Value[] constantParts(Constant constant) {
    return new Value[] {constant};
  }

  @Override
  Value pack(Type leaf, Value[] parts) {
    return parts[0];
  }

  @Override
  Value[] unpack(Type leaf, Value packed) {
    return new Value[] {packed};
  }
}
