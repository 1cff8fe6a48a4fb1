package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.Operations;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import org.jspecify.annotations.Nullable;

/** Writes the operations that only compute a value, as instructions or as constant expressions. */
final class OperationEmitter {
  private static final int UNDEFINED_LANE = -1;

  private final Emission out;

  OperationEmitter(Emission out) {
    this.out = out;
  }

  /** Returns the id of an instruction's or a constant expression's result. */
  int emit(Value user) {
    Opcode opcode = Operands.opcode(user);
    return switch (opcode) {
      case GET_ELEMENT_PTR -> out.addresses.accessChain(user);
      case ADDR_SPACE_CAST -> out.addresses.addressSpaceCast(user);
      case ICMP, FCMP -> compare((Compare) user);
      case SELECT -> select((Instruction) user);
      case FREEZE -> freeze((Instruction) user);
      case EXTRACT_ELEMENT -> extractElement(user);
      case INSERT_ELEMENT -> insertElement(user);
      case SHUFFLE_VECTOR -> shuffle(user);
      case EXTRACT_VALUE -> extractValue((MemberAccess) user);
      case INSERT_VALUE -> insertValue((MemberAccess) user);
      default -> opcode.isCast() ? cast(opcode, user) : arithmetic(opcode, user);
    };
  }

  private int arithmetic(Opcode opcode, Value user) {
    boolean isBoolean = user.type().scalar().isInteger(1);
    Op op = isBoolean ? Operations.logic(opcode) : Operations.arithmetic(opcode);
    if (op == null) {
      throw unsupported(opcode, isBoolean);
    }
    InstructionBuilder operation = out.op(op, user);
    for (int i = 0; i < Operands.count(user); i++) {
      operation.add(out.value(Operands.get(user, i)));
    }
    int id = out.define(operation, user);
    if (user instanceof Instruction instruction) {
      applyFlags(instruction, id);
    }
    return id;
  }

  private void applyFlags(Instruction instruction, int id) {
    Opcode opcode = instruction.opcode();
    if ((opcode == Opcode.FADD || opcode == Opcode.FSUB)
        && !instruction.has(Flags.ALLOW_CONTRACT)) {
      out.forbidContraction();
    }
    if (instruction.flags() != 0) {
      out.decorations.wrapFlags(instruction, id);
      Version since = opcode == Opcode.FNEG ? Version.V1_6 : Version.V1_0;
      out.decorations.fastMath(instruction, instruction.flags(), id, since);
    }
  }

  private IrException unsupported(Opcode opcode, boolean isBoolean) {
    return out.untranslatable(
        "SPIR-V has no " + opcode.keyword() + (isBoolean ? " of booleans." : " instruction."));
  }

  private int cast(Opcode opcode, Value user) {
    Value operand = Operands.get(user, 0);
    Type from = operand.type();
    Type to = user.type();
    if (opcode == Opcode.BITCAST && !out.typeOf(user).equals(to)) {
      return out.defineAsCast(out.value(operand), out.typeOf(operand), user);
    } else if (opcode == Opcode.BITCAST && from.equals(to) && from.scalar().isInteger(1)) {
      return out.define(out.op(Op.CopyObject, user).add(out.value(operand)), user);
    } else if (to.scalar().isInteger(1)
        || (from.scalar().isInteger(1) && opcode == Opcode.BITCAST)) {
      throw unsupported(opcode, true);
    } else if (from.scalar().isInteger(1)) {
      return fromBoolean(opcode, user, operand);
    } else if (out.typeOf(user) instanceof TargetType
        || out.typeOf(operand) instanceof TargetType) {
      throw out.untranslatable("An opaque handle has no address or bits.");
    }
    Op op = requireNonNull(Operations.arithmetic(opcode));
    return out.define(out.op(op, user).add(out.value(operand)), user);
  }

  /** SPIR-V's booleans are no numbers, so each chooses between two. */
  private int fromBoolean(Opcode opcode, Value user, Value condition) {
    boolean isExtension = opcode == Opcode.ZEXT || opcode == Opcode.SEXT;
    Type integer =
        isExtension ? user.type() : out.irTypes.withScalar(condition.type(), out.irTypes.i32());
    boolean isSigned = opcode == Opcode.SEXT || opcode == Opcode.SI_TO_FP;
    InstructionBuilder choice =
        out.op(Op.Select, out.type(integer))
            .add(out.value(condition))
            .add(out.value(out.irConstants.integerOrSplat(integer, isSigned ? -1 : 1)))
            .add(out.value(out.irConstants.zero(integer)));
    if (isExtension) {
      return out.define(choice, user);
    }
    int number = out.emit(choice);
    return out.define(
        out.op(requireNonNull(Operations.arithmetic(opcode)), user).add(number), user);
  }

  private int compare(Compare compare) {
    Predicate predicate = compare.predicate();
    Type type = compare.operand(0).type();
    if (predicate == Predicate.FALSE || predicate == Predicate.TRUE) {
      long answer = predicate == Predicate.TRUE ? 1 : 0;
      out.passOn(compare, out.irConstants.integerOrSplat(compare.type(), answer));
      return out.idOf(compare);
    } else if (type.scalar().isPointer()) {
      return out.addresses.compare(compare);
    }
    Op op = Operations.comparison(predicate, type);
    if (op == null) {
      throw unsupported(compare.opcode(), true);
    }
    int left = out.value(compare.operand(0));
    int right = out.value(compare.operand(1));
    int id = out.define(out.op(op, compare).add(left).add(right), compare);
    out.decorations.fastMath(compare, compare.flags(), id, Version.V1_6);
    return id;
  }

