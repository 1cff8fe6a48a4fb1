package dev.jspirv.reader;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.MemoryAccess;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.MaskBit;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;

/** Reads local variables, addresses, loads, stores and copies. */
final class MemoryReader {
  static final int IN_BOUNDS = Flags.IN_BOUNDS | Flags.NO_UNSIGNED_SIGNED_WRAP;

  private static final int CORE_OPERANDS =
      MemoryAccess.Volatile | MemoryAccess.Aligned | MemoryAccess.Nontemporal;

  private final ModuleReader in;

  MemoryReader(ModuleReader in) {
    this.in = in;
  }

  static boolean isAccessChain(Op op) {
    return switch (op) {
      case AccessChain, InBoundsAccessChain, PtrAccessChain, InBoundsPtrAccessChain -> true;
      default -> isUntypedChain(op);
    };
  }

  private static boolean isUntypedChain(Op op) {
    return switch (op) {
      case UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR -> true;
      case UntypedPtrAccessChainKHR, UntypedInBoundsPtrAccessChainKHR -> true;
      default -> false;
    };
  }

  /** Whether a chain's first index steps over whole objects, as that of LLVM's always does. */
  private static boolean hasElement(Op op) {
    return switch (op) {
      case PtrAccessChain, InBoundsPtrAccessChain -> true;
      case UntypedPtrAccessChainKHR, UntypedInBoundsPtrAccessChainKHR -> true;
      default -> false;
    };
  }

  private static boolean isInBounds(Op op) {
    return switch (op) {
      case InBoundsAccessChain, InBoundsPtrAccessChain -> true;
      case UntypedInBoundsAccessChainKHR, UntypedInBoundsPtrAccessChainKHR -> true;
      default -> false;
    };
  }

  Value allocate(SpirvInstruction variable) {
    if (variable.operand(0) != StorageClass.Function.value()) {
      throw variable.error("is inside a function, so its storage class must be Function");
    }
    Type pointer = VariableReader.pointerType(in, variable);
    Type type = VariableReader.valueType(in, variable);
    int preferred = in.module.dataLayout().preferredAlignment(type);
    long alignment = in.decorations.alignment(variable.result(), preferred);
    Value one = in.module.constants().i32(1);
    return in.builder().insert(new Alloca(in.module, pointer, type, one, alignment));
  }

  /** Completes a local variable, once it has its name. */
  void initialize(SpirvInstruction variable) {
    Alloca memory = (Alloca) in.value(variable.result());
    in.annotations.annotateMembers(variable, memory);
    int initializer = VariableReader.initializer(variable);
    if (initializer != 0) {
      Value value = in.value(initializer);
      long alignment = in.module.dataLayout().abiAlignment(value.type());
      in.builder().store(value, memory, Math.min(alignment, memory.alignment()));
    }
  }

  Value accessChain(SpirvInstruction chain) {
    Op op = chain.op();
    int base = isUntypedChain(op) ? 1 : 0;
    Value pointer = in.operand(chain, base);
    Type source = base == 1 ? in.type(chain.operand(0)) : in.pointee(chain.operand(0));
    if (!pointer.type().scalar().isPointer()) {
      throw chain.error("has a base that is not a pointer");
    } else if (source == null || source.isVoid()) {
      source = in.module.types().i8();
    }
    int first = hasElement(op) ? 1 : 2;
    Value[] operands = new Value[first + chain.operandCount() - base - 1];
    operands[0] = pointer;
    if (first == 2) {
      operands[1] = in.module.constants().i32(0);
    }
    Type indexed = source;
    for (int i = first; i < operands.length; i++) {
      if (i > 1 && indexed instanceof TargetType) {
        return in.callBuiltin(chain);
      }
      operands[i] = index(in.operand(chain, base + 1 + i - first), i > 1 ? indexed : source, i);
      indexed = i > 1 ? GetElementPtr.step(indexed, operands[i]) : indexed;
      if (indexed == null) {
        throw chain.error("has an index that selects no member");
      }
    }
    return in.builder().getElementPtr(source, isInBounds(op) ? IN_BOUNDS : 0, operands);
  }

  /** LLVM numbers the fields of a struct by {@code i32} alone. */
  private Value index(Value index, Type indexed, int position) {
    return position > 1
            && indexed instanceof StructType
            && index instanceof ConstantInt field
            && field.unsigned() == field.intValue()
        ? in.module.constants().i32(field.intValue())
        : index;
  }

  Value load(SpirvInstruction instruction) {
    Type type = in.resultType(instruction);
    if (type instanceof TargetType) {
      SpirvInstruction variable = in.source.operandDefinition(instruction, 0);
      SpirvInstruction sampler = VariableReader.literalSampler(in.source, variable);
      if (sampler != null) {
        return in.value(sampler.result());
      }
    }
    Value pointer = in.operand(instruction, 0);
    Instruction load = in.builder().load(type, pointer, alignment(instruction, 1, type));
    applyOperands(instruction, 1, load);
    return load;
  }

