package dev.jspirv.common.builtin;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.grammar.Enumerant;
import org.jspecify.annotations.Nullable;

/** The call that a {@link Builtin} is asked to rewrite, and the tools to do it with. */
public final class CallSite {
  private final CallRewriter rewriter;
  private final Callee callee;
  private final Call call;

  CallSite(CallRewriter rewriter, Callee callee, Call call) {
    this.rewriter = rewriter;
    this.callee = callee;
    this.call = call;
  }

  public Call call() {
    return call;
  }

  /** The callee's unmangled name. */
  public String name() {
    return callee.name();
  }

  public boolean isMangled() {
    return callee.isMangled();
  }

  /** What the callee denotes, if it is SPIR-V friendly. */
  public SpirvBuiltin spirv() {
    return requireNonNull(callee.spirv());
  }

  public Enumerant instruction() {
    return spirv().denotes();
  }

  public int argumentCount() {
    return call.argumentCount();
  }

  public Value argument(int position) {
    return call.argument(position);
  }

  /** An argument's type. A {@code ptr} is a typed pointer or a handle, if the name tells which. */
  public Type type(int position) {
    return position < call.signature().parameterCount()
        ? callee.signature().type(position)
        : argument(position).type();
  }

  /** Whether the mangled name makes an argument, or what it points to, unsigned. */
  public boolean isUnsigned(int position) {
    return callee.signature().isUnsigned(position);
  }

  public Type result() {
    return call.type();
  }

  /** Whether the result and the arguments are of these sorts. */
  public boolean fits(Sort result, Sort... arguments) {
    return fits(arguments.length, result, arguments);
  }

  /** As {@link #fits(Sort, Sort...)}, where only the first arguments are required. */
  public boolean fits(int required, Sort result, Sort... arguments) {
    int count = argumentCount();
    boolean fits = count >= required && count <= arguments.length && result.includes(result());
    for (int i = 0; fits && i < count; i++) {
      fits = arguments[i].includes(argument(i).type());
    }
    return fits;
  }

  /** Whether the argument at a position has the type of the result. */
  public boolean returnsTypeOf(int position) {
    return argument(position).type().equals(result());
  }

  public TranslationOptions options() {
    return rewriter.options();
  }

  /** Inserts just before the call. */
  public IrBuilder builder() {
    return rewriter.builder();
  }

  public TypeTable types() {
    return builder().types();
  }

  public ConstantTable constants() {
    return builder().constants();
  }

  public Type i32() {
    return types().i32();
  }

  public MemoryModel memoryModel() {
    return rewriter.memoryModel();
  }

  /** The first value that the calling function stores in a variable, if it stores any. */
  public @Nullable Value firstStoredIn(Value variable) {
    return rewriter.firstStoredIn(variable, call.function());
  }

  /** Starts a call that replaces this one, or helps to. */
  public NewCall newCall() {
    return new NewCall(rewriter, callee, this);
  }

  /** Deletes the call, and gives its uses to {@code value}, which takes its name if it has none. */
  public void replaceWith(Value value) {
    boolean fresh = value.index() > call.index() && !isArgument(value);
    if (call.type().isVoid()) {
      call.erase();
    } else if (fresh) {
      call.supersedeWith(value);
    } else {
      call.replaceAndErase(value);
    }
  }

  private boolean isArgument(Value value) {
    for (int i = 0; i < argumentCount(); i++) {
      if (argument(i).equals(value)) {
        return true;
      }
    }
    return false;
  }

  /** Has an instruction or declaration deleted at the end of the stage, if it is unused by then. */
  public void discard(Value value) {
    rewriter.discard(value);
  }

  /** A variable among the first of the calling function's. */
  public Instruction alloca(Type type) {
    return rewriter.alloca(call, type);
  }

  /** A pointer as it is, or else a pointer to a copy of the value. */
  public Value inMemory(Value value) {
    if (value.type().isPointer()) {
      return value;
    }
    Value copy = alloca(value.type());
    builder().store(value, copy, alignment(value.type()));
    return copy;
  }

  /** OpenCL's {@code size_t}. */
  public Type sizeType() {
    return types().integer(builder().module().dataLayout().pointerBits(0));
  }

  /** The natural alignment of a type. */
  public int alignment(Type type) {
    return builder().module().dataLayout().abiAlignment(type);
  }

  public Instruction compareWithZero(Predicate predicate, Value integer) {
    return builder().compare(predicate, integer, constants().zero(integer.type()));
  }

  /** {@code value} in every lane of {@code shape}, if only that is a vector, or else as it is. */
  public Value broadcast(Value value, Type shape) {
    if (value.type().isVector() || !shape.isVector()) {
      return value;
    }
    Type type = types().withScalar(shape, value.type());
    if (value instanceof Constant constant && constant.depth() == 0) {
      return constants().broadcast(type, constant);
    }
    Value blank = constants().undef(type);
    Value first = builder().insertElement(blank, value, constants().i32(0));
    return builder().shuffle(first, blank, new int[(int) shape.memberCount()]);
  }
}
