package dev.jspirv.writer.emit;

import static dev.jspirv.spirv.generated.MemoryAccess.Aligned;
import static dev.jspirv.spirv.generated.MemoryAccess.Nontemporal;
import static dev.jspirv.spirv.generated.MemoryAccess.Volatile;

import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.InstructionList;
import dev.jspirv.writer.lower.Memsets;
import java.util.Arrays;

/** Writes local variables, and the instructions that read and write memory but are not atomic. */
final class MemoryEmitter {
  private final Emission out;
  private final IntList parameters = new IntList();

  MemoryEmitter(Emission out) {
    this.out = out;
  }

  void allocate(Alloca alloca) {
    Type element = out.pointees.pointeeOf(alloca);
    InstructionBuilder allocation = alloca.isArray() ? array(alloca) : variable(element);
    InstructionList place = alloca.isArray() ? out.block() : out.body().variables();
    int id = out.bind(alloca, allocation.result(out.idOf(alloca)).emit(place));
    out.decorations.alignment(alloca, id, alloca.alignment());
  }

  /** Begins the instruction that gives the first of several elements. */
  private InstructionBuilder array(Alloca alloca) {
    int pointerType = out.typeId(alloca);
    int count = out.value(alloca.count());
    int definition = out.spirv.definition(count);
    Op origin = definition == 0 ? Op.Nop : out.spirv.op(definition);
    Type element = out.pointees.pointeeOf(alloca);
    if (origin != Op.Constant && origin != Op.SpecConstant) {
      throw out.untranslatable(
          "Only an array of variable length can have a size that is not constant, or give new"
              + " memory in each round of a loop. Enable the extension that has those.");
    }
    int length = alloca.count() instanceof Constant c && c.isZero() ? out.i32(1) : count;
    int array = out.spirv.begin(Op.TypeArray).add(out.type(element)).add(length).intern();
    int variable =
        out.spirv
            .begin(Op.Variable, out.spirv.types().pointer(StorageClass.Function, array))
            .add(StorageClass.Function)
            .emit(out.body().variables());
    out.decorations.alignment(alloca, variable, alloca.alignment());
    return out.op(Op.Bitcast, pointerType).add(variable);
  }

  /** Begins a variable of the current function. An initializer may follow. */
  InstructionBuilder variable(Type type) {
    int pointer = out.type(out.pointees.pointing(out.irTypes.pointer(AddressSpaces.PRIVATE), type));
    return out.variables.begin(pointer, StorageClass.Function, type);
  }

  /** Begins the load of a value as another type, which is the only cast that a handle allows. */
  InstructionBuilder reinterpret(int id, Type from, Type to) {
    int variable = variable(from).emit(out.body().variables());
    out.emit(out.spirv.begin(Op.Store).add(variable).add(id));
    int pointer = out.types.pointer(StorageClass.Function, to);
    return out.op(Op.Load, out.type(to)).add(out.emit(out.op(Op.Bitcast, pointer).add(variable)));
  }

  void access(MemoryAccess access) {
    InstructionBuilder instruction;
    if (access.opcode() == Opcode.LOAD) {
      int pointer = out.addresses.pointerTo(out.typeOf(access), access.pointer());
      instruction = out.op(Op.Load, access).add(pointer);
    } else {
      int space = ((PointerType) access.pointer().type()).addressSpace();
      if (space == AddressSpaces.CONSTANT || space == AddressSpaces.INPUT) {
        throw out.untranslatable("Address space " + space + " is read-only.");
      }
      Type type = storedType(access.value(), access.pointer());
      int value = out.value(access.value(), type);
      instruction =
          out.spirv.begin(Op.Store).add(out.addresses.pointerTo(type, access.pointer())).add(value);
    }
    addOperands(instruction, access, access.has(Flags.VOLATILE), access.alignment());
    out.define(instruction, access);
  }