  void store(SpirvInstruction instruction) {
    Value value = in.structuralOperand(instruction, 1);
    if (value.type() instanceof StructType literal
        && in.types.ofOperand(instruction, 1) instanceof StructType declared
        && literal.isPacked() != declared.isPacked()) {
      value = in.operand(instruction, 1);
    }
    Value pointer = in.operand(instruction, 0);
    long alignment = alignment(instruction, 2, value.type());
    applyOperands(instruction, 2, in.builder().store(value, pointer, alignment));
  }

  private long alignment(SpirvInstruction access, int index, Type type) {
    long stated = statedAlignment(access, index);
    return stated != 0 ? stated : in.module.dataLayout().abiAlignment(type);
  }

  /** The alignment in the memory operands at {@code index}, or 0. It is their first parameter. */
  private static long statedAlignment(SpirvInstruction access, int index) {
    return (access.operandOr(index, 0) & MemoryAccess.Aligned) == 0
        ? 0
        : DecorationReader.checkAlignment(
            access, Integer.toUnsignedLong(access.operand(index + 1)));
  }

  /** Applies the memory operands at {@code index}, but for their alignment. */
  private void applyOperands(SpirvInstruction instruction, int index, Instruction access) {
    int mask = instruction.operandOr(index, 0);
    if ((mask & MemoryAccess.Volatile) != 0 && !(access instanceof Call)) {
      access.setFlags(Flags.VOLATILE);
    }
    if ((mask & MemoryAccess.Nontemporal) != 0) {
      access.setMetadata("nontemporal", MetadataLiterals.tuple(in.module, 1));
    }
    for (int rest = mask & ~CORE_OPERANDS; rest != 0; rest &= rest - 1) {
      int bit = Integer.lowestOneBit(rest);
      int at = index + 1 + parameterCount(instruction, mask & (bit - 1));
      int parameter = parameterCount(instruction, bit) == 0 ? 0 : instruction.operand(at);
      for (Extension extension : in.extensions) {
        extension.readMemoryOperand(in, access, bit, parameter);
      }
    }
  }

  private static int parameterCount(SpirvInstruction instruction, int mask) {
    int count = 0;
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      MaskBit bit = MemoryAccess.TABLE.byValue(Integer.lowestOneBit(rest));
      if (bit == null) {
        throw instruction.error("has an unknown memory operand");
      }
      count += bit.facts().operandCount();
    }
    return count;
  }

  /** The first memory operands are the target's, and the source's too unless a second follow. */
  void copy(SpirvInstruction instruction) {
    Value target = in.operand(instruction, 0);
    Value source = in.operand(instruction, 1);
    boolean isSized = instruction.op() == Op.CopyMemorySized;
    Value size = isSized ? in.operand(instruction, 2) : pointeeSize(instruction);
    if (!target.type().isPointer() || !source.type().isPointer() || !size.type().isInteger()) {
      throw instruction.error("needs two pointers and an integer size");
    }
    int first = isSized ? 3 : 2;
    int after = first + 1 + parameterCount(instruction, instruction.operandOr(first, 0));
    int second = after < instruction.operandCount() ? after : first;
    int masks = instruction.operandOr(first, 0) | instruction.operandOr(second, 0);
    Value isVolatile = in.module.constants().bool((masks & MemoryAccess.Volatile) != 0);
    Function memcpy =
        Intrinsic.MEMCPY.declare(in.module, target.type(), source.type(), size.type());
    Call call = in.builder().call(memcpy, target, source, size, isVolatile);
    List<AttributeSet> aligned = List.of(aligned(instruction, first), aligned(instruction, second));
    AttributeList attributes = AttributeList.of(AttributeSet.EMPTY, AttributeSet.EMPTY, aligned);
    call.setAttributes(in.module.attributes().intern(attributes));
    applyOperands(instruction, first, call);
  }

  private Value pointeeSize(SpirvInstruction copy) {
    Type type = in.types.pointeeOfType(in.source.typeOf(copy.operand(0)).result());
    type = type != null ? type : in.pointee(copy.operand(1));
    if (type == null || !in.module.dataLayout().isSized(type)) {
      throw copy.error("needs a pointer to a concrete type");
    }
    return in.module.constants().i64(in.module.dataLayout().allocSize(type));
  }

  private static AttributeSet aligned(SpirvInstruction copy, int index) {
    long alignment = statedAlignment(copy, index);
    return alignment == 0
        ? AttributeSet.EMPTY
        : AttributeSet.EMPTY.with(Attribute.of(AttributeKind.ALIGN, alignment));
  }
}
