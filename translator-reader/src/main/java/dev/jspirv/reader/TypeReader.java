package dev.jspirv.reader;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.IntegerType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Translates types, each on its first use. */
final class TypeReader {
  private static final int IMAGE_LITERALS = 7;

  private final ModuleReader in;
  private final SpirvModule source;
  private final TypeTable table;
  private final @Nullable Type[] types;

  private final SparseArray<Type> pointees = new SparseArray<>();

  /** By type id, the type with what its pointers point to. */
  private final Map<Integer, Type> described = new HashMap<>();

  private int depth;

  TypeReader(ModuleReader in) {
    this.in = in;
    source = in.source;
    table = in.module.types();
    types = new Type[source.bound()];
  }

  Type get(int id) {
    Type type = id > 0 && id < types.length ? types[id] : null;
    if (type == null) {
      SpirvInstruction declaration = enter(id);
      type = translate(declaration);
      types[id] = type;
      depth--;
    }
    return type;
  }

  private SpirvInstruction enter(int id) {
    SpirvInstruction declaration = source.definition(id);
    if (++depth > Limits.NESTING / 2) {
      throw declaration.error("holds itself, or nests more than " + Limits.NESTING / 2 + " deep");
    }
    return declaration;
  }

  private Type translate(SpirvInstruction type) {
    for (Extension extension : in.claimants(type.op())) {
      Type special = extension.readType(in, type);
      if (special != null) {
        return special;
      }
    }
    return switch (type.op()) {
      case TypeVoid -> table.voidType();
      case TypeBool -> table.i1();
      case TypeInt -> integer(type);
      case TypeFloat -> floatingPoint(type);
      case TypeVector -> vector(type, type.operand(1));
      case TypeVectorIdEXT -> vector(type, in.integer(type.operand(1)).unsigned());
      case TypeMatrix -> matrix(type);
      case TypeArray -> table.array(member(type, 0), in.integer(type.operand(1)).unsigned());
      case TypeRuntimeArray -> table.array(member(type, 0), 0);
      case TypeStruct -> struct(type);
      case TypeOpaque -> table.identifiedStruct(structName(type.string(0)));
      case TypePointer, TypeUntypedPointerKHR -> table.pointer(addressSpace(type));
      case TypePipeStorage -> table.pointer(AddressSpaces.GLOBAL);
      case TypeFunction -> function(type);
      default -> opaque(type);
    };
  }

  private Type integer(SpirvInstruction type) {
    int bits = type.operand(0);
    if (bits < 1 || bits > IntegerType.MAX_BITS) {
      throw type.error("has the impossible width " + Integer.toUnsignedString(bits));
    }
    return table.integer(bits);
  }

  private Type floatingPoint(SpirvInstruction type) {
    if (type.operandCount() > 1) {
      throw type.error("has an encoding that none of the module's extensions defines");
    }
    return switch (type.operand(0)) {
      case 16 -> table.half();
      case 32 -> table.f32();
      case 64 -> table.f64();
      default -> throw type.error("must be 16, 32 or 64 bits wide");
    };
  }

  private Type vector(SpirvInstruction type, long length) {
    Type element = get(type.operand(0));
    if (!element.isInteger() && !element.isFloatingPoint() && !element.isPointer()) {
      throw type.error("cannot have components of type " + element);
    }
    return table.vector(element, count(type, length));
  }

  private Type matrix(SpirvInstruction type) {
    Type column = get(type.operand(0));
    if (!column.isVector() || !column.scalar().isFloatingPoint()) {
      throw type.error("cannot have columns of type " + column);
    }
    return table.array(column, count(type, type.operand(1)));
  }

  /** No instruction could list the components of anything longer. */
  private static int count(SpirvInstruction type, long count) {
    if (count < 1 || count > SpirvBinary.MAX_WORD_COUNT) {
      throw type.error("must have from 1 to " + SpirvBinary.MAX_WORD_COUNT + " components");
    }
    return (int) count;
  }

  private Type struct(SpirvInstruction type) {
    // The struct is named before its members are, which decides their suffixes.
    StructType struct = table.identifiedStruct(structName(source.name(type.result())));
    struct.setBody(members(type, 0), source.annotations().has(type.result(), Decoration.CPacked));
    return struct;
  }

  private static String structName(String name) {
    return name.isEmpty() ? "structtype" : name;
  }

  private Type function(SpirvInstruction type) {
    Type result = get(type.operand(0));
    return table.function(result.isVoid() ? result : member(type, 0), members(type, 1));
  }

  private List<Type> members(SpirvInstruction type, int from) {
    List<Type> members = new ArrayList<>();
    for (int i = from; i < type.operandCount(); i++) {
      members.add(member(type, i));
    }
    return members;
  }

  /** The type of the value that an operand names, which is not translated for this. */
  Type ofOperand(SpirvInstruction user, int index) {
    return get(source.typeOf(user.operand(index)).result());
  }

  /** An operand that must be the type of some value. */
  Type member(SpirvInstruction user, int index) {
    Type member = get(user.operand(index));
    if (member.isVoid() || member instanceof FunctionType) {
      throw user.error("uses " + member + " as the type of a value");
    }
    return member;
  }

