package dev.jspirv.reader;

import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the instructions that build, take apart and copy vectors, arrays and structs. */
final class CompositeReader {
  /** The most members that one logical copy may move one by one. */
  private static final int MAX_COPIED = 1 << 16;

  private final ModuleReader in;

  /** For each struct and array, the literal type that is laid out as it is. */
  private final Map<Type, Type> layouts = new HashMap<>();

  CompositeReader(ModuleReader in) {
    this.in = in;
  }

  private Constant index(int position) {
    return in.module.constants().i32(position);
  }

  Value construct(SpirvInstruction instruction) {
    Type type = in.resultType(instruction);
    if (type instanceof TargetType) {
      return instruction.op() == Op.ConstantComposite
          ? opaqueConstant(instruction, type)
          : in.builtins.call(Op.CompositeConstruct, instruction);
    }
    List<Value> members = constituents(instruction, type.isVector());
    boolean isConstant = true;
    boolean fits = members.size() == type.memberCount() && (type.isVector() || type.isAggregate());
    for (int i = 0; i < members.size() && fits; i++) {
      Value member = members.get(i);
      fits = member.type().equals(type.member(i));
      isConstant &= member instanceof Constant && !(member instanceof Placeholder);
    }
    if (!fits) {
      throw instruction.error("does not have the constituents of " + type);
    } else if (isConstant) {
      return in.module.constants().aggregate(type, members.toArray(new Constant[0]));
    }
    return type.isVector() ? buildVector(type, members) : buildInMemory(type, members);
  }

  /** LLVM has no such constant, so a call stands for it. As in llvm-spirv, it is not mangled. */
  private Value opaqueConstant(SpirvInstruction constant, Type type) {
    String symbol = SpirvCalls.baseName(constant.op()) + "_R" + SpirvCalls.typeName(type, false);
    return in.callExternal(symbol, type, constituents(constant, false).toArray(new Value[0]));
  }

