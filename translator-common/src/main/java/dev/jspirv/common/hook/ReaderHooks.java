package dev.jspirv.common.hook;

import dev.jspirv.common.mapping.LoopHint;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an extension joins the reading of SPIR-V.
 *
 * <p>With no hook, an instruction becomes a {@code __spirv_} call, a type becomes a target type, an
 * execution mode joins {@code !spirv.ExecutionMode}, and in SPIR-V friendly IR a decoration joins
 * {@code !spirv.Decorations}.
 */
public interface ReaderHooks {
  /** The opcodes that {@link #readType} and {@link #readInstruction} are to be offered. */
  default List<Op> readOpcodes() {
    return List.of();
  }

  /** The type that an instruction declares, or null to leave it to the core. */
  default @Nullable Type readType(Importer in, SpirvInstruction instruction) {
    return null;
  }

  /**
   * Translates an instruction and {@linkplain Importer#define defines} its result, or returns false
   * to leave it to the core. One outside a function is offered when its value is first needed. The
   * view moves on after the call, so keep its offset if it is needed later.
   */
  default boolean readInstruction(Importer in, SpirvInstruction instruction) {
    return false;
  }

  /** Applies the decorations of an instruction, variable, function or argument that has some. */
  default void readDecorations(Importer in, List<Annotation> decorations, Value value) {}

  /** Adds the texts for {@code llvm.*.annotation} that an id's or a member's decorations give. */
  default void readAnnotations(Importer in, List<Annotation> decorations, List<String> texts) {}

  /** Applies a bit of a memory operand, and its parameter or 0, to a load, store or copy. */
  default void readMemoryOperand(Importer in, Instruction access, int bit, int parameter) {}

  /** How many words a bit of {@code LoopControl} has at {@code index}, or -1 to ask the grammar. */
  default int countLoopParameters(int bit, SpirvInstruction instruction, int index) {
    return -1;
  }

  /** Adds the properties for a bit that no {@link LoopHint} spells, once the function is read. */
  default void readLoopControl(Importer in, HintedLoop loop, int bit, List<MdNode> added) {}

  /** Adds to a function's metadata, after that of its arguments and before its execution modes. */
  default void readFunction(Importer in, SpirvFunction source, Function function) {}

  /** Applies an {@code OpExecutionMode} or its {@code Id} form, or returns false. */
  default boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    return false;
  }

  /** Runs when everything else has been read, before builtins are respelled. */
  default void finishReading(Importer in) {}
}
