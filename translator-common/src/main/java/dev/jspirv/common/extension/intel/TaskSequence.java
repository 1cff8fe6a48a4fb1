package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asynchronous calls of a function. {@code __spirv_TaskSequenceCreateINTEL(function, pipelined,
 * clusterMode, getCapacity, asyncCapacity)} gives a {@code target("spirv.TaskSequenceINTEL")},
 * which the {@code Async}, {@code Get} and {@code Release} builtins take.
 */
@SpirvExtension(
    name = TaskSequence.NAME,
    summary = "Asynchronous sequences of function calls",
    aliases = {"SPV_ALTERA_task_sequence"},
    symbols = {"__spirv_TaskSequence"})
public final class TaskSequence implements Extension {
  static final String NAME = "SPV_INTEL_task_sequence";

  private static final Op CREATE = Op.TaskSequenceCreateALTERA;
  private static final int OPERANDS = 5;

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().withResult(), CREATE);
    return table;
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Call call
        && emitter.builtinOf(call) == CREATE
        && call.argumentCount() == OPERANDS) {
      int[] literals = new int[OPERANDS - 1];
      for (int i = 0; i < literals.length; i++) {
        literals[i] = call.argument(i + 1) instanceof ConstantInt literal ? literal.intValue() : 0;
      }
      String fault = fault(call.argument(0) instanceof Function, literals);
      if (fault != null) {
        throw new IrException(fault, call);
      }
    }
  }

  /** The message for the rule that the creation of a sequence breaks, or null. */
  private static @Nullable String fault(boolean hasFunction, int[] literals) {
    String rule;
    if (!hasFunction) {
      rule = "First argument is expected to be a function.";
    } else if (literals[0] < -1) {
      rule = "Pipeline must be a 32 bit integer with the value bigger or equal to -1.";
    } else if (literals[1] < -1 || literals[1] > 1) {
      rule = "ClusterMode valid values are -1, 0, 1.";
    } else if (literals[2] < 0) {
      rule = "GetCapacity must be an unsigned 32-bit integer.";
    } else if (literals[3] < 0) {
      rule = "AsyncCapacity must be an unsigned 32-bit integer.";
    } else {
      return null;
    }
    return CheckedInstructions.message(CREATE, rule);
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(CREATE);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    if (instruction.operandCount() != OPERANDS) {
      throw instruction.error("has too many or too few operands");
    }
    Value task = in.value(instruction.operand(0));
    String fault = fault(task instanceof Function, instruction.operandsFrom(1));
    if (fault != null) {
      throw SpirvException.atWord(instruction.offset(), fault);
    }
    Value[] operands = new Value[OPERANDS];
    Type[] described = new Type[OPERANDS];
    TypeTable types = in.module().types();
    operands[0] = task;
    // llvm-spirv mangles the function as a pointer to int.
    described[0] = types.typedPointer(types.i32(), ((PointerType) task.type()).addressSpace());
    for (int i = 1; i < OPERANDS; i++) {
      operands[i] = in.module().constants().i32(instruction.operand(i));
      described[i] = types.i32();
    }
    in.define(instruction, in.callBuiltin(instruction, operands, described));
    return true;
  }
}
