package dev.jspirv.common.hook;

import dev.jspirv.common.Translation;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.write.FunctionBuilder;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.InstructionList;
import dev.jspirv.spirv.write.ModuleBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The SPIR-V module in the making, as {@link WriterHooks} see it. Types, constants and functions
 * are emitted on first request.
 *
 * <p>To translate an instruction:
 *
 * <pre>{@code
 * emitter.finish(emitter.begin(Op.ExpectKHR, call).add(emitter.value(x)).add(emitter.value(y)), call);
 * }</pre>
 */
public interface Emitter {
  Translation translation();

  ModuleBuilder spirv();

  /** A value's type, in which each pointer is a {@link TypedPointerType} with what was inferred. */
  Type typeOf(Value value);

  /** The id of a type. A pointer with no pointee points to {@code i8}. */
  int type(Type type);

  /** The id of a value. That of a function is a pointer to it. */
  int value(Value value);

  /** The id of a value as a type that differs from its own in pointees at most, cast if need be. */
  int value(Value value, Type type);

  /** The id of a pointer, or of a vector of them, cast if it points to anything else. */
  int pointerTo(Type pointee, Value pointer);

  /** The id of a 32-bit integer constant. */
  int i32(int value);

  /** The id of a function's {@code OpFunction}. */
  int function(Function function);

  /** The id that a local value or a global has been given so far, or else 0. */
  int idOf(Value value);

  /** The instruction or global that is being translated, to blame in a message. */
  @Nullable Value culprit();

  /** The function whose body is being emitted. */
  FunctionBuilder body();

  /** The block that is being emitted. */
  InstructionList block();

  /** Begins what computes {@code instruction}, with its result type if {@code op} has one. */
  InstructionBuilder begin(Op op, Instruction instruction);

  /** Appends to the block what computes {@code instruction}, and returns its id. */
  int finish(InstructionBuilder builder, Instruction instruction);

  /** Makes {@code instruction} stand for an id that something else defines and names. */
  void alias(Instruction instruction, int id);

  /** Translates a call as {@code op}, with the arguments as operands, and returns its id. */
  int emitCall(Op op, Call call);

  /** What a {@code __spirv_*} call denotes, or null if the instruction is anything else. */
  @Nullable Enumerant builtinOf(Instruction instruction);

  /** The intrinsic that an instruction calls, if it calls one. */
  @Nullable Intrinsic intrinsicOf(Instruction instruction);

  /** The C string that a constant points to, or null if it points to none. */
  @Nullable String text(Value pointer);

  /**
   * Whether the extension that provides a hint, if one does, is enabled. If not, this warns that
   * metadata of this kind is left out.
   */
  boolean allowsHint(Enumerant hint, String kind);

  /**
   * Keeps the kernels that reach the current function from fusing floating-point operations. Code
   * that cannot be seen may depend on that.
   */
  void forbidContraction();

  /** Gives an id the decorations of a list in the form of {@code !spirv.Decorations}. */
  void decorate(int id, MdNode list);
}
