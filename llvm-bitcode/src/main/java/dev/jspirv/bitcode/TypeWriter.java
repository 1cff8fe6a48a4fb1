package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Abbreviation;
import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers types as they are first used, each after its parts, and writes the type block. */
final class TypeWriter {
  private final TypeTable table;
  private final List<Type> numbered = new ArrayList<>();

  /** By index: the type's number plus 1, or 0. */
  private int[] ids = {};

  TypeWriter(TypeTable table) {
    this.table = table;
  }

  int id(Type type) {
    int id = type.index() < ids.length ? ids[type.index()] : 0;
    return (id != 0 ? id : number(type)) - 1;
  }

  private int number(Type type) {
    for (Type part : type.parts()) {
      id(part);
    }
    if (type.index() >= ids.length) {
      ids = Arrays.copyOf(ids, table.count());
    }
    numbered.add(type);
    ids[type.index()] = numbered.size();
    return numbered.size();
  }

  void writeBlock(BitstreamWriter out) {
    out.enterBlock(BlockId.TYPES, WriteContext.ID_WIDTH);
    Layout nameLayout = out.define(Abbreviation.of(TypeCode.NAME).array().fixed(Byte.SIZE));
    out.operands().add(numbered.size());
    out.emit(TypeCode.COUNT);
    for (Type type : numbered) {
      String name =
          type instanceof TargetType target
              ? target.name()
              : type instanceof StructType struct ? struct.name() : null;
      if (name != null) {
        out.operands().add(name);
        out.emit(nameLayout);
      }
      out.emit(describe(type, out.operands()));
    }
    out.exitBlock();
  }

  /** Adds the operands of a type's record, and returns its code. */
  private int describe(Type type, Operands operands) {
    switch (type.kind()) {
      case INTEGER -> {
        operands.add(type.bits());
        return TypeCode.INTEGER;
      }
      case POINTER -> {
        operands.add(((PointerType) type).addressSpace());
        return TypeCode.POINTER;
      }
      case ARRAY -> {
        addParts(type, operands.add(type.memberCount()));
        return TypeCode.ARRAY;
      }
      case VECTOR -> {
        addParts(type, operands.add(type.memberCount()));
        operands.add(((VectorType) type).isScalable());
        return TypeCode.VECTOR;
      }
      case FUNCTION -> {
        addParts(type, operands.add(((FunctionType) type).isVariadic()));
        return TypeCode.FUNCTION;
      }
      case STRUCT -> {
        StructType struct = (StructType) type;
        addParts(type, operands.add(struct.isPacked()));
        if (struct.isLiteral()) {
          return TypeCode.LITERAL_STRUCT;
        }
        return struct.isOpaque() ? TypeCode.OPAQUE : TypeCode.IDENTIFIED_STRUCT;
      }
      case TARGET -> {
        addParts(type, operands.add(type.parts().size()));
        for (int integer : ((TargetType) type).integerParameters()) {
          operands.add(Integer.toUnsignedLong(integer));
        }
        return TypeCode.TARGET;
      }
      case TYPED_POINTER -> throw new IllegalStateException("a value has the type " + type);
      default -> {
        return PropertyCodec.code(type.kind());
      }
    }
  }

  private void addParts(Type type, Operands operands) {
    for (Type part : type.parts()) {
      operands.add(id(part));
    }
  }
}
