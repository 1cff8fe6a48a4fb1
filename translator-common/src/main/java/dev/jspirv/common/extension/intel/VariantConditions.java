package dev.jspirv.common.extension.intel;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Constant;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values of a module's conditions on one device. A condition is made of queries about the
 * device, scalar constants, logical operations and unsigned comparisons.
 */
final class VariantConditions {
  private final SpirvModule module;
  private final VariantDevice device;
  private final Map<Integer, Long> specializations;
  private final Map<Integer, Long> values = new HashMap<>();

  VariantConditions(SpirvModule module, VariantDevice device, Map<Integer, Long> specializations) {
    this.module = module;
    this.device = device;
    this.specializations = specializations;
    for (SpirvInstruction global : module.globals()) {
      Long value = evaluate(global);
      if (value != null) {
        values.put(global.result(), value);
      }
    }
  }

  static boolean isQuery(Op op) {
    return op == Op.SpecConstantTargetINTEL
        || op == Op.SpecConstantArchitectureINTEL
        || op == Op.SpecConstantCapabilitiesINTEL;
  }

  /** The value of a condition that an instruction names. */
  boolean holds(SpirvInstruction user, int condition) {
    Long value = values.get(condition);
    if (value == null || module.typeOf(condition).op() != Op.TypeBool) {
      throw user.error(
          "has a condition that is not made of logical operations and unsigned comparisons of constants");
    }
    return value != 0;
  }

  /** The operands of an {@code OpConditionalCopyObjectINTEL} whose conditions hold. */
  IntList chosenBy(SpirvInstruction copy) {
    IntList chosen = new IntList();
    for (int i = 0; i < copy.operandCount(); i += 2) {
      if (holds(copy, copy.operand(i))) {
        chosen.add(copy.operand(i + 1));
      }
    }
    return chosen;
  }

  /** Whether an id's {@code ConditionalINTEL}, if it has one, holds. */
  boolean keeps(int id) {
    Annotation condition =
        id == 0 ? null : module.annotations().find(id, Decoration.ConditionalINTEL);
    return condition == null || holds(condition.instruction(), condition.operand(0));
  }

  /** The bits of a constant that a condition is made of. */
  long bits(int id) {
    return requireNonNull(values.get(id));
  }

  private @Nullable Long evaluate(SpirvInstruction constant) {
    if (isQuery(constant.op())) {
      return bit(device.answers(constant));
    }
    return switch (constant.op()) {
      case ConstantTrue, SpecConstantTrue -> Long.valueOf(bit(specialized(constant, 1) != 0));
      case ConstantFalse, SpecConstantFalse -> Long.valueOf(bit(specialized(constant, 0) != 0));
      case Constant, SpecConstant -> integer(constant);
      case SpecConstantOp -> operate(constant.embedded());
      default -> null;
    };
  }

  private long specialized(SpirvInstruction constant, long byDefault) {
    Annotation specId = module.annotations().find(constant.result(), Decoration.SpecId);
    return specId == null ? byDefault : specializations.getOrDefault(specId.operand(0), byDefault);
  }

  private @Nullable Long integer(SpirvInstruction constant) {
    SpirvInstruction type = module.definition(constant.resultType());
    if (type.op() != Op.TypeInt || type.operand(0) > Long.SIZE) {
      return null;
    }
    long literal = constant.operandCount() > 1 ? constant.longOperand(0) : constant.operand(0);
    return specialized(constant, literal) & (-1L >>> (Long.SIZE - type.operand(0)));
  }

  private @Nullable Long operate(SpirvInstruction operation) {
    int count = operation.operandCount();
    Long left = count == 1 || count == 2 ? values.get(operation.operand(0)) : null;
    Long right = left == null ? null : values.get(operation.operand(count - 1));
    if (left == null || right == null) {
      return null;
    }
    Boolean result =
        switch (operation.op()) {
          case LogicalNot -> Boolean.valueOf(left == 0);
          case LogicalAnd -> Boolean.valueOf((left & right) != 0);
          case LogicalOr -> Boolean.valueOf((left | right) != 0);
          case LogicalEqual -> VariantDevice.compare(Op.IEqual, left, right);
          case LogicalNotEqual -> VariantDevice.compare(Op.INotEqual, left, right);
          default -> VariantDevice.compare(operation.op(), left, right);
        };
    return result == null ? null : bit(result);
  }

  private static long bit(boolean value) {
    return value ? 1 : 0;
  }
}
