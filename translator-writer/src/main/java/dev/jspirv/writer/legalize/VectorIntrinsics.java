package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Expands the intrinsics that combine or rearrange the lanes of vectors. */
final class VectorIntrinsics {
  private final Target target;
  private final Code code;

  VectorIntrinsics(Target target, Code code) {
    this.target = target;
    this.code = code;
  }

  /** The result, or null if the call must be refused. */
  @Nullable Value expand(Intrinsic intrinsic, Call call) {
    Type type = call.type();
    Value[] arguments = call.arguments();

    return switch (intrinsic) {
      case VP -> new PredicatedIntrinsics(code, call).expand();
      case MATRIX_MULTIPLY, MATRIX_TRANSPOSE, MATRIX_COLUMN_MAJOR_LOAD, MATRIX_COLUMN_MAJOR_STORE ->
          new MatrixIntrinsics(code, call).expand(intrinsic);
      case STEPVECTOR -> steps(code, type);
      case GET_ACTIVE_LANE_MASK,
          GET_VECTOR_LENGTH,
          LOOP_DEPENDENCE_RAW_MASK,
          LOOP_DEPENDENCE_WAR_MASK ->
          new ActiveLanes(code, call).expand(intrinsic);
      case VECTOR_REVERSE,
          VECTOR_EXTRACT,
          VECTOR_INSERT,
          VECTOR_SPLICE_LEFT,
          VECTOR_SPLICE_RIGHT,
          VECTOR_INTERLEAVE ->
          code.compose(type, rearrange(intrinsic, call));
      case VECTOR_DEINTERLEAVE -> deinterleave(type, code.lanes(arguments[0]));
      case VECTOR_PARTIAL_REDUCE_ADD, VECTOR_PARTIAL_REDUCE_FADD -> partialSums(call);
      case CTTZ_ELTS -> firstSetLane(type, code.lanes(arguments[0]));
      case VECTOR_EXTRACT_LAST_ACTIVE -> lastActive(arguments[0], arguments[1], arguments[2]);
      case VECTOR_COMPRESS -> compress(arguments[0], arguments[1], arguments[2]);
      case VECTOR_MATCH -> match(arguments[0], arguments[1], arguments[2]);
      case VECTOR_HISTOGRAM -> histogram(call);
      default -> reduce(intrinsic, call);
    };
  }

