package dev.jspirv.writer.emit;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.ir.type.VectorType;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Types;
import dev.jspirv.writer.infer.Pointees;
import dev.jspirv.writer.lower.ModuleFacts;
import java.util.Arrays;
import java.util.List;

/** Declares types. */
final class TypeEmitter {
  private final Emission out;
  private int[] ids = {};

  TypeEmitter(Emission out) {
    this.out = out;
  }

  static boolean isPipeStorage(Type type) {
    return type instanceof TargetType target
        && OpaqueTypes.instruction(target.name()) == Op.TypePipeStorage;
  }

  int id(Type type) {
    if (type.index() >= ids.length) {
      ids = Arrays.copyOf(ids, 2 * out.irTypes.count());
    }
    int id = ids[type.index()];
    if (id == 0) {
      for (int i = 0; id == 0 && i < out.hooks.size(); i++) {
        id = out.hooks.get(i).emitType(type, out);
      }
      id = id != 0 ? id : declare(type);
      ids[type.index()] = id;
    }
    return id;
  }

  private int declare(Type type) {
    Types common = out.spirv.types();
    return switch (type.kind()) {
      case VOID -> common.voidType();
      case HALF -> half();
      case FLOAT, DOUBLE -> common.floating(type.bits());
      case INTEGER -> integer(type.bits());
      case POINTER -> id(out.pointees.withBytePointers(type));
      case TYPED_POINTER -> {
        TypedPointerType pointer = (TypedPointerType) type;
        boolean isCode =
            pointer.pointee() instanceof FunctionType
                && pointer.addressSpace() == AddressSpaces.PRIVATE;
        yield pointer(
            storageClass(isCode ? AddressSpaces.CODE_SECTION : pointer.addressSpace()),
            pointer.pointee());
      }
      case VECTOR -> vector((VectorType) type);
      case ARRAY -> array(type.member(0), type.memberCount());
      case STRUCT -> struct((StructType) type);
      case FUNCTION -> function((FunctionType) type, AttributeList.EMPTY);
      case TARGET -> opaque((TargetType) type);
      default -> throw noCounterpart(type);
    };
  }

  private IrException noCounterpart(Type type) {
    return out.refusal(
        "InvalidModule: Invalid SPIR-V module: LLVM module contains "
            + (type + " type, which doesn't have a counterpart in SPIR-V"));
  }

  /** Pointers to halves need only Float16Buffer, unless the source enabled their arithmetic. */
  private int half() {
    if (ModuleFacts.strings(out.translation.module(), ModuleFacts.SOURCE_EXTENSIONS)
        .contains("cl_khr_fp16")) {
      out.gate.require(Capability.Float16);
    }
    return out.spirv.types().floating(Short.SIZE);
  }

  private int integer(int bits) {
    return switch (bits) {
      case 1 -> out.spirv.types().bool();
      case 8, 16, 32, 64 -> out.spirv.types().integer(bits);
      default -> throw out.refusal("InvalidBitWidth: Invalid bit width in input: " + bits);
    };
  }

  /**
   * The storage class of an address space. Without their extension, those of USM are global. That
   * of code is private, unless an option says otherwise.
   */
  StorageClass storageClass(int addressSpace) {
    StorageClass storage = AddressSpaces.storageClass(addressSpace);
    if (storage == null) {
      throw out.refusal(
          "InvalidModule: Invalid SPIR-V module: address space "
              + (addressSpace + " has no storage class"));
    }
    if (storage == StorageClass.CodeSectionINTEL && !out.options.functionPointerAddressSpace()) {
      return StorageClass.Function;
    }
    return AddressSpaces.isPartOfGlobal(addressSpace) && !out.gate.allows(storage)
        ? StorageClass.CrossWorkgroup
        : storage;
  }

  int pointer(StorageClass storage, Type pointee) {
    // llvm-spirv declares the pointee even of an untyped pointer, and tests look for it.
    int pointeeId = id(pointee);
    if (pointee instanceof TargetType) {
      // For a handle it declares the typed pointer too.
      out.spirv.types().pointer(storage, pointeeId);
    }
    return isUntyped(pointee)
        ? out.spirv.begin(Op.TypeUntypedPointerKHR).add(storage).intern()
        : out.spirv.types().pointer(storage, pointeeId);
  }

