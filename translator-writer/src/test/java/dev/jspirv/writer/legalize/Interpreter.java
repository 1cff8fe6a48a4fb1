package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs IR by LLVM's rules, slowly and plainly. A scalar is its unsigned bits in a {@link
 * BigInteger}, a vector or aggregate is an array of its members, and poison is null.
 */
final class Interpreter {
  /** The program did something whose outcome LLVM does not define. */
  static final class Undefined extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final Memory memory;
  private final IrModule module;
  private final Map<Value, BigInteger> addresses = new HashMap<>();

  Interpreter(IrModule module) {
    this.module = module;
    this.memory = new Memory(module.dataLayout());
    for (GlobalVariable variable : module.variables()) {
      addresses.put(variable, memory.allocate(module.dataLayout().allocSize(variable.valueType())));
    }
    for (GlobalVariable variable : module.variables()) {
      memory.write(addresses.get(variable), variable.valueType(), constant(variable.initializer()));
    }
  }

  Object call(Function function, Object... arguments) {
    if (function.isDeclaration()) {
      return new Declarations(function, memory).call(arguments);
    }
    Map<Value, Object> frame = new HashMap<>();
    function.arguments().forEach(a -> frame.put(a, arguments[a.position()]));
    BasicBlock from = null;
    for (BasicBlock block = function.entry(); ; ) {
      Map<Value, Object> entering = new HashMap<>();
      for (Instruction at = block.first(); at instanceof Phi phi; at = at.next()) {
        entering.put(
            phi, value(phi.operand(Arrays.asList(phi.operands()).indexOf(from) - 1), frame));
      }
      frame.putAll(entering);
      Instruction at = block.firstNonPhi();
      for (; !at.isTerminator(); at = at.next()) {
        frame.put(at, execute(at, operands(at, frame)));
      }
      Object[] operands = operands(at, frame);
      if (at.opcode() == Opcode.RET) {
        return operands.length == 0 ? null : operands[0];
      }
      from = block;
      block = at.successor(chosenSuccessor(at, operands));
    }
  }

  private static int chosenSuccessor(Instruction at, Object[] operands) {
    if (at.opcode() == Opcode.BR) {
      return operands.length == 1 || defined(operands[0]).signum() != 0 ? 0 : 1;
    }
    return Arrays.asList(operands).lastIndexOf(defined(operands[0])) / 2;
  }

  static BigInteger defined(Object value) {
    if (value == null) {
      throw new Undefined();
    }
    return (BigInteger) value;
  }

  private Object[] operands(Instruction at, Map<Value, Object> frame) {
    return Arrays.stream(at.operands()).map(operand -> value(operand, frame)).toArray();
  }

  private Object value(Value value, Map<Value, Object> frame) {
    return value instanceof Constant constant ? constant(constant) : frame.get(value);
  }

  private Object constant(Constant constant) {
    Type type = constant.type();
    if (type.isVector() || type.isAggregate()) {
      return members(type, i -> constant(module.constants().member(constant, i)));
    }
    return switch (constant.kind()) {
      case INTEGER -> ((ConstantInt) constant).unsignedBig();
      case FLOAT ->
          Scalars.wrap(BigInteger.valueOf(((ConstantFloat) constant).bits()), type.bits());
      case ZERO -> BigInteger.ZERO;
      case VARIABLE -> addresses.get(constant);
      case EXPRESSION -> {
        ConstantExpr expression = (ConstantExpr) constant;
        Object[] operands = Arrays.stream(expression.operands()).map(this::constant).toArray();
        yield expression.opcode().isCast()
            ? operands[0]
            : address(expression.sourceType(), expression.operands(), operands);
      }
      default -> null;
    };
  }

  static Object[] members(Type type, IntFunction<Object> member) {
    return IntStream.range(0, (int) type.memberCount()).mapToObj(member).toArray();
  }

  /** Applies a function to each lane of vectors, or once to scalars. */
  static Object byLanes(
      Type type, Object[] operands, java.util.function.Function<Object[], Object> function) {
    if (!type.isVector()) {
      return function.apply(operands);
    }
    return members(
        type,
        i ->
            function.apply(
                Arrays.stream(operands).map(o -> o instanceof Object[] v ? v[i] : o).toArray()));
  }