  /** The vector of 0, 1, 2 and so on. */
  static Value steps(Code code, Type type) {
    Constant[] lanes = new Constant[code.laneCount(type)];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = code.constant(type.scalar(), i);
    }
    return code.constants().aggregate(type, lanes);
  }

  private Value[] rearrange(Intrinsic intrinsic, Call call) {
    int count = code.laneCount(call.type());
    int sourceCount = code.laneCount(call.argument(0).type());
    int last = call.argumentCount() - 1;
    long position = call.argument(last) instanceof ConstantInt number ? number.signed() : 0;
    Value[] lanes = new Value[count];
    for (int i = 0; i < count; i++) {
      lanes[i] =
          switch (intrinsic) {
            case VECTOR_REVERSE -> laneOf(call, 0, count - 1 - i);
            case VECTOR_EXTRACT -> laneOf(call, 0, position + i);
            case VECTOR_INSERT ->
                i >= position && i - position < call.argument(1).type().memberCount()
                    ? laneOf(call, 1, i - position)
                    : laneOf(call, 0, i);
            case VECTOR_INTERLEAVE -> laneOf(call, i % (last + 1), i / (last + 1));
            default -> {
              long at =
                  i + (intrinsic == Intrinsic.VECTOR_SPLICE_LEFT ? position : count - position);
              yield at < sourceCount ? laneOf(call, 0, at) : laneOf(call, 1, at - sourceCount);
            }
          };
    }
    return lanes;
  }

  private Value laneOf(Call call, int argument, long lane) {
    Value vector = call.argument(argument);
    boolean exists = lane >= 0 && lane < vector.type().memberCount();
    if (!exists || !vector.type().scalar().equals(call.type().scalar())) {
      throw new IrException("the vectors of this intrinsic do not have the lanes it names", call);
    }
    return code.lane(vector, (int) lane);
  }

  private Value deinterleave(Type type, Value[] lanes) {
    Value[] vectors = new Value[(int) type.memberCount()];
    for (int i = 0; i < vectors.length; i++) {
      Value[] own = new Value[lanes.length / vectors.length];
      for (int j = 0; j < own.length; j++) {
        own[j] = lanes[j * vectors.length + i];
      }
      vectors[i] = code.compose(type.member(i), own);
    }
    return code.compose(type, vectors);
  }

  private Value partialSums(Call call) {
    Opcode add = call.type().scalar().isInteger() ? Opcode.ADD : Opcode.FADD;
    Value[] sums = code.lanes(call.argument(0));
    for (int i = 0; i < code.laneCount(call.argument(1).type()); i++) {
      sums[i % sums.length] = code.binary(add, sums[i % sums.length], laneOf(call, 1, i));
    }
    return code.compose(call.type(), sums);
  }

  private Value firstSetLane(Type type, Value[] lanes) {
    Value first = code.constant(type, lanes.length);
    for (int i = lanes.length - 1; i >= 0; i--) {
      first = code.pick(code.test(Predicate.NE, lanes[i], 0), code.constant(type, i), first);
    }
    return first;
  }

  private Value lastActive(Value vector, Value mask, Value otherwise) {
    Value last = otherwise;
    for (int i = 0; i < code.laneCount(vector.type()); i++) {
      last = code.pick(code.lane(mask, i), code.lane(vector, i), last);
    }
    return last;
  }

  private Value compress(Value vector, Value mask, Value rest) {
    Value result = rest;
    Value filled = code.constants().i32(0);
    for (int i = 0; i < code.laneCount(vector.type()); i++) {
      Value active = code.lane(mask, i);
      result = code.pick(active, code.insertElement(result, code.lane(vector, i), filled), result);
      filled = code.add(filled, code.zeroExtend(active, filled.type()));
    }
    return result;
  }

  private Value match(Value vector, Value needles, Value mask) {
    Value found = code.constant(mask.type(), 0);
    for (Value needle : code.lanes(needles)) {
      found = code.or(found, code.test(Predicate.EQ, vector, code.splat(vector.type(), needle)));
    }
    return code.and(found, mask);
  }

  /** The lanes take turns, since several may point to one bucket. */
  private Value histogram(Call call) {
    String operation = Intrinsic.VECTOR_HISTOGRAM.operation(((Function) call.callee()).symbol());
    Value amount = call.argument(1);
    Type single = code.types().vector(amount.type(), 1);
    for (int i = 0; i < code.laneCount(call.argument(0).type()); i++) {
      Value pointer = code.lane(call.argument(0), i);
      Value active = code.splat(code.integers(single, 1), code.lane(call.argument(2), i));
      Value zero = code.constant(single, 0);
      String load = Intrinsic.MASKED_LOAD.baseName();
      Value old = code.lane(LaneCalls.call(code, load, single, pointer, active, zero), 0);
      Value updated =
          switch (operation) {
            case "add" -> code.add(old, amount);
            case "uadd" -> Intrinsic.UADD_SAT.call(code, old, amount);
            default ->
                code.extreme(operation.equals("umax") ? Predicate.UGT : Predicate.ULT, old, amount);
          };
      String store = Intrinsic.MASKED_STORE.baseName();
      LaneCalls.call(code, store, call.type(), code.splat(single, updated), pointer, active);
    }
    return code.constants().poison(call.type());
  }

  /** A reduction that has a start goes in order, and any other combines neighbours in rounds. */
  private Value reduce(Intrinsic intrinsic, Call call) {
    Value[] lanes = reducedLanes(call.argument(call.argumentCount() - 1));
    if (call.argumentCount() == 2) {
      Value total = call.argument(0);
      for (Value lane : lanes) {
        total = combine(code, intrinsic, call.flags(), total, lane);
      }
      return total;
    }
    for (int count = lanes.length; count > 1; count = (count + 1) / 2) {
      for (int i = 0; i < count; i += 2) {
        lanes[i / 2] =
            i + 1 < count
                ? combine(code, intrinsic, call.flags(), lanes[i], lanes[i + 1])
                : lanes[i];
      }
    }
    return lanes[0];
  }

  /** llvm-spirv takes the lanes of a reduction with the instruction for a variable index. */
  private Value[] reducedLanes(Value vector) {
    Type element = vector.type().scalar();
    if (target.isOdd(vector.type())
        || (element.isInteger() && !Target.isStandardInteger(element))) {
      return code.lanes(vector);
    }
    Value[] lanes = new Value[code.laneCount(vector.type())];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] =
          Builtins.call(code, "VectorExtractDynamic", element, vector, code.constants().i32(i));
    }
    return lanes;
  }

  /** One step of a reduction. */
  static Value combine(Code code, Intrinsic reduction, int flags, Value a, Value b) {
    return switch (reduction) {
      case VECTOR_REDUCE_ADD -> code.add(a, b);
      case VECTOR_REDUCE_MUL -> code.mul(a, b);
      case VECTOR_REDUCE_AND -> code.and(a, b);
      case VECTOR_REDUCE_OR -> code.or(a, b);
      case VECTOR_REDUCE_XOR -> code.xor(a, b);
      case VECTOR_REDUCE_SMIN -> code.extreme(Predicate.SLT, a, b);
      case VECTOR_REDUCE_SMAX -> code.extreme(Predicate.SGT, a, b);
      case VECTOR_REDUCE_UMIN -> code.extreme(Predicate.ULT, a, b);
      case VECTOR_REDUCE_UMAX -> code.extreme(Predicate.UGT, a, b);
      default -> {
        Instruction step =
            switch (reduction) {
              case VECTOR_REDUCE_FADD -> code.binary(Opcode.FADD, a, b);
              case VECTOR_REDUCE_FMUL -> code.binary(Opcode.FMUL, a, b);
              case VECTOR_REDUCE_FMIN -> Intrinsic.MINNUM.call(code, a, b);
              case VECTOR_REDUCE_FMAX -> Intrinsic.MAXNUM.call(code, a, b);
              case VECTOR_REDUCE_FMINIMUM -> Intrinsic.MINIMUM.call(code, a, b);
              case VECTOR_REDUCE_FMAXIMUM -> Intrinsic.MAXIMUM.call(code, a, b);
              default -> throw new IllegalArgumentException(reduction.baseName());
            };
        step.setFlags(flags);
        yield step;
      }
    };
  }
}
