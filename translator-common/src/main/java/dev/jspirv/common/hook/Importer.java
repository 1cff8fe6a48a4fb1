package dev.jspirv.common.hook;

import dev.jspirv.common.Translation;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import org.jspecify.annotations.Nullable;

/**
 * The reader, as an extension sees it. Types and values are translated when they are first asked
 * for. A fault in the module is thrown with {@link SpirvInstruction#error}.
 */
public interface Importer {
  SpirvModule source();

  Translation translation();

  default IrModule module() {
    return translation().module();
  }

  /** Inserts in the function that is being read, after what has been read of it. */
  IrBuilder builder();

  /** The type that a type instruction declares. */
  Type type(int id);

  /** What the pointer with this id points to, or null if the module does not say. */
  @Nullable Type pointee(int id);

  /** The value of an id, which keeps a function of internal linkage in the module. */
  Value value(int id);

  /** The value of an id if it has been translated, with no effect on the module. */
  @Nullable Value translated(int id);

  /** The value of an integer constant, after specialization. */
  ConstantInt integer(int id);

  /** Gives an instruction's result its value, which takes the result's name and decorations. */
  void define(SpirvInstruction instruction, Value value);

  /** Emits the {@code __spirv_} call that stands for an instruction. */
  Value callBuiltin(SpirvInstruction instruction);

  /**
   * As {@link #callBuiltin(SpirvInstruction)}, with operands that the grammar does not give.
   *
   * @param described the types to mangle, in which a pointer may have a pointee
   */
  Value callBuiltin(SpirvInstruction instruction, Value[] operands, Type[] described);

  /** Calls a builtin whose name the grammar does not give, and declares it once. */
  Call callExternal(String symbol, Type result, Value... arguments);

  /** Passes an integer or a pointer through an annotation that has a text of its own. */
  Call annotate(Value value, String text);

  /** Applies the {@code LoopControl} operand at {@code index} to the current block's loop. */
  void hintLoop(SpirvInstruction instruction, int index);
}
