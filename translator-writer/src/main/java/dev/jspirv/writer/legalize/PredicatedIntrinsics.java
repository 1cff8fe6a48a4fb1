package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Expands a call of {@code llvm.vp.*}: an ordinary operation, then a mask and a number of lanes.
 * Lanes that these turn off are poison in most results, so most operations can just ignore them.
 */
final class PredicatedIntrinsics {
  private final Code code;
  private final Call call;
  private final String operation;
  private final Type type;

  PredicatedIntrinsics(Code code, Call call) {
    this.code = code;
    this.call = call;
    String name =
        requireNonNull(IntrinsicSignature.forName(((Function) call.callee()).symbol())).baseName();
    this.operation = name.substring(Intrinsic.VP.baseName().length() + 1);
    this.type = call.type();
  }

  @Nullable Value expand() {
    Value a = call.argument(0);
    Value b = call.argument(1);
    return switch (operation) {
      case "select" -> code.select(a, b, call.argument(2));
      case "merge" -> code.select(withinLength(a), b, call.argument(2));
      case "load", "gather" -> masked(0, a, active(), code.constants().poison(type));
      case "store", "scatter" -> masked(1, a, b, active());
      case "fneg" -> code.unary(Opcode.FNEG, a);
      case "icmp", "fcmp" -> compare(a, b);
      case "roundtozero" -> Intrinsic.TRUNC.call(code, a);
      case "cttz.elts" -> {
        Value set = code.or(code.test(Predicate.NE, a, 0), code.not(withinLength(allLanes(a))));
        Value counted =
            code.and(set, code.or(call.argument(2), code.not(withinLength(allLanes(a)))));
        yield LaneCalls.call(
            code, Intrinsic.CTTZ_ELTS.baseName(), type, counted, code.constants().bool(false));
      }
      case "load.ff" -> null;
      default -> operation.startsWith("reduce.") ? reduce(a, b) : laneByLane(a, b);
    };
  }

  private Value allLanes(Value vector) {
    return code.constant(code.integers(vector.type(), 1), 1);
  }

  private Value withinLength(Value mask) {
    Type numbers = code.integers(mask.type(), Integer.SIZE);
    Value length = code.splat(numbers, call.argument(call.argumentCount() - 1));
    Value within = code.test(Predicate.ULT, VectorIntrinsics.steps(code, numbers), length);
    return code.select(within, mask, code.constant(mask.type(), 0));
  }

  private Value active() {
    return withinLength(call.argument(call.argumentCount() - 2));
  }

  private Value masked(int pointer, Value... arguments) {
    Call access = LaneCalls.call(code, "llvm.masked." + operation, type, arguments);
    access.setAttributes(
        AttributeList.EMPTY.withParameter(pointer, call.attributes().parameter(pointer)));
    return access;
  }

  private @Nullable Value compare(Value a, Value b) {
    Metadata condition = ((MetadataValue) call.argument(2)).metadata();
    for (Predicate predicate : Predicate.values()) {
      if (predicate.isFloatingPoint() == operation.equals("fcmp")
          && condition.equals(code.module().metadata().string(predicate.keyword()))) {
        return code.compare(predicate, a, b);
      }
    }
    return null;
  }

  private Value reduce(Value start, Value vector) {
    Intrinsic reduction = requireNonNull(Intrinsic.of("llvm.vector." + operation));
    Value active = active();
    Value total = start;
    for (int i = 0; i < code.laneCount(vector.type()); i++) {
      Value step =
          VectorIntrinsics.combine(code, reduction, call.flags(), total, code.lane(vector, i));
      total = code.pick(code.lane(active, i), step, total);
    }
    return total;
  }

  private Value laneByLane(Value a, Value b) {
    for (Opcode opcode : Opcode.values()) {
      if (opcode.keyword().equals(operation)) {
        return opcode.isCast()
            ? code.cast(opcode, a, type)
            : code.binary(opcode, a, safe(opcode, b));
      }
    }
    return LaneCalls.call(
        code, "llvm." + operation, type, call.operands(0, call.argumentCount() - 2));
  }

  /** A lane that is off must not divide by zero. */
  private Value safe(Opcode opcode, Value right) {
    return switch (opcode) {
      case UDIV, SDIV, UREM, SREM -> code.select(active(), right, code.constant(type, 1));
      default -> right;
    };
  }
}