  /** A null pointer is stored as whatever kind of pointer the place holds. */
  private Type storedType(Value value, Value pointer) {
    Type own = out.typeOf(value);
    if (value instanceof ConstantFill && value.type().isPointer()) {
      Type held = out.pointees.pointeeOf(pointer);
      if (held instanceof TargetType
          || (held instanceof TypedPointerType typed
              && typed.addressSpace() == ((PointerType) value.type()).addressSpace())) {
        return held;
      }
    }
    return own;
  }

  private void addOperands(
      InstructionBuilder instruction, Instruction access, boolean isVolatile, long alignment) {
    int mask = (isVolatile ? Volatile : 0) | (alignment != 0 ? Aligned : 0);
    mask |= access.metadata("nontemporal") != null ? Nontemporal : 0;
    parameters.clear();
    if (alignment != 0) {
      parameters.add(Decorations.literalAlignment(alignment));
    }
    for (WriterHooks hook : out.instructionHooks.of(access)) {
      mask |= hook.memoryOperands(access, parameters, out);
    }
    instruction.add(mask).add(parameters);
  }

  void copy(Call memcpy) {
    Value source = memcpy.argument(1);
    int target = out.addresses.pointerTo(out.pointees.pointeeOf(source), memcpy.argument(0));
    long targetAlignment = alignment(memcpy, 0);
    long sourceAlignment = alignment(memcpy, 1);
    // An alignment that is stated for one side only says that the other has none.
    if (targetAlignment != 0 || sourceAlignment != 0) {
      targetAlignment = Math.max(1, targetAlignment);
      sourceAlignment = Math.max(1, sourceAlignment);
    }
    copy(memcpy, target, out.value(source), targetAlignment, sourceAlignment);
  }

  /** Fills memory by copying a private variable that holds the bytes. */
  void fill(Call memset) {
    if (!Memsets.isCopied(memset)) {
      throw out.untranslatable("This memset was not expanded.");
    }
    int length = ((ConstantInt) memset.argument(2)).intValue();
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) ((ConstantInt) memset.argument(1)).intValue());
    ArrayType type = out.irTypes.array(out.irTypes.i8(), length);
    int target = out.addresses.pointerTo(type.element(), memset.argument(0));
    int content = out.value(out.irConstants.data(type, bytes));
    int variable = variable(type).add(content).emit(out.body().variables());
    long alignment = alignment(memset, 0);
    if (alignment != 0) {
      out.spirv.decorate(variable, Decoration.Alignment, Decorations.literalAlignment(alignment));
    }
    int bytePointer = out.type(out.irTypes.pointer(AddressSpaces.PRIVATE));
    int source = out.emit(out.op(Op.Bitcast, bytePointer).add(variable));
    copy(memset, target, source, alignment, alignment);
  }

  private void copy(Call call, int target, int source, long targetAlignment, long sourceAlignment) {
    boolean isVolatile = !((Constant) call.argument(3)).isZero();
    InstructionBuilder copy =
        out.spirv
            .begin(Op.CopyMemorySized)
            .add(target)
            .add(source)
            .add(out.value(call.argument(2)));
    if (targetAlignment != sourceAlignment && out.gate.allows(Version.V1_4)) {
      out.gate.requireVersion(Version.V1_4, "a copy with two alignments");
      addOperands(copy, call, isVolatile, targetAlignment);
      addOperands(copy, call, isVolatile, sourceAlignment);
    } else {
      addOperands(copy, call, isVolatile, Math.min(targetAlignment, sourceAlignment));
    }
    out.emit(copy);
  }

  private static long alignment(Call call, int argument) {
    return call.attributes().parameter(argument).integer(AttributeKind.ALIGN, 0);
  }

  /** Only a function's own variables have lifetimes in SPIR-V. */
  void lifetime(Op op, Call marker) {
    Value pointer = marker.argument(marker.argumentCount() - 1);
    if (pointer instanceof Alloca) {
      int variable = out.addresses.typed(pointer, out.typeOf(pointer));
      out.emit(out.spirv.begin(op).add(variable).add(0));
    }
  }
}
