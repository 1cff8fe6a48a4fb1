package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Makes constant expressions as LLVM does when it reads them: those whose value is plain without a
 * data layout become that value. The operands' types must suit the operation.
 */
public final class ConstantFolder {
  /** Longer vectors are left as expressions, so that a short {@code splat} cannot expand. */
  private static final int MOST_LANES = 1024;

  private final ConstantTable constants;

  public ConstantFolder(IrModule module) {
    this.constants = module.constants();
  }

  public Constant cast(Opcode opcode, Constant operand, Type type) {
    if (operand.type().equals(type)) {
      return operand;
    }
    if (operand.kind() == ValueKind.POISON) {
      return constants.poison(type);
    }
    if (operand.kind() == ValueKind.UNDEF) {
      boolean bounded =
          switch (opcode) {
            case ZEXT, SEXT, UI_TO_FP, SI_TO_FP -> true;
            default -> false;
          };
      return bounded ? constants.zero(type) : constants.undef(type);
    }
    if (operand.isZero() && opcode != Opcode.ADDR_SPACE_CAST) {
      return constants.zero(type);
    }
    if (operand instanceof ConstantExpr inner && absorbs(inner.opcode(), opcode)) {
      return cast(inner.opcode(), inner.operand(0), type);
    }
    if (hasLanes(operand) && type.isVector() && type.memberCount() == lanes(operand)) {
      Constant[] lanes = new Constant[lanes(operand)];
      for (int i = 0; i < lanes.length; i++) {
        lanes[i] = cast(opcode, lane(operand, i), type.scalar());
      }
      return constants.aggregate(type, lanes);
    }
    Constant number = type.bits() == 0 ? null : castNumber(opcode, operand, type);
    return number != null ? number : constants.cast(opcode, operand, type);
  }

  /** Whether the first of two casts can go straight to the type of the second. */
  private static boolean absorbs(Opcode first, Opcode second) {
    return switch (first) {
      case BITCAST, ADDR_SPACE_CAST, TRUNC -> second == first;
      case PTR_TO_INT -> second == Opcode.TRUNC;
      default -> false;
    };
  }

  private @Nullable Constant castNumber(Opcode opcode, Constant operand, Type type) {
    if (operand instanceof ConstantInt integer) {
      BigInteger bits = integer.unsignedBig();
      return switch (opcode) {
        case TRUNC, ZEXT -> constants.integer(type, bits);
        case SEXT -> constants.integer(type, integer.signedBig());
        case BITCAST ->
            constants.floatingPoint(type, bits.longValue(), bits.shiftRight(64).longValue());
        default -> null;
      };
    }
    if (operand instanceof ConstantFloat number && opcode == Opcode.BITCAST && type.bits() <= 64) {
      return constants.number(type, number.bits());
    }
    return null;
  }

  public Constant binary(Opcode opcode, int flags, Constant left, Constant right) {
    Type type = left.type();
    if (left.kind() == ValueKind.POISON || right.kind() == ValueKind.POISON) {
      return constants.poison(type);
    }
    if (opcode == Opcode.ADD || opcode == Opcode.SUB || opcode == Opcode.XOR) {
      if (right.isZero()) {
        return left;
      }
      if (left.kind() == ValueKind.UNDEF || right.kind() == ValueKind.UNDEF) {
        boolean cancels = opcode == Opcode.XOR && left.equals(right);
        return cancels ? constants.zero(type) : constants.undef(type);
      }
      if (opcode != Opcode.SUB && left instanceof ConstantInt && !(right instanceof ConstantInt)) {
        return binary(opcode, 0, right, left);
      }
    }
    if (left instanceof ConstantInt a && right instanceof ConstantInt b) {
      BigInteger result = arithmetic(opcode, a.unsignedBig(), b.unsignedBig());
      if (result != null) {
        return constants.integer(type, result);
      }
    }
    if (hasLanes(left) && hasLanes(right)) {
      Constant[] lanes = new Constant[lanes(left)];
      for (int i = 0; i < lanes.length; i++) {
        lanes[i] = binary(opcode, 0, lane(left, i), lane(right, i));
      }
      return constants.aggregate(type, lanes);
    }
    return constants.expression(opcode, type, flags, left, right);
  }

