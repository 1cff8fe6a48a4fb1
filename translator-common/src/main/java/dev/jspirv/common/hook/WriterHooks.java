package dev.jspirv.common.hook;

import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.StorageClass;
import org.jspecify.annotations.Nullable;

/**
 * What an extension can add to the writing of SPIR-V, in the order in which it is asked. A hook
 * that returns a value is asked before the core acts, and the first answer counts.
 */
public interface WriterHooks extends MappingRows {
  /** Whether this translates all calls of a declaration, which is then not imported. */
  default boolean translatesCallsOf(Function declaration) {
    return false;
  }

  /** Adds to the module before any variable or function. */
  default void beginModule(Emitter emitter) {}

  /** The id of a type, or 0 to leave it to the core. Each type is asked for once. */
  default int emitType(Type type, Emitter emitter) {
    return 0;
  }

  /** The id of a constant that is no global, or 0 to leave it to the core. */
  default int emitConstant(Constant constant, Emitter emitter) {
    return 0;
  }

  /** The storage class of a variable, or null for that of its address space. */
  default @Nullable StorageClass storageClassOf(GlobalVariable variable, Emitter emitter) {
    return null;
  }

  /** Adds to a variable that has been emitted. */
  default void afterVariable(GlobalVariable variable, int id, Emitter emitter) {}

  /** More bits of a function's {@code FunctionControl}. */
  default int functionControl(Function function, Emitter emitter) {
    return 0;
  }

  /** Adds to a function or, through {@link Emitter#idOf}, to its parameters. */
  default void afterFunction(Function function, int id, Emitter emitter) {}

  /** Is told that a block has its label and nothing else yet. */
  default void beginBlock(BasicBlock block, Emitter emitter) {}

  /**
   * Whether {@link #beforeInstruction}, {@link #emitInstruction}, {@link #afterInstruction} and
   * {@link #memoryOperands} are to be asked about instructions with this opcode.
   */
  default boolean watches(Opcode opcode) {
    return opcode == Opcode.CALL;
  }

  /** Is told of each instruction before it is emitted, and before a loop's merge instruction. */
  default void beforeInstruction(Instruction instruction, Emitter emitter) {}

  /** Emits an instruction in place of the core, or returns false. */
  default boolean emitInstruction(Instruction instruction, Emitter emitter) {
    return false;
  }

  /** Adds to an instruction that has been emitted. Its id is 0 if it has no result. */
  default void afterInstruction(Instruction instruction, int id, Emitter emitter) {}

  /**
   * More bits of a memory access's operand. Their parameters are appended to {@code parameters}.
   */
  default int memoryOperands(Instruction access, IntList parameters, Emitter emitter) {
    return 0;
  }

  /** States an operation's fast-math flags in place of the core, or returns false. */
  default boolean emitFastMath(Instruction operation, int flags, int id, Emitter emitter) {
    return false;
  }

  /** Whether this says where operations may be fused, so that no kernel has ContractionOff. */
  default boolean statesContraction() {
    return false;
  }

  /** The bits of {@code FPFastMathMode} beyond the core's that may be used. */
  default int fastMathBits(Emitter emitter) {
    return 0;
  }

  /** Changes the controls that the core has read from a loop's node. */
  default void adjustLoopControls(MdNode loop, LoopControls controls, Emitter emitter) {}

  /**
   * States the controls of a loop that has no exit, or none in its header or its latch, just before
   * the header's branch. If none does, the loop has a merge instruction if it has an exit.
   */
  default boolean emitUnstructuredLoop(LoopControls controls, Emitter emitter) {
    return false;
  }

  /**
   * Translates an annotation, and returns what is left of its text to become {@code UserSemantic}.
   *
   * @param source the call of the annotation intrinsic, or the annotated global
   * @param target the id of what is annotated
   */
  default String emitAnnotation(String text, Value source, int target, Emitter emitter) {
    return text;
  }

  /** Is told that a function's body is complete. */
  default void endBody(Function function, Emitter emitter) {}

  /** Emits an entry of {@code !spirv.ExecutionMode} in place of the core, or returns false. */
  default boolean emitExecutionMode(ExecutionModeNode node, int kernel, Emitter emitter) {
    return false;
  }

  /** Adds execution modes or decorations to an entry point. */
  default void afterEntryPoint(Function kernel, int id, Emitter emitter) {}

  /** Adds to the module after every function. */
  default void endModule(Emitter emitter) {}
}
