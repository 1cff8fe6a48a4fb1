package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Splits odd vectors into their lanes: those of odd lengths, of odd integers and of pointers. */
final class VectorSplitter extends Splitter {
  VectorSplitter(Target target) {
    super(target);
  }

  /**
   * An optimizer may load a builtin variable of {@code <3 x i64>} as {@code <6 x i32>}. Since such
   * a variable has no address to load lanes from, this loads it whole, and tells whether it did.
   */
  static boolean loadVariablesAsDeclared(Target target) {
    Code code = new Code(target.module());
    DataLayout layout = target.module().dataLayout();
    boolean found = false;
    for (Function function : target.module().functions()) {
      for (BasicBlock block : function) {
        Instruction afterLoads = block.terminator();
        for (Instruction at = afterLoads; at != null; ) {
          Instruction load = at;
          at = at.previous();
          if (load.opcode() != Opcode.LOAD) {
            afterLoads = load;
          } else if (target.isOdd(load.type())
              && Builtins.withoutCasts(load.operand(0)) instanceof GlobalVariable variable
              && variable.valueType().isVector()
              && !target.isOdd(variable.valueType())
              && isNumeric(load.type())
              && isNumeric(variable.valueType())
              && layout.bits(variable.valueType()) == layout.bits(load.type())) {
            code.moveBefore(load);
            Value whole = code.copyOf(load, variable.valueType(), load.operand(0));
            code.moveBefore(afterLoads);
            afterLoads = code.cast(Opcode.BITCAST, whole, load.type());
            load.supersedeWith(afterLoads);
            found = true;
          }
        }
      }
    }
    return found;
  }

