package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.List;

/**
 * Loads and stores under a predicate: {@code __spirv_PredicatedLoadINTEL(pointer, predicate,
 * default)} and {@code __spirv_PredicatedStoreINTEL(pointer, value, predicate)}. Memory operands
 * may follow.
 *
 * <p>The specification makes their mask a literal. llvm-spirv writes and reads the id of a
 * constant, which drivers therefore expect. So a mask that has no parameters is written in that
 * way, and both forms are read.
 */
@SpirvExtension(
    name = PredicatedIo.NAME,
    summary = "Loads and stores under a predicate",
    symbols = {"__spirv_Predicated"})
public final class PredicatedIo implements Extension {
  static final String NAME = "SPV_INTEL_predicated_io";

  /** Either instruction has this many before its memory operands. */
  private static final int OPERANDS = 3;

  /** The tool number that llvm-spirv and jspirv put in a module's header. */
  private static final int TRANSLATOR = 6;

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (!(instruction instanceof Call call && emitter.builtinOf(call) instanceof Op op)
        || (op != Op.PredicatedLoadINTEL && op != Op.PredicatedStoreINTEL)) {
      return false;
    }
    if (!hasOperands(call, op == Op.PredicatedLoadINTEL)) {
      String rule =
          "It takes a pointer, a boolean predicate, a value of the type that is accessed, and constants";
      throw new IrException(CheckedInstructions.message(op, rule), call);
    }
    int data = op == Op.PredicatedLoadINTEL ? 2 : 1;
    Type type = emitter.typeOf(op == Op.PredicatedLoadINTEL ? call : call.argument(data));
    InstructionBuilder access =
        emitter.begin(op, call).add(emitter.pointerTo(type, call.argument(0)));
    for (int i = 1; i < OPERANDS; i++) {
      access.add(
          i == data ? emitter.value(call.argument(i), type) : emitter.value(call.argument(i)));
    }
    finish(access, call, emitter);
    return true;
  }

  private static boolean hasOperands(Call call, boolean loads) {
    for (int i = OPERANDS; i < call.argumentCount(); i++) {
      if (!(call.argument(i) instanceof ConstantInt)) {
        return false;
      }
    }
    return call.argumentCount() >= OPERANDS
        && call.argument(0).type().isPointer()
        && call.argument(loads ? 1 : 2).type().isInteger(1)
        && (loads ? call.type().equals(call.argument(2).type()) : call.type().isVoid());
  }

  private static void finish(InstructionBuilder access, Call call, Emitter emitter) {
    if (call.argumentCount() != OPERANDS + 1) {
      for (int i = OPERANDS; i < call.argumentCount(); i++) {
        access.add(((ConstantInt) call.argument(i)).intValue());
      }
      emitter.finish(access, call);
      return;
    }
    // The id goes in afterwards, or the gate would take it for a mask.
    int mask = emitter.value(call.argument(OPERANDS));
    int id = emitter.finish(access.add(0), call);
    ModuleBuilder spirv = emitter.spirv();
    spirv.setOperand(id != 0 ? spirv.definition(id) : spirv.lastHandle(), OPERANDS, mask);
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.PredicatedLoadINTEL, Op.PredicatedStoreINTEL);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    if (!hasMaskAsId(in.source(), instruction)) {
      return false;
    }
    Value[] operands = new Value[OPERANDS + 1];
    Type[] described = new Type[operands.length];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = in.value(instruction.operand(i));
      described[i] = operands[i].type();
    }
    Type pointee = in.pointee(instruction.operand(0));
    if (pointee != null && described[0] instanceof PointerType pointer) {
      described[0] = in.module().types().typedPointer(pointee, pointer.addressSpace());
    }
    Value call = in.callBuiltin(instruction, operands, described);
    if (instruction.op() == Op.PredicatedLoadINTEL) {
      in.define(instruction, call);
    }
    return true;
  }

  private static boolean hasMaskAsId(SpirvModule module, SpirvInstruction access) {
    return module.generator() >>> Short.SIZE == TRANSLATOR
        && access.operandCount() == OPERANDS + 1
        && module.isDefined(access.operand(OPERANDS))
        && module.operandDefinition(access, OPERANDS).op().facts().isConstant();
  }
}