  private static @Nullable BigInteger arithmetic(Opcode opcode, BigInteger a, BigInteger b) {
    return switch (opcode) {
      case ADD -> a.add(b);
      case SUB -> a.subtract(b);
      case MUL -> a.multiply(b);
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      default -> null;
    };
  }

  /** The operands are the pointer and then the indices. */
  public Constant getElementPtr(
      Type sourceType, int flags, ConstantExpr.@Nullable InRange inRange, Constant... operands) {
    Constant pointer = operands[0];
    ConstantExpr address = constants.getElementPtr(sourceType, flags, inRange, operands);
    if (pointer.isUndefOrPoison()) {
      Type type = address.type();
      return pointer.kind() == ValueKind.POISON ? constants.poison(type) : constants.undef(type);
    }
    boolean stays = inRange == null;
    for (int i = 1; i < operands.length; i++) {
      stays &= operands[i].isZero() || operands[i].isUndefOrPoison();
    }
    if (!stays) {
      return address;
    }
    return pointer.type().isVector() ? pointer : constants.broadcast(address.type(), pointer);
  }

  public Constant extractElement(Constant vector, Constant index) {
    Type type = vector.type().scalar();
    if (index.isUndefOrPoison() || isPastEnd(vector, index)) {
      return constants.poison(type);
    }
    Constant lane = index instanceof ConstantInt i ? constants.member(vector, i.unsigned()) : null;
    return lane != null
        ? lane
        : constants.expression(Opcode.EXTRACT_ELEMENT, type, 0, vector, index);
  }

  public Constant insertElement(Constant vector, Constant element, Constant index) {
    Type type = vector.type();
    if (index.isUndefOrPoison() || isPastEnd(vector, index)) {
      return constants.poison(type);
    }
    if (!(index instanceof ConstantInt position) || !hasLanes(vector)) {
      return constants.expression(Opcode.INSERT_ELEMENT, type, 0, vector, element, index);
    }
    Constant[] lanes = new Constant[lanes(vector)];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = i == position.intValue() ? element : lane(vector, i);
    }
    return constants.aggregate(type, lanes);
  }

  /** Picks lanes of two vectors, for a result of the given type. */
  public Constant shuffleVector(Type type, Constant first, Constant second, Constant mask) {
    if (!hasLanes(first) || !hasLanes(second) || !hasLanes(mask)) {
      return constants.expression(Opcode.SHUFFLE_VECTOR, type, 0, first, second, mask);
    }
    int width = lanes(first);
    Constant[] lanes = new Constant[lanes(mask)];
    for (int i = 0; i < lanes.length; i++) {
      long pick = lane(mask, i) instanceof ConstantInt index ? index.unsigned() : -1;
      lanes[i] =
          pick < 0 || pick >= 2L * width
              ? constants.poison(type.scalar())
              : lane(pick < width ? first : second, (int) pick % width);
    }
    return constants.aggregate(type, lanes);
  }

  private static boolean isPastEnd(Constant vector, Constant index) {
    return index instanceof ConstantInt position
        && vector.type() instanceof VectorType type
        && !type.isScalable()
        && position.unsignedBig().compareTo(BigInteger.valueOf(type.length())) >= 0;
  }

  /** Whether a constant is a vector whose lanes can be read one by one. */
  private boolean hasLanes(Constant constant) {
    return constant.type() instanceof VectorType vector
        && !vector.isScalable()
        && vector.length() <= MOST_LANES
        && constants.member(constant, 0) != null;
  }

  private static int lanes(Constant vector) {
    return (int) vector.type().memberCount();
  }

  private Constant lane(Constant vector, int position) {
    return requireNonNull(constants.member(vector, position));
  }
}