  /** llvm-spirv refuses these before it emits anything, so even under {@code -s}. */
  static void refuseBitcastsAndIntrinsics(Target target) {
    for (Function function : target.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          Type type = at.type();
          boolean isRefused =
              at.opcode() == Opcode.BITCAST
                  || (at instanceof Call call
                      && call.callee() instanceof Function callee
                      && callee.isIntrinsic());
          if (isRefused && target.isOdd(type) && !target.isOdd(type.scalar())) {
            throw new IrException(Target.unsupported(type), at);
          }
        }
      }
    }
  }

  private static boolean isNumeric(Type type) {
    return type.scalar().bits() >= Byte.SIZE;
  }

  @Override
  boolean isLeaf(Type type) {
    return type.isVector() && target.isOdd(type);
  }

  /** Whether lanes lie in memory as an array's elements do. Otherwise they form one integer. */
  private boolean isLikeArray(Type vector) {
    long size = layout.allocSize(vector.scalar());
    return size * Byte.SIZE == layout.bits(vector.scalar()) && layout.allocSize(vector) % size == 0;
  }

  @Override
  Type leafStorage(Type leaf) {
    long size = layout.allocSize(leaf);
    if (!isLikeArray(leaf)) {
      return module.types().integer((int) size * Byte.SIZE);
    }
    long count = size / layout.allocSize(leaf.scalar());
    return count == 1 ? leaf.scalar() : module.types().array(leaf.scalar(), count);
  }

  @Override
  Constant leafConstant(Constant constant) {
    Type type = storage(constant.type());
    Value[] lanes = constantParts(constant);
    if (!isLikeArray(constant.type())) {
      BigInteger packed = BigInteger.ZERO;
      for (int i = 0; i < lanes.length; i++) {
        if (lanes[i] instanceof ConstantInt lane) {
          packed = packed.or(lane.unsignedBig().shiftLeft(i * Code.width(lane)));
        } else if (!((Constant) lanes[i]).isUndefOrPoison()) {
          throw new IrException(Target.unsupported(constant.type()));
        }
      }
      return code.constant(type, packed);
    }
    if (!type.isAggregate()) {
      return (Constant) lanes[0];
    }
    Constant[] members = Arrays.copyOf(lanes, (int) type.memberCount(), Constant[].class);
    Arrays.fill(members, lanes.length, members.length, module.constants().zero(type.member(0)));
    return module.constants().aggregate(type, members);
  }

  @Override
  List<Type> partTypes(Type leaf) {
    return Collections.nCopies((int) leaf.memberCount(), leaf.scalar());
  }

  @Override
  Value[] constantParts(Constant constant) {
    Value[] lanes = new Value[(int) constant.type().memberCount()];
    for (int i = 0; i < lanes.length; i++) {
      Constant lane = module.constants().member(constant, i);
      if (lane == null) {
        throw new IrException(Target.unsupported(constant.type()));
      }
      lanes[i] = storedConstant(lane);
    }
    return lanes;
  }

  @Override
  Value pack(Type leaf, Value[] parts) {
    return isLikeArray(leaf)
        ? code.compose(storage(leaf), parts)
        : code.field(parts, 0, storage(leaf));
  }

  @Override
  Value[] unpack(Type leaf, Value packed) {
    int count = (int) leaf.memberCount();
    return packed.type().isAggregate()
        ? code.members(packed, count)
        : reinterpret(new Value[] {packed}, leaf);
  }

  private Value[] reinterpret(Value[] pieces, Type type) {
    boolean unchanged = pieces[0].type().equals(type.scalar());
    return unchanged ? pieces : code.regroup(pieces, type.scalar(), code.laneCount(type));
  }

  private Value[] lanesOf(Value value) {
    return isLeaf(value.type()) ? partsOf(value) : code.lanes(value);
  }

  @Override
  Value[] lower(Instruction at) {
    if (at instanceof MemoryAccess access && access.isAtomic()) {
      throw cannotLower(at);
    }
    Value[] lanes =
        switch (at.opcode()) {
          case LOAD -> load((MemoryAccess) at);
          case STORE -> store((MemoryAccess) at);
          case BITCAST -> reinterpret(lanesOf(at.operand(0)), at.type());
          case EXTRACT_ELEMENT -> new Value[] {extract(lanesOf(at.operand(0)), at.operand(1))};
          case INSERT_ELEMENT -> insert(lanesOf(at.operand(0)), at.operand(1), at.operand(2));
          case SHUFFLE_VECTOR -> shuffle(at);
          case CALL, INVOKE, CALL_BR, VA_ARG, LANDING_PAD, RESUME, CATCH_PAD, CLEANUP_PAD ->
              throw cannotLower(at);
          default -> laneByLane(at);
        };
    return isLeaf(at.type()) || at.type().isVoid()
        ? lanes
        : new Value[] {code.compose(at.type(), lanes)};
  }

  private Value[] laneByLane(Instruction at) {
    Value[][] operands = new Value[at.operandCount()][];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = lanesOf(at.operand(i));
    }
    Value[] lanes = new Value[code.laneCount(at.type())];
    for (int lane = 0; lane < lanes.length; lane++) {
      Value[] scalars = new Value[operands.length];
      for (int i = 0; i < scalars.length; i++) {
        scalars[i] = operands[i][operands[i].length == 1 ? 0 : lane];
      }
      lanes[lane] = code.copyOf(at, at.type().scalar(), scalars);
    }
    return lanes;
  }

  private Value[] load(MemoryAccess at) {
    Type type = at.type();
    if (!isLikeArray(type)) {
      return reinterpret(new Value[] {code.loadPart(at, 0, asInteger(type))}, type);
    }
    Value[] lanes = new Value[code.laneCount(type)];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = code.loadPart(at, layout.offsetOf(type, i), type.scalar());
    }
    return lanes;
  }

  private Value[] store(MemoryAccess at) {
    Type type = at.accessType();
    Value[] lanes = partsOf(at.value());
    if (isLikeArray(type)) {
      for (int i = 0; i < lanes.length; i++) {
        code.storePart(at, layout.offsetOf(type, i), lanes[i]);
      }
    } else {
      code.storePart(at, 0, code.field(lanes, 0, asInteger(type)));
    }
    return NO_PARTS;
  }

  private Type asInteger(Type vector) {
    return module.types().integer((int) layout.storeSize(vector) * Byte.SIZE);
  }

  private Value extract(Value[] lanes, Value index) {
    Value chosen = lanes[0];
    for (int i = 1; i < lanes.length; i++) {
      chosen = code.pick(names(index, i), lanes[i], chosen);
    }
    return chosen;
  }

  private Value[] insert(Value[] lanes, Value element, Value index) {
    Value[] result = new Value[lanes.length];
    for (int i = 0; i < lanes.length; i++) {
      result[i] = code.pick(names(index, i), element, lanes[i]);
    }
    return result;
  }

  /** Whether an index, which may be too narrow to reach it, names a lane. */
  private Value names(Value index, int lane) {
    if (index instanceof ConstantInt number) {
      return module.constants().bool(number.unsigned() == lane);
    }
    boolean reachable = Code.width(index) >= Integer.SIZE - Integer.numberOfLeadingZeros(lane);
    return reachable ? code.test(Predicate.EQ, index, lane) : module.constants().bool(false);
  }

  private Value[] shuffle(Instruction at) {
    Value[] left = lanesOf(at.operand(0));
    Value[] right = lanesOf(at.operand(1));
    Value[] lanes = code.lanes(at.operand(2));
    for (int i = 0; i < lanes.length; i++) {
      if (lanes[i] instanceof ConstantInt chosen) {
        int lane = chosen.intValue();
        lanes[i] = lane < left.length ? left[lane] : right[lane - left.length];
      } else {
        lanes[i] = module.constants().poison(at.type().scalar());
      }
    }
    return lanes;
  }
}