  /** The operands, of which vectors give their lanes when they make up a vector. */
  private List<Value> constituents(SpirvInstruction instruction, boolean ofVector) {
    List<Value> members = new ArrayList<>(instruction.operandCount());
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = in.operand(instruction, i);
      if (!ofVector || !operand.type().isVector()) {
        members.add(operand);
      } else if (members.size() < SpirvBinary.MAX_WORD_COUNT) {
        for (int lane = 0; lane < operand.type().memberCount(); lane++) {
          members.add(in.folder.simplify(in.builder().extractElement(operand, index(lane))));
        }
      }
    }
    return members;
  }

  private Value buildVector(Type type, List<Value> lanes) {
    Value vector = in.module.constants().poison(type);
    for (int i = 0; i < lanes.size(); i++) {
      vector = in.builder().insertElement(vector, lanes.get(i), index(i));
    }
    return vector;
  }

  private Value buildInMemory(Type type, List<Value> members) {
    IrBuilder builder = in.builder();
    DataLayout layout = in.module.dataLayout();
    Alloca memory = in.body().temporary(type);
    boolean isPacked = type instanceof StructType struct && struct.isPacked();
    for (int i = 0; i < members.size(); i++) {
      Value member = members.get(i);
      Instruction address =
          builder.getElementPtr(type, MemoryReader.IN_BOUNDS, memory, index(0), index(i));
      builder.store(
          member, address.named("gep"), isPacked ? 1 : layout.abiAlignment(member.type()));
    }
    return builder.load(type, memory, layout.abiAlignment(type)).named("load");
  }

  Value extract(SpirvInstruction instruction) {
    Value composite = in.structuralOperand(instruction, 0);
    if (composite.type() instanceof TargetType) {
      return in.callBuiltin(instruction);
    }
    int[] path = instruction.operandsFrom(1);
    int steps = aggregateSteps(instruction, composite.type(), path);
    Value member = extractValue(composite, path, steps);
    return steps == path.length
        ? member
        : in.folder.simplify(in.builder().extractElement(member, index(path[steps])));
  }

  Value insert(SpirvInstruction instruction) {
    if (in.resultType(instruction) instanceof TargetType) {
      return in.callBuiltin(instruction);
    }
    Value member = in.operand(instruction, 0);
    Value composite = in.operand(instruction, 1);
    int[] path = instruction.operandsFrom(2);
    int steps = aggregateSteps(instruction, composite.type(), path);
    if (steps < path.length) {
      Value vector = extractValue(composite, path, steps);
      member = in.folder.simplify(in.builder().insertElement(vector, member, index(path[steps])));
    }
    return steps == 0
        ? member
        : in.folder.simplify(
            in.builder().insertValue(composite, member, Arrays.copyOf(path, steps)));
  }

  private Value extractValue(Value composite, int[] path, int steps) {
    return steps == 0
        ? composite
        : in.folder.simplify(in.builder().extractValue(composite, Arrays.copyOf(path, steps)));
  }

  /** How many indices lead through structs and arrays. One more may pick the lane of a vector. */
  private static int aggregateSteps(SpirvInstruction instruction, Type composite, int[] path) {
    int steps = 0;
    Type type = composite;
    for (int index : path) {
      if (index < 0 || index >= type.memberCount()) {
        throw instruction.error("has an index that " + type + " lacks");
      }
      steps += type.isAggregate() ? 1 : 0;
      type = type.member(index);
    }
    return steps;
  }

  Value extractLane(SpirvInstruction instruction) {
    if (in.types.ofOperand(instruction, 0) instanceof TargetType) {
      return in.callBuiltin(instruction);
    }
    Value vector = in.operand(instruction, 0);
    return in.builder().extractElement(vector, in.operand(instruction, 1));
  }

  Value insertLane(SpirvInstruction instruction) {
    if (in.resultType(instruction) instanceof TargetType) {
      return in.callBuiltin(instruction);
    }
    Value vector = in.operand(instruction, 0);
    Value lane = in.operand(instruction, 1);
    return in.builder().insertElement(vector, lane, in.operand(instruction, 2));
  }

  /** LLVM shuffles two vectors of one length, so the shorter is first made as long as the other. */
  Value shuffle(SpirvInstruction instruction) {
    Value left = in.operand(instruction, 0);
    Value right = in.operand(instruction, 1);
    int[] lanes = instruction.operandsFrom(2);
    if (!left.type().isVector() || !right.type().isVector() || lanes.length == 0) {
      throw instruction.error("needs two vectors and some components");
    }
    int leftLength = (int) left.type().memberCount();
    int rightLength = (int) right.type().memberCount();
    int length = Math.max(leftLength, rightLength);
    for (int i = 0; i < lanes.length; i++) {
      if (lanes[i] < -1 || lanes[i] >= leftLength + rightLength) {
        throw instruction.error("selects a component that neither vector has");
      }
      lanes[i] += lanes[i] >= leftLength ? length - leftLength : 0;
    }
    left = lengthen(left, length);
    return in.folder.simplify(in.builder().shuffle(left, lengthen(right, length), lanes));
  }

  private Value lengthen(Value vector, int length) {
    Type type = vector.type();
    if (type.memberCount() == length) {
      return vector;
    }
    int[] lanes = new int[length];
    for (int i = 0; i < length; i++) {
      lanes[i] = i < type.memberCount() ? i : -1;
    }
    Value nothing = in.module.constants().poison(type);
    return in.folder.simplify(in.builder().shuffle(vector, nothing, lanes));
  }

  /** A copy goes through memory, as in llvm-spirv, unless that would hide where it came from. */
  Value copy(SpirvInstruction instruction) {
    Value original = in.operand(instruction, 0);
    Type type = original.type();
    return type.isPointer() || type instanceof TargetType || !in.module.dataLayout().isSized(type)
        ? original
        : throughMemory(original, type, in.module.dataLayout().abiAlignment(type));
  }

  Value copyLogically(SpirvInstruction instruction) {
    Value original = in.operand(instruction, 0);
    Type type = in.resultType(instruction);
    if (layout(original.type()).equals(layout(type))) {
      return throughMemory(original, type, in.module.dataLayout().preferredAlignment(type));
    } else if (countCopied(original.type(), type, MAX_COPIED) > MAX_COPIED) {
      throw instruction.error("copies between types that do not match, or are too large");
    }
    return copyMembers(in.builder(), original, type);
  }

  private Value throughMemory(Value original, Type type, int alignment) {
    Alloca memory = in.body().temporary(original.type());
    in.builder().store(original, memory, alignment);
    return in.builder().load(type, memory, alignment);
  }

  private Type layout(Type type) {
    Type known = type.isAggregate() ? layouts.get(type) : type;
    if (known == null) {
      List<Type> parts = new ArrayList<>();
      for (Type part : type.parts()) {
        parts.add(layout(part));
      }
      TypeTable types = in.module.types();
      known =
          type instanceof StructType struct
              ? types.literalStruct(parts, struct.isPacked())
              : types.array(parts.get(0), type.memberCount());
      layouts.put(type, known);
    }
    return known;
  }

  /** How many members {@link #copyMembers} moves: more than the budget if too many, or unlike. */
  private static long countCopied(Type from, Type to, long budget) {
    if (from.equals(to)) {
      return 1;
    } else if (!from.isAggregate() || !to.isAggregate() || from.memberCount() != to.memberCount()) {
      return budget + 1;
    }
    long count = 1;
    for (long i = 0; i < from.memberCount() && count <= budget; i++) {
      count += countCopied(from.member(i), to.member(i), budget - count);
    }
    return count;
  }

  /** A value of another type that has the same shape, built member by member. */
  static Value copyMembers(IrBuilder builder, Value original, Type type) {
    if (original.type().equals(type)) {
      return original;
    }
    Value copy = builder.constants().poison(type);
    for (int i = 0; i < type.memberCount(); i++) {
      Value member = copyMembers(builder, builder.extractValue(original, i), type.member(i));
      copy = builder.insertValue(copy, member, i);
    }
    return copy;
  }
}