  private int select(Instruction select) {
    Type type = out.typeOf(select);
    int condition = out.value(select.operand(0));
    boolean isMixed = type.isVector() && !select.operand(0).type().isVector();
    if (isMixed && !out.gate.allows(Version.V1_4)) {
      condition = splat(condition, out.irTypes.withScalar(type, out.irTypes.i1()));
    } else if (isMixed || type.isAggregate()) {
      out.gate.requireVersion(Version.V1_4, "OpSelect of a whole composite");
    }
    int ifTrue = out.value(select.operand(1), type);
    int ifFalse = out.value(select.operand(2), type);
    return out.define(out.op(Op.Select, select).add(condition).add(ifTrue).add(ifFalse), select);
  }

  /** A vector that has one value in every lane. */
  int splat(int scalar, Type vector) {
    InstructionBuilder lanes = out.op(Op.CompositeConstruct, out.type(vector));
    for (int i = 0; i < vector.memberCount(); i++) {
      lanes.add(scalar);
    }
    return out.emit(lanes);
  }

  /** Only {@code OpUndef} may differ from use to use, so any other value is frozen already. */
  private int freeze(Instruction freeze) {
    Value operand = freeze.operand(0);
    out.passOn(freeze, operand instanceof Constant constant ? defined(constant) : operand);
    return out.idOf(freeze);
  }

  private Constant defined(Constant constant) {
    if (constant.isUndefOrPoison()) {
      return out.irConstants.zero(constant.type());
    } else if (constant.kind() != ValueKind.AGGREGATE) {
      return constant;
    }
    Constant[] members = new Constant[constant.operandCount()];
    for (int i = 0; i < members.length; i++) {
      members[i] = defined(constant.operand(i));
    }
    return out.irConstants.aggregate(constant.type(), members);
  }

  private int extractElement(Value user) {
    Value vector = Operands.get(user, 0);
    Value index = Operands.get(user, 1);
    int lane = lane(index, vector.type());
    int source = out.value(vector, out.pointees.like(vector.type(), user));
    InstructionBuilder extraction =
        lane == UNDEFINED_LANE
            ? out.op(Op.VectorExtractDynamic, user).add(source).add(out.value(index))
            : out.op(Op.CompositeExtract, user).add(source).add(lane);
    return out.define(extraction, user);
  }

  private int insertElement(Value user) {
    Type type = out.typeOf(user);
    Value index = Operands.get(user, 2);
    int lane = lane(index, type);
    int vector = out.value(Operands.get(user, 0), type);
    int element = out.value(Operands.get(user, 1), type.scalar());
    InstructionBuilder insertion =
        lane == UNDEFINED_LANE
            ? out.op(Op.VectorInsertDynamic, user).add(vector).add(element).add(out.value(index))
            : out.op(Op.CompositeInsert, user).add(element).add(vector).add(lane);
    return out.define(insertion, user);
  }

  private static int lane(@Nullable Value index, Type vector) {
    return index instanceof ConstantInt constant
            && Long.compareUnsigned(constant.unsigned(), vector.memberCount()) < 0
        ? constant.intValue()
        : UNDEFINED_LANE;
  }

  private int shuffle(Value user) {
    Type type = out.pointees.like(Operands.get(user, 0).type(), user);
    Constant mask = (Constant) Operands.get(user, 2);
    InstructionBuilder shuffle =
        out.op(Op.VectorShuffle, user)
            .add(out.value(Operands.get(user, 0), type))
            .add(out.value(Operands.get(user, 1), type));
    for (int i = 0; i < user.type().memberCount(); i++) {
      Constant lane = out.irConstants.member(mask, i);
      shuffle.add(lane instanceof ConstantInt chosen ? chosen.intValue() : UNDEFINED_LANE);
    }
    return out.define(shuffle, user);
  }

  private int extractValue(MemberAccess access) {
    Value aggregate = access.operand(0);
    int pair = aggregate instanceof Call ? out.spirv.definition(out.idOf(aggregate)) : 0;
    if (pair != 0
        && out.spirv.op(pair) == Op.CompositeConstruct
        && out.intrinsicOf((Call) aggregate) != null) {
      // An intrinsic's results were computed apart.
      out.alias(access, out.spirv.operand(pair, access.path()[0]));
      return out.idOf(access);
    }
    Type type = out.pointees.like(access.type(), aggregate);
    InstructionBuilder extraction =
        out.op(Op.CompositeExtract, out.type(type)).add(out.value(aggregate)).add(access.path());
    return out.define(extraction, type, access);
  }

  private int insertValue(MemberAccess access) {
    Value member = access.operand(1);
    int object = out.value(member, out.pointees.like(member.type(), access));
    int aggregate = out.value(access.operand(0), out.typeOf(access));
    return out.define(
        out.op(Op.CompositeInsert, access).add(object).add(aggregate).add(access.path()), access);
  }
}
