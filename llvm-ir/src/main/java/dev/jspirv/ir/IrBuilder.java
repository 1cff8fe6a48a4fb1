package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes instructions at an insertion point. Each gets the builder's debug location and source
 * offset, so that lowered code still points at the user's. Nothing is folded or checked.
 */
public class IrBuilder {
  private final IrModule module;
  private @Nullable BasicBlock block;
  private @Nullable Instruction position;
  private @Nullable MdNode debugLocation;
  private int sourceOffset = Value.NO_OFFSET;

  public IrBuilder(IrModule module) {
    this.module = module;
  }

  public IrModule module() {
    return module;
  }

  public TypeTable types() {
    return module.types();
  }

  public ConstantTable constants() {
    return module.constants();
  }

  public BasicBlock block() {
    return requireNonNull(block);
  }

  /** Inserts before {@code instruction}, on behalf of it. */
  public void moveBefore(Instruction instruction) {
    block = instruction.block();
    position = instruction;
    standFor(instruction);
  }

  /** Inserts just after {@code instruction}, on behalf of it. */
  public void moveAfter(Instruction instruction) {
    moveBefore(instruction);
    position = instruction.next();
  }

  /** Appends to a block. The location stays as it is. */
  public void moveToEnd(BasicBlock block) {
    this.block = block;
    position = null;
  }

  /** Takes the debug location and source offset of {@code instruction}. */
  public void standFor(Instruction instruction) {
    debugLocation = instruction.debugLocation();
    sourceOffset = instruction.sourceOffset();
  }

  public void setDebugLocation(@Nullable MdNode debugLocation) {
    this.debugLocation = debugLocation;
  }

  public void setSourceOffset(int sourceOffset) {
    this.sourceOffset = sourceOffset;
  }

  public <T extends Instruction> T insert(T instruction) {
    instruction.setDebugLocation(debugLocation);
    instruction.setSourceOffset(sourceOffset);
    block().insertBefore(position, instruction);
    return instruction;
  }

  private Instruction plain(Opcode opcode, Type type, Value... operands) {
    return insert(new Instruction(module, opcode, type, operands));
  }

  /** {@code fneg} or {@code freeze}. */
  public Instruction unary(Opcode opcode, Value operand) {
    return plain(opcode, operand.type(), operand);
  }

  public Instruction binary(Opcode opcode, Value left, Value right) {
    return plain(opcode, left.type(), left, right);
  }

  /** An integer operation whose right operand is a constant, in every lane of a vector. */
  public Instruction binary(Opcode opcode, Value left, long right) {
    return binary(opcode, left, constants().integerOrSplat(left.type(), right));
  }

  public Instruction cast(Opcode opcode, Value operand, Type type) {
    return plain(opcode, type, operand);
  }

  /** Truncates or extends an integer, or returns it as it is if it has the type already. */
  public Value resize(Value integer, Type type, boolean signed) {
    int growth = type.scalar().bits() - integer.type().scalar().bits();
    Opcode extend = signed ? Opcode.SEXT : Opcode.ZEXT;
    return growth == 0 ? integer : cast(growth < 0 ? Opcode.TRUNC : extend, integer, type);
  }

  public Compare compare(Predicate predicate, Value left, Value right) {
    return insert(new Compare(module, predicate, left, right));
  }

  public Instruction select(Value condition, Value ifTrue, Value ifFalse) {
    return plain(Opcode.SELECT, ifTrue.type(), condition, ifTrue, ifFalse);
  }

  public Phi phi(Type type) {
    return insert(new Phi(module, type));
  }

  /** One object in address space 0. */
  public Alloca alloca(Type type, long alignment) {
    return insert(new Alloca(module, types().pointer(0), type, constants().i32(1), alignment));
  }

  public MemoryAccess load(Type type, Value pointer, long alignment) {
    return insert(new MemoryAccess(module, Opcode.LOAD, type, alignment, pointer));
  }

