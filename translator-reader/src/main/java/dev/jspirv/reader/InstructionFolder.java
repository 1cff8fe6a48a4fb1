package dev.jspirv.reader;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFolder;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Computes instructions whose operands are all constants. Unlike {@link ConstantFolder}, it takes
 * operations that are not constant expressions in LLVM, and operands that have not been checked.
 */
final class InstructionFolder {
  /** A longer aggregate is not spelled out just to change one member. */
  private static final int MAX_MEMBERS = 1 << 16;

  private final IrModule module;
  private final ConstantTable constants;
  private final ConstantFolder expressions;
  private @Nullable ScalarFolder scalars;

  InstructionFolder(IrModule module) {
    this.module = module;
    constants = module.constants();
    expressions = new ConstantFolder(module);
  }

  /** Exchanges an instruction that has no users yet for its value, if that is constant. */
  Value simplify(Instruction instruction) {
    Constant folded = fold(instruction);
    if (folded == null) {
      return instruction;
    }
    instruction.erase();
    return folded;
  }

  /** An instruction's value, or null if it is not constant, has no constant form, or is invalid. */
  @Nullable Constant fold(Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      if (!(instruction.operand(i) instanceof Constant operand) || operand instanceof Placeholder) {
        return null;
      }
    }
    Constant[] operands =
        Arrays.copyOf(instruction.operands(), instruction.operandCount(), Constant[].class);
    Constant folded = evaluate(instruction, operands);
    return folded != null && folded.type().equals(instruction.type()) ? folded : null;
  }

  private @Nullable Constant evaluate(Instruction instruction, Constant[] operands) {
    Type type = instruction.type();
    return switch (instruction.opcode()) {
      case EXTRACT_VALUE -> extract(operands[0], ((MemberAccess) instruction).path());
      case INSERT_VALUE -> insert(operands[0], operands[1], ((MemberAccess) instruction).path(), 0);
      case EXTRACT_ELEMENT ->
          operands[1] instanceof ConstantInt lane ? member(operands[0], lane.unsigned()) : null;
      case INSERT_ELEMENT ->
          operands[2] instanceof ConstantInt lane
              ? insert(operands[0], operands[1], new int[] {lane.intValue()}, 0)
              : null;
      case SHUFFLE_VECTOR ->
          operands[0].type().equals(operands[1].type())
              ? expressions.shuffleVector(type, operands[0], operands[1], operands[2])
              : null;
      case GET_ELEMENT_PTR -> {
        Type source = ((GetElementPtr) instruction).sourceType();
        yield expressions.getElementPtr(source, instruction.flags(), null, operands);
      }
      case BITCAST -> bitcast(operands[0], type);
      case SELECT ->
          operands[0] instanceof ConstantInt condition
              ? operands[condition.isZero() ? 2 : 1]
              : eachLane(instruction, operands);
      default -> {
        Constant folded = eachLane(instruction, operands);
        yield folded != null ? folded : expression(instruction, operands);
      }
    };
  }

  /** The operations that LLVM leaves to the linker, when an operand is an address. */
  private @Nullable Constant expression(Instruction instruction, Constant[] operands) {
    Opcode opcode = instruction.opcode();
    return switch (opcode) {
      case ADD, SUB, XOR, TRUNC, PTR_TO_INT, INT_TO_PTR, ADDR_SPACE_CAST ->
          constants.expression(opcode, instruction.type(), 0, operands);
      default -> null;
    };
  }

  private @Nullable Constant eachLane(Instruction instruction, Constant[] operands) {
    Type type = instruction.type();
    if (!type.isVector()) {
      return scalars().fold(instruction, type, operands);
    }
    Constant[] lanes = new Constant[(int) type.memberCount()];
    for (int lane = 0; lane < lanes.length; lane++) {
      Constant[] inputs = new Constant[operands.length];
      for (int i = 0; i < inputs.length; i++) {
        Constant input = operands[i];
        if (!(input instanceof Function)) {
          input = input.type().memberCount() == lanes.length ? member(input, lane) : null;
        }
        if (input == null) {
          return null;
        }
        inputs[i] = input;
      }
      Constant result = scalars().fold(instruction, type.scalar(), inputs);
      if (result == null || !result.type().equals(type.scalar())) {
        return null;
      }
      lanes[lane] = result;
    }
    return constants.aggregate(type, lanes);
  }

  private ScalarFolder scalars() {
    if (scalars == null) {
      scalars = new ScalarFolder(constants);
    }
    return scalars;
  }

  private @Nullable Constant member(Constant whole, long position) {
    Type type = whole.type();
    if (position < 0 || position >= type.memberCount()) {
      return null;
    }
    return type.isVector()
        ? expressions.extractElement(whole, constants.i32((int) position))
        : constants.member(whole, position);
  }

  private @Nullable Constant extract(Constant whole, int[] path) {
    Constant part = whole;
    for (int i = 0; i < path.length && part != null; i++) {
      part = member(part, path[i]);
    }
    return part;
  }

  private @Nullable Constant insert(Constant whole, Constant part, int[] path, int step) {
    Type type = whole.type();
    if (step == path.length) {
      return part.type().equals(type) ? part : null;
    } else if (type.memberCount() > MAX_MEMBERS || member(whole, path[step]) == null) {
      return null;
    }
    Constant[] members = new Constant[(int) type.memberCount()];
    for (int i = 0; i < members.length; i++) {
      Constant member = member(whole, i);
      member = member != null && i == path[step] ? insert(member, part, path, step + 1) : member;
      if (member == null) {
        return null;
      }
      members[i] = member;
    }
    return constants.aggregate(type, members);
  }

  private Constant bitcast(Constant operand, Type type) {
    Type from = operand.type();
    if (from.equals(type)) {
      return operand;
    }
    DataLayout layout = module.dataLayout();
    boolean numbers = from.scalar().bits() > 0 && type.scalar().bits() > 0;
    BigInteger bits = numbers && layout.bits(from) == layout.bits(type) ? bitsOf(operand) : null;
    if (bits == null) {
      return constants.cast(Opcode.BITCAST, operand, type);
    } else if (!type.isVector()) {
      return scalars().fromBits(type, bits);
    }
    Constant[] lanes = new Constant[(int) type.memberCount()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = scalars().fromBits(type.scalar(), bits.shiftRight(i * type.scalar().bits()));
    }
    return constants.aggregate(type, lanes);
  }

  /** The bits of a number or of a short vector of numbers, the first lane lowest. */
  private @Nullable BigInteger bitsOf(Constant constant) {
    Type type = constant.type();
    if (!type.isVector()) {
      return ScalarFolder.bitsOf(constant);
    } else if (module.dataLayout().bits(type) > MAX_MEMBERS) {
      return null;
    }
    BigInteger bits = BigInteger.ZERO;
    for (long i = type.memberCount() - 1; i >= 0; i--) {
      Constant lane = constants.member(constant, i);
      BigInteger more = lane == null ? null : ScalarFolder.bitsOf(lane);
      if (more == null) {
        return null;
      }
      bits = bits.shiftLeft(type.scalar().bits()).or(more);
    }
    return bits;
  }
}