  private int addressSpace(SpirvInstruction pointer) {
    StorageClass storageClass = pointer.enumerant(0, StorageClass.TABLE);
    boolean isCode =
        storageClass == StorageClass.CodeSectionINTEL
            || (storageClass == StorageClass.Function
                && pointer.op() == Op.TypePointer
                && source.operandDefinition(pointer, 1).op() == Op.TypeFunction);
    int addressSpace = isCode ? codeAddressSpace() : AddressSpaces.addressSpace(storageClass);
    if (addressSpace < 0) {
      throw pointer.error("has the storage class " + storageClass + ", which kernels lack");
    }
    return addressSpace;
  }

  /** Where the functions whose address is taken lie. */
  int codeAddressSpace() {
    boolean isApart = in.options().functionPointerAddressSpace();
    return isApart ? AddressSpaces.CODE_SECTION : AddressSpaces.PRIVATE;
  }

  private Type opaque(SpirvInstruction type) {
    Op op = type.op();
    if (!OpaqueTypes.isOpaque(op)) {
      throw type.error(op.facts().isType() ? "is not supported" : "is used as a type");
    }
    SpirvInstruction shape =
        OpaqueTypes.wrapsImage(op) ? source.definition(type.operand(0), Op.TypeImage) : type;
    List<Type> parameters = new ArrayList<>();
    List<Integer> integers = new ArrayList<>();
    OperandWalker walker = new OperandWalker();
    shape.walk(walker);
    while (walker.next()) {
      int word = walker.word();
      if (walker.form() == Operand.Form.ID && source.definition(word).op().facts().isType()) {
        parameters.add(get(word));
      } else if (walker.form() == Operand.Form.ID) {
        integers.add(in.integer(word).intValue());
      } else if (walker.form() != Operand.Form.RESULT) {
        integers.add(word);
      }
    }
    if (!walker.isWellFormed()) {
      throw shape.error("has too many or too few operands");
    }
    if (shape.op() == Op.TypeImage && integers.size() < IMAGE_LITERALS) {
      integers.add(AccessQualifier.ReadOnly.value());
    }
    return table.target(OpaqueTypes.name(op), parameters, integers);
  }

  /** As {@link #get}, but a pointer is a {@link TypedPointerType} if it has a pointee. */
  Type describe(int id) {
    Type type = get(id);
    if (!type.scalar().isPointer()) {
      return type;
    }
    Type known = described.get(id);
    if (known == null) {
      known = describePointer(enter(id), type);
      described.put(id, known);
      depth--;
    }
    return known;
  }

  private Type describePointer(SpirvInstruction declaration, Type type) {
    return switch (declaration.op()) {
      case TypePointer ->
          table.typedPointer(describe(declaration.operand(1)), ((PointerType) type).addressSpace());
      case TypePipeStorage ->
          table.target(OpaqueTypes.name(Op.TypePipeStorage), List.of(), List.of());
      default -> type;
    };
  }

  /** The type of a value as {@link #describe} gives it, with any pointee that its origin tells. */
  Type describeValue(int id) {
    SpirvInstruction definition = source.definition(id);
    if (definition.op() == Op.Function) {
      return table.typedPointer(get(definition.operand(1)), AddressSpaces.PRIVATE);
    }
    Type type = describe(definition.resultType());
    if (type instanceof PointerType untyped) {
      Type pointee = pointeeByOrigin(definition);
      return pointee == null ? type : table.typedPointer(pointee, untyped.addressSpace());
    }
    return type;
  }

  /** What a pointer, or each lane of a vector of pointers, points to. */
  @Nullable Type pointeeOfValue(int id) {
    Type pointee = pointeeOfType(source.typeId(id));
    return pointee != null ? pointee : pointeeByOrigin(source.definition(id));
  }

  @Nullable Type pointeeOfType(int id) {
    Type pointee = pointees.get(id);
    if (pointee == null) {
      pointee = findPointee(id);
      pointees.put(id, pointee);
    }
    return pointee;
  }

  private @Nullable Type findPointee(int id) {
    Type type = get(id);
    if (!type.scalar().isPointer()) {
      return null;
    }
    SpirvInstruction pointer =
        source.definition(type.isVector() ? source.definition(id).operand(0) : id);
    return pointer.op() == Op.TypePointer ? get(pointer.operand(1)) : null;
  }

  /** The type of the object that an untyped pointer was made from, seen through one cast. */
  private @Nullable Type pointeeByOrigin(SpirvInstruction pointer) {
    boolean isCast = pointer.op() == Op.Bitcast || pointer.op() == Op.PtrCastToGeneric;
    SpirvInstruction origin = isCast ? source.operandDefinition(pointer, 0) : pointer;
    if (origin.op() == Op.UntypedVariableKHR && origin.operandCount() > 1) {
      return get(origin.operand(1));
    } else if (in.known(origin.result()) instanceof GetElementPtr address) {
      return address.indexedType();
    }
    return isCast && origin.resultType() != 0 ? pointeeOfType(origin.resultType()) : null;
  }
}
