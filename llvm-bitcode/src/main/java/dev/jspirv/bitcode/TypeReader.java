package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.DeclaredTypes;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.IntegerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the type block and looks up its types. With typed pointers each entry has two forms: the
 * real one, whose pointers are opaque, and the declared one, which is kept as a hint.
 */
final class TypeReader {
  private final BitstreamReader in;
  private final Operands operands;
  private final TypeTable table;
  private final DeclaredTypes hints;
  private @Nullable Type[] real = {};
  private @Nullable Type[] declared = {};
  private int count;
  private boolean hasTypedPointers;
  private String pendingName = "";

  TypeReader(BitstreamReader in, IrModule module) {
    this.in = in;
    this.operands = in.operands();
    this.table = module.types();
    this.hints = module.declaredTypes();
  }

  Type get(long id) {
    return OperatorCodec.lookUp(real, id, "type");
  }

  /** Takes a type from the current record. */
  Type next() {
    return get(operands.next());
  }

  FunctionType signature(long id) {
    return asSignature(get(id));
  }

  /** Returns the signature that a typed pointer points to. */
  FunctionType pointeeSignature(long id) {
    Type pointer = declared(id);
    return asSignature(
        pointer instanceof TypedPointerType typed ? hints.erase(typed.pointee()) : pointer);
  }

  private static FunctionType asSignature(Type type) {
    if (type instanceof FunctionType signature) {
      return signature;
    }
    throw new MalformedBitcodeException("a function type is needed");
  }

  /** Notes what a function, variable or {@code alloca} was declared to hold. */
  void hint(Value pointer, long id) {
    if (hasTypedPointers) {
      hints.note(pointer, declared(id));
    }
  }

  private Type declared(long id) {
    return OperatorCodec.lookUp(declared, id, "type");
  }

  void readBlock() {
    int capacity = in.blockCapacity();
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code == TypeCode.COUNT && real.length == 0) {
        real = new Type[operands.nextBelow(capacity, "number of types")];
        declared = new Type[real.length];
      } else if (code == TypeCode.NAME) {
        pendingName = ReadContext.checkName(operands.restAsString());
      } else {
        define(code, Operands.below(count, real.length, "number of types"));
        count++;
      }
    }
    if (count != real.length) {
      throw new MalformedBitcodeException("the type block has too few types");
    }
    int[] depths = new int[table.count()];
    for (int id = 0; id < count; id++) {
      depth(declared(id), depths, 0);
    }
  }

  private void define(int code, int id) {
    if (code == TypeCode.IDENTIFIED_STRUCT || code == TypeCode.OPAQUE) {
      StructType struct = (StructType) part(id);
      table.rename(struct, pendingName);
      if (code != TypeCode.OPAQUE) {
        boolean packed = operands.next() != 0;
        struct.setBody(hasTypedPointers ? hints.erase(members()) : members(), packed);
      }
    } else {
      Type type = build(code);
      if (declared[id] != null) {
        throw new MalformedBitcodeException("only a named struct can be used before it is defined");
      }
      declared[id] = type;
      real[id] = hasTypedPointers ? hints.erase(type) : type;
    }
    pendingName = "";
  }

  private Type build(int code) {
    return switch (code) {
      case TypeCode.INTEGER ->
          table.integer(
              Operands.below(operands.next() - 1, IntegerType.MAX_BITS, "integer width") + 1);
      case TypeCode.POINTER -> table.pointer(PropertyCodec.addressSpace(operands.next()));
      case TypeCode.TYPED_POINTER -> {
        hasTypedPointers = true;
        Type pointee = part(operands.next());
        yield table.typedPointer(pointee, PropertyCodec.addressSpace(operands.nextOr(0)));
      }
      case TypeCode.ARRAY -> {
        long length = operands.next();
        yield table.array(member(), length);
      }
      case TypeCode.VECTOR -> vector();
      case TypeCode.LITERAL_STRUCT -> {
        boolean packed = operands.next() != 0;
        yield table.literalStruct(members(), packed);
      }
      case TypeCode.FUNCTION -> function();
      case TypeCode.TARGET -> target();
      case TypeCode.X86_MMX -> table.vector(table.i64(), 1);
      default -> table.primitive(PropertyCodec.primitive(code));
    };
  }

  private Type vector() {
    int length = operands.nextBelow(Integer.MAX_VALUE, "vector length");
    Type element = member();
    if (length == 0 || element.isAggregate() || element.isVector()) {
      throw new MalformedBitcodeException("invalid vector type");
    }
    return table.vector(element, length, operands.nextOr(0) != 0);
  }

  private Type function() {
    boolean variadic = operands.next() != 0;
    Type result = part(operands.next());
    boolean valid = result.kind() != TypeKind.FUNCTION && result.kind() != TypeKind.LABEL;
    List<Type> parameters = new ArrayList<>(operands.remaining());
    while (operands.hasNext()) {
      Type parameter = part(operands.next());
      valid &= !parameter.isVoid() && parameter.kind() != TypeKind.FUNCTION;
      parameters.add(parameter);
    }
    if (!valid || result.kind() == TypeKind.METADATA) {
      throw new MalformedBitcodeException("invalid function type");
    }
    return table.function(result, parameters, variadic);
  }

  private Type target() {
    List<Type> types = new ArrayList<>();
    for (long left = operands.next(); left != 0; left--) {
      types.add(part(operands.next()));
    }
    List<Integer> integers = new ArrayList<>();
    while (operands.hasNext()) {
      integers.add((int) operands.next());
    }
    return table.target(pendingName, types, integers);
  }

  private List<Type> members() {
    List<Type> members = new ArrayList<>(operands.remaining());
    while (operands.hasNext()) {
      members.add(member());
    }
    return members;
  }

  private Type member() {
    Type member = part(operands.next());
    return switch (member.kind()) {
      case VOID, LABEL, METADATA, TOKEN, FUNCTION ->
          throw new MalformedBitcodeException("invalid member type");
      default -> member;
    };
  }

  /** Returns a type that may be defined later, in which case it must be a named struct. */
  private Type part(long id) {
    int index = Operands.below(id, declared.length, "type");
    Type type = declared[index];
    if (type == null) {
      type = table.identifiedStruct(null);
      real[index] = type;
      declared[index] = type;
    }
    return type;
  }

  /** Refuses a type that nests too deeply, as one that contains itself does. */
  private static int depth(Type type, int[] depths, int outer) {
    int depth = depths[type.index()];
    if (depth == 0 && outer <= Limits.NESTING) {
      for (Type part : type.parts()) {
        depth = Math.max(depth, depth(part, depths, outer + 1));
      }
      depths[type.index()] = ++depth;
    }
    if (outer + Math.max(depth, 1) > Limits.NESTING + 1) {
      throw new MalformedBitcodeException(
          "a type contains itself or nests more than " + Limits.NESTING + " deep");
    }
    return depth;
  }
}
