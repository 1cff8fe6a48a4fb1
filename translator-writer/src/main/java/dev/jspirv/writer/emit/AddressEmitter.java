package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.Operations;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.writer.infer.Pointees;

/** Writes the operations that compute, cast and compare pointers. */
final class AddressEmitter {
  private final Emission out;

  AddressEmitter(Emission out) {
    this.out = out;
  }

  /** The id of a pointer, cast if it points to anything but {@code pointee}. */
  int pointerTo(Type pointee, Value pointer) {
    return out.value(pointer, out.pointees.pointing(pointer.type(), pointee));
  }

  /** The id of a value as a type. A pointer is typed even if pointers are otherwise untyped. */
  int typed(Value value, Type type) {
    if (!(type instanceof TypedPointerType pointer && out.types.isUntyped(pointer.pointee()))) {
      return out.value(value, type);
    } else if (Pointees.isStated(value) && out.typeOf(value).equals(type)) {
      return out.value(value);
    }
    return out.emit(out.op(Op.Bitcast, out.types.typed(type)).add(out.value(value)));
  }

  int accessChain(Value address) {
    Value base = Operands.get(address, 0);
    Type source = out.pointees.sourceType(address);
    Type indexed = source;
    for (int i = 2; i < Operands.count(address); i++) {
      long field =
          indexed instanceof StructType ? GetElementPtr.fieldIndex(Operands.get(address, i)) : 0;
      indexed = out.pointees.memberType(indexed, field);
    }
    Type result = out.pointees.pointing(address.type(), indexed);
    if (Operands.count(address) == 1) {
      return out.defineAsCast(out.value(base), out.typeOf(base), address);
    }
    Type baseType = out.pointees.pointing(base.type(), source);
    boolean inBounds = (Operands.flags(address) & Flags.IN_BOUNDS) != 0;
    InstructionBuilder chain;
    if (out.types.isUntyped(indexed)) {
      Op op = inBounds ? Op.UntypedInBoundsPtrAccessChainKHR : Op.UntypedPtrAccessChainKHR;
      int pointer = out.typeOf(base).equals(baseType) ? out.value(base) : out.value(base, baseType);
      // What is stepped over may not be a pointer, and an array of one has the same size.
      Type stride = source instanceof TypedPointerType ? out.irTypes.array(source, 1) : source;
      chain = out.op(op, out.type(result)).add(out.type(stride)).add(pointer);
    } else {
      int pointer = typed(base, baseType);
      Op op = inBounds ? Op.InBoundsPtrAccessChain : Op.PtrAccessChain;
      chain = out.op(op, out.type(result)).add(pointer);
    }
    for (int i = 1; i < Operands.count(address); i++) {
      chain.add(out.value(Operands.get(address, i)));
    }
    return out.define(chain, result, address);
  }

  /**
   * In a constant, an array's address becomes its first element's by indexing and not by a cast.
   */
  int firstElement(int address, Type array, TypedPointerType element) {
    InstructionBuilder chain =
        out.types.isUntyped(element.pointee())
            ? out.op(Op.UntypedInBoundsPtrAccessChainKHR, out.type(element)).add(out.type(array))
            : out.op(Op.InBoundsPtrAccessChain, out.type(element));
    return out.emit(chain.add(address).add(out.i32(0)).add(out.i32(0)));
  }

  int addressSpaceCast(Value cast) {
    Value pointer = Operands.get(cast, 0);
    if (pointer instanceof ConstantFill fill && cast instanceof Constant) {
      Constant same =
          fill.isZero() ? out.irConstants.zero(cast.type()) : out.irConstants.undef(cast.type());
      return out.value(same, out.typeOf(cast));
    }
    Type operand = out.pointees.like(pointer.type(), cast);
    boolean staysTyped = Pointees.isStated(cast);
    int source = staysTyped ? typed(pointer, operand) : out.value(pointer, operand);
    int from = addressSpace(pointer);
    int to = addressSpace(cast);
    boolean isSameStorage = out.types.storageClass(from) == out.types.storageClass(to);
    if (!isSameStorage && !(out.typeOf(cast) instanceof TargetType)) {
      int type = staysTyped ? out.types.typed(out.typeOf(cast)) : out.typeId(cast);
      return out.define(out.op(conversion(from, to), type).add(source), cast);
    } else if (cast instanceof Instruction instruction) {
      out.alias(instruction, source);
    }
    return source;
  }

  private static int addressSpace(Value pointer) {
    return ((PointerType) pointer.type().scalar()).addressSpace();
  }

  private Op conversion(int from, int to) {
    if (from == AddressSpaces.CONSTANT) {
      throw illegal("Casts from constant address space to others are illegal");
    } else if (from == AddressSpaces.GENERIC && to == AddressSpaces.CONSTANT) {
      throw illegal("Casts from generic address space to constant are illegal");
    } else if (from == AddressSpaces.GENERIC) {
      return Op.GenericCastToPtr;
    } else if (to == AddressSpaces.GENERIC) {
      return Op.PtrCastToGeneric;
    } else if (AddressSpaces.isPartOfGlobal(from)) {
      if (to != AddressSpaces.GLOBAL) {
        throw illegal("Casts from global_device/global_host only allowed to global/generic");
      }
      return Op.PtrCastToCrossWorkgroupALTERA;
    } else if (from == AddressSpaces.GLOBAL && AddressSpaces.isPartOfGlobal(to)) {
      return Op.CrossWorkgroupCastToPtrALTERA;
    }
    throw illegal("Casts from private/local/global address space are allowed only to generic");
  }

  private IrException illegal(String rule) {
    return out.refusal("InvalidModule: Invalid SPIR-V module: " + rule + out.quotation());
  }

  /** SPIR-V 1.4 tells whether two pointers are equal. Any other question is asked of integers. */
  int compare(Compare compare) {
    Value left = compare.operand(0);
    Value right = compare.operand(1);
    Type type = out.typeOf(left instanceof ConstantFill ? right : left);
    if (type instanceof TargetType) {
      throw out.untranslatable("Opaque handles cannot be compared.");
    }
    Op op =
        left.type().isPointer() ? Operations.comparison(compare.predicate(), left.type()) : null;
    if (op != null && out.gate.allows(op)) {
      int first = out.value(left, type);
      int second = out.value(right, type);
      return out.define(out.op(op, compare).add(first).add(second), compare);
    }
    Type integer = out.irTypes.withScalar(left.type(), out.irTypes.integer(out.pointerBits));
    int first = out.emit(out.op(Op.ConvertPtrToU, out.type(integer)).add(out.value(left)));
    int second = out.emit(out.op(Op.ConvertPtrToU, out.type(integer)).add(out.value(right)));
    op = requireNonNull(Operations.comparison(compare.predicate(), integer));
    return out.define(out.op(op, compare).add(first).add(second), compare);
  }
}