  /** Whether pointers to a type are untyped. As in llvm-spirv, some never are. */
  boolean isUntyped(Type pointee) {
    return out.untypedPointers
        && switch (pointee.kind()) {
          case ARRAY, VECTOR, FUNCTION -> false;
          case TARGET -> OpaqueTypes.hasUntypedPointers(((TargetType) pointee).name());
          default -> true;
        };
  }

  /** As {@link #id}, but a pointer is typed even if pointers are otherwise untyped. */
  int typed(Type type) {
    return type instanceof TypedPointerType pointer && isUntyped(pointer.pointee())
        ? out.spirv.types().pointer(storageClass(pointer.addressSpace()), id(pointer.pointee()))
        : id(type);
  }

  private int vector(VectorType vector) {
    int length = vector.length();
    if (vector.isScalable()) {
      throw noCounterpart(vector);
    } else if (!CoreTypes.hasLength(length)) {
      throw out.refusal("Unsupported vector type with " + length + " elements: " + vector);
    } else if (vector.element().bits() == 0) {
      out.gate.require(Capability.MaskedGatherScatterINTEL);
    }
    return out.spirv.types().vector(id(vector.element()), length);
  }

  /** SPIR-V has no empty arrays. Legalization has removed those whose size matters. */
  private int array(Type element, long length) {
    int elementId = id(element);
    Type size = out.irTypes.integer(length >>> 32 == 0 ? out.pointerBits : 64);
    int lengthId = out.value(out.irConstants.integer(size, length == 0 ? 1 : length));
    return out.spirv.begin(Op.TypeArray).add(elementId).add(lengthId).intern();
  }

  private int struct(StructType struct) {
    String name = struct.name() == null ? "" : struct.name();
    if (struct.isOpaque()) {
      return out.spirv.begin(Op.TypeOpaque).add(name).declare();
    }
    int id = out.spirv.newId();
    InstructionBuilder declaration = out.spirv.begin(Op.TypeStruct).result(id);
    for (Type field : struct.fields()) {
      declaration.add(id(out.pointees.withBytePointers(field)));
    }
    LongComposites.checkStruct(out, id, struct);
    declaration.declare();
    out.spirv.name(id, name);
    if (struct.isPacked()) {
      out.spirv.decorate(id, Decoration.CPacked);
    }
    return id;
  }

  /** The type of a function whose parameters have these attributes. */
  int function(FunctionType signature, AttributeList attributes) {
    if (signature.isVariadic()) {
      throw out.refusal(
          "UnsupportedVarArgFunction: Variadic functions other than 'printf' are not supported in"
              + " SPIR-V.");
    }
    InstructionBuilder declaration = out.spirv.begin(Op.TypeFunction).add(id(signature.result()));
    for (int i = 0; i < signature.parameterCount(); i++) {
      declaration.add(parameter(signature.parameter(i), attributes.parameter(i)));
    }
    return declaration.intern();
  }

  /** The type of a parameter. One that is passed by value must say what its value is. */
  int parameter(Type type, AttributeSet attributes) {
    return Pointees.statesPointee(attributes) ? typed(type) : id(type);
  }

  private int opaque(TargetType type) {
    Op op = OpaqueTypes.instruction(type.name());
    if (op == null) {
      throw noCounterpart(type);
    }
    List<Type> parameters = type.typeParameters();
    List<Integer> integers = type.integerParameters();
    if (OpaqueTypes.wrapsImage(op)) {
      int image = id(out.irTypes.target(OpaqueTypes.IMAGE, parameters, integers));
      return out.spirv.begin(op).add(image).intern();
    }
    Facts facts = op.facts();
    int count = 1 + parameters.size() + integers.size();
    boolean repeats =
        facts.operand(facts.operandCount() - 1).quantifier() == Operand.Quantifier.MANY;
    if (count < facts.requiredOperands() || (count > facts.operandCount() && !repeats)) {
      throw out.refusal(type + " does not have the parameters of Op" + facts.spelling());
    }
    InstructionBuilder declaration = out.spirv.begin(op);
    for (int i = 1; i < count; i++) {
      boolean isId = facts.operand(Math.min(i, facts.operandCount() - 1)).form() == Operand.Form.ID;
      if (i > parameters.size()) {
        int integer = integers.get(i - 1 - parameters.size());
        declaration.add(isId ? out.i32(integer) : integer);
      } else if (isId) {
        declaration.add(id(parameters.get(i - 1)));
      } else {
        throw out.refusal(type + " does not have the parameters of Op" + facts.spelling());
      }
    }
    return declaration.intern();
  }
}