  public MemoryAccess store(Value value, Value pointer, long alignment) {
    Type none = types().voidType();
    return insert(new MemoryAccess(module, Opcode.STORE, none, alignment, value, pointer));
  }

  /** {@code operands} are the pointer and then the indices. */
  public GetElementPtr getElementPtr(Type sourceType, int flags, Value... operands) {
    GetElementPtr address = insert(new GetElementPtr(module, sourceType, operands));
    address.setFlags(flags);
    return address;
  }

  public Instruction extractElement(Value vector, Value lane) {
    return plain(Opcode.EXTRACT_ELEMENT, vector.type().scalar(), vector, lane);
  }

  public Instruction insertElement(Value vector, Value element, Value lane) {
    return plain(Opcode.INSERT_ELEMENT, vector.type(), vector, element, lane);
  }

  /** A negative lane gives poison. */
  public Instruction shuffle(Value left, Value right, int... lanes) {
    Constant[] mask = new Constant[lanes.length];
    for (int i = 0; i < lanes.length; i++) {
      mask[i] = lanes[i] < 0 ? constants().poison(types().i32()) : constants().i32(lanes[i]);
    }
    Type maskType = types().vector(types().i32(), lanes.length);
    Type type = types().withScalar(maskType, left.type().scalar());
    return plain(Opcode.SHUFFLE_VECTOR, type, left, right, constants().aggregate(maskType, mask));
  }

  public MemberAccess extractValue(Value aggregate, int... path) {
    Type type = requireNonNull(MemberAccess.memberType(aggregate.type(), path));
    return insert(new MemberAccess(module, Opcode.EXTRACT_VALUE, type, path, aggregate));
  }

  public MemberAccess insertValue(Value aggregate, Value member, int... path) {
    Type type = aggregate.type();
    return insert(new MemberAccess(module, Opcode.INSERT_VALUE, type, path, aggregate, member));
  }

  /** A call with the callee's calling convention and no attributes. */
  public Call call(Function callee, Value... arguments) {
    Call call = call(callee.signature(), callee, arguments);
    call.setCallingConvention(callee.callingConvention());
    return call;
  }

  public Call call(FunctionType signature, Value callee, Value... arguments) {
    Value[] operands = Arrays.copyOf(arguments, arguments.length + 1, Value[].class);
    operands[arguments.length] = callee;
    return insert(new Call(module, Opcode.CALL, signature, operands));
  }

  /** The instruction that computes a constant expression from {@code operands}. */
  public Instruction evaluate(ConstantExpr expression, Value... operands) {
    Instruction instruction =
        expression.opcode() == Opcode.GET_ELEMENT_PTR
            ? new GetElementPtr(module, expression.sourceType(), operands)
            : new Instruction(module, expression.opcode(), expression.type(), operands);
    instruction.setFlags(expression.flags());
    return insert(instruction);
  }

  public Instruction br(BasicBlock destination) {
    return terminator(Opcode.BR, destination);
  }

  public Instruction br(Value condition, BasicBlock ifTrue, BasicBlock ifFalse) {
    return terminator(Opcode.BR, condition, ifTrue, ifFalse);
  }

  /** Returns {@code value}, or nothing if it is null. */
  public Instruction ret(@Nullable Value value) {
    return value == null ? terminator(Opcode.RET) : terminator(Opcode.RET, value);
  }

  /** Ends the current block with a call that passes the function's own arguments and result on. */
  public Call forwardTo(Function callee) {
    Call call = call(callee, block().function().arguments().toArray(new Value[0]));
    call.setAttributes(callee.attributes().withFunction(AttributeSet.EMPTY));
    ret(call.type().isVoid() ? null : call);
    return call;
  }

  /** Any terminator that has no result. */
  public Instruction terminator(Opcode opcode, Value... operands) {
    return plain(opcode, types().voidType(), operands);
  }
}