  private Object execute(Instruction at, Object[] operands) {
    Type type = at.type();
    return switch (at.opcode()) {
      case ALLOCA -> memory.allocate(module.dataLayout().allocSize(((Alloca) at).allocatedType()));
      case LOAD -> memory.read(defined(operands[0]), type);
      case STORE -> memory.write(defined(operands[1]), at.operand(0).type(), operands[0]);
      case CMPXCHG -> {
        Object old = memory.read(defined(operands[0]), type.member(0));
        memory.write(
            defined(operands[0]), type.member(0), old.equals(operands[1]) ? operands[2] : old);
        yield new Object[] {old, Scalars.bool(old.equals(operands[1]))};
      }
      case ATOMIC_RMW -> {
        BigInteger old = defined(memory.read(defined(operands[0]), type));
        AtomicOperation operation = ((MemoryAccess) at).operation();
        memory.write(
            defined(operands[0]), type, Scalars.update(operation, type, old, defined(operands[1])));
        yield old;
      }
      case CALL ->
          call(
              (Function) ((Call) at).callee(),
              Arrays.copyOf(operands, ((Call) at).argumentCount()));
      case GET_ELEMENT_PTR ->
          byLanes(
              type,
              operands,
              lane -> address(((GetElementPtr) at).sourceType(), at.operands(), lane));
      case SELECT ->
          byLanes(
              type, operands, o -> o[0] == null ? null : o[BigInteger.ONE.equals(o[0]) ? 1 : 2]);
      case FREEZE ->
          byLanes(
              type,
              operands,
              o -> o[0] != null ? o[0] : Scalars.wrap(Scalars.MINUS_ONE, type.scalar().bits()));
      case BITCAST -> memory.split(memory.join(operands[0], at.operand(0).type()), type);
      case EXTRACT_ELEMENT -> ((Object[]) operands[0])[lane(operands[1], operands[0])];
      case INSERT_ELEMENT -> replace(operands[0], operands[1], lane(operands[2], operands[0]));
      case SHUFFLE_VECTOR -> {
        Object[] both =
            Stream.of(operands[0], operands[1]).flatMap(v -> Arrays.stream((Object[]) v)).toArray();
        yield byLanes(
            type, new Object[] {operands[2]}, o -> o[0] == null ? null : both[lane(o[0], both)]);
      }
      case EXTRACT_VALUE -> {
        Object member = operands[0];
        for (int step : ((MemberAccess) at).path()) {
          member = ((Object[]) member)[step];
        }
        yield member;
      }
      case INSERT_VALUE -> replace(operands[0], operands[1], ((MemberAccess) at).path());
      default -> byLanes(type, operands, lane -> Scalars.execute(at, lane));
    };
  }

  private static int lane(Object index, Object vector) {
    if (defined(index).compareTo(BigInteger.valueOf(((Object[]) vector).length)) >= 0) {
      throw new Undefined();
    }
    return defined(index).intValue();
  }

  private static Object replace(Object whole, Object member, int... path) {
    if (path.length == 0) {
      return member;
    }
    Object[] copy = ((Object[]) whole).clone();
    copy[path[0]] = replace(copy[path[0]], member, Arrays.copyOfRange(path, 1, path.length));
    return copy;
  }

  private BigInteger address(Type source, Value[] operands, Object[] values) {
    DataLayout layout = module.dataLayout();
    long address = defined(values[0]).longValue();
    Type type = source;
    for (int i = 1; i < operands.length; i++) {
      long index =
          Scalars.signed(defined(values[i]), operands[i].type().scalar().bits()).longValue();
      Type next = i == 1 ? source : GetElementPtr.step(type, operands[i]);
      address +=
          i > 1 && type instanceof StructType
              ? layout.offsetOf(type, index)
              : layout.allocSize(next) * index;
      type = next;
    }
    return Scalars.wrap(BigInteger.valueOf(address), 64);
  }
}
