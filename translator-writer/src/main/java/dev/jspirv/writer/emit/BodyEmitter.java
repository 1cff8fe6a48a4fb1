package dev.jspirv.writer.emit;

import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.LoopControls;
import dev.jspirv.common.mapping.LoopHint;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.LoopControl;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.FunctionBuilder;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.writer.lower.HintedLoops;
import java.util.List;

/** Writes the blocks of functions, and hands each instruction to the emitter of its family. */
final class BodyEmitter {
  private final Emission out;
  private final HintedLoops loops;
  private final CallEmitter calls;
  private final AtomicEmitter atomics;
  private final List<LoopHint> loopHints;
  private final WriterHooks[] hooks;

  BodyEmitter(Emission out, HintedLoops loops) {
    this.out = out;
    this.loops = loops;
    calls = new CallEmitter(out);
    atomics = new AtomicEmitter(out);
    loopHints = MappingRows.allLoopHints(out.hooks);
    hooks = out.hooks.toArray(new WriterHooks[0]);
  }

  void emit(Function function) {
    FunctionBuilder body = out.functions.takeBody(function);
    out.enterBody(body, out.idOf(function));
    BlockOrder.arrange(function);
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      out.bind(block, out.spirv.newId());
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      out.enterBlock(out.spirv.newBlock(out.idOf(block)));
      body.addBlock(out.block());
      for (WriterHooks hook : hooks) {
        hook.beginBlock(block, out);
      }
      for (Instruction at = block.first(); at != null; at = at.next()) {
        emitWithHooks(at);
      }
    }
    for (WriterHooks hook : hooks) {
      hook.endBody(function, out);
    }
    out.leaveBody();
  }

  private void emitWithHooks(Instruction instruction) {
    WriterHooks[] watching = out.instructionHooks.of(instruction);
    out.gate.setOrigin(instruction);
    for (WriterHooks hook : watching) {
      hook.beforeInstruction(instruction, out);
    }
    boolean isDone = false;
    for (int i = 0; i < watching.length && !isDone; i++) {
      isDone = watching[i].emitInstruction(instruction, out);
    }
    if (!isDone) {
      dispatch(instruction);
    }
    if (instruction.type().scalar().kind() == TypeKind.HALF) {
      out.gate.require(Capability.Float16);
    }
    int id = out.idOf(instruction);
    if (id != 0 && !instruction.attachments().isEmpty()) {
      out.decorations.stated(instruction, id);
    }
    for (WriterHooks hook : watching) {
      hook.afterInstruction(instruction, id, out);
    }
  }

  private void dispatch(Instruction instruction) {
    switch (instruction.opcode()) {
      case RET -> emitReturn(instruction);
      case BR -> emitBranch(instruction);
      case SWITCH -> emitSwitch(instruction);
      case UNREACHABLE -> out.emit(out.spirv.begin(Op.Unreachable));
      case PHI -> emitPhi((Phi) instruction);
      case CALL -> calls.emit((Call) instruction);
      case ALLOCA -> out.memory.allocate((Alloca) instruction);
      case LOAD, STORE, ATOMIC_RMW, CMPXCHG, FENCE -> {
        MemoryAccess access = (MemoryAccess) instruction;
        if (access.isAtomic()) {
          atomics.emit(access);
        } else {
          out.memory.access(access);
        }
      }
      default -> out.operations.emit(instruction);
    }
  }

  private void emitReturn(Instruction instruction) {
    if (instruction.operandCount() == 0) {
      out.emit(out.spirv.begin(Op.Return));
      return;
    }
    Type result = out.pointees.signatureOf(instruction.function()).result();
    out.emit(out.spirv.begin(Op.ReturnValue).add(out.value(instruction.operand(0), result)));
  }

  private void emitBranch(Instruction branch) {
    boolean isConditional = branch.successorCount() > 1;
    InstructionBuilder jump = out.spirv.begin(isConditional ? Op.BranchConditional : Op.Branch);
    for (int i = 0; i < branch.operandCount(); i++) {
      jump.add(out.value(branch.operand(i)));
    }
    HintedLoops.Shape loop = loops.headedBy(branch.block());
    if (loop != null) {
      emitLoopMerge(loop, isConditional);
    }
    out.emit(jump);
  }

  private void emitLoopMerge(HintedLoops.Shape loop, boolean headerBranches) {
    LoopControls controls = LoopControls.encode(loopHints, loop.hints());
    for (WriterHooks hook : hooks) {
      hook.adjustLoopControls(loop.hints(), controls, out);
    }
    controls.clear(~out.allowedBits(LoopControl.TABLE, controls.mask()));
    BasicBlock merge = loop.merge();
    if (controls.mask() == LoopControl.None) {
      return;
    }
    boolean isStructured =
        merge != null && (headerBranches || loop.latch().terminator().successorCount() > 1);
    for (int i = 0; i < hooks.length && !isStructured; i++) {
      if (hooks[i].emitUnstructuredLoop(controls, out)) {
        return;
      }
    }
    if (merge == null) {
      return;
    }
    out.emit(
        out.spirv
            .begin(Op.LoopMerge)
            .add(out.idOf(merge))
            .add(out.idOf(loop.latch()))
            .add(controls.toWords()));
  }

  private void emitSwitch(Instruction choice) {
    Value selector = choice.operand(0);
    InstructionBuilder jump =
        out.spirv.begin(Op.Switch).add(out.value(selector)).add(out.idOf(choice.successor(0)));
    for (int i = 1; i < choice.successorCount(); i++) {
      ConstantEmitter.addLiteral(jump, (Constant) choice.operand(2 * i));
      jump.add(out.idOf(choice.successor(i)));
    }
    out.emit(jump);
  }

  /** Inference has cast each incoming value that needed it. */
  private void emitPhi(Phi phi) {
    Type type = out.typeOf(phi);
    InstructionBuilder join = out.op(Op.Phi, out.type(type));
    for (int edge = 0; edge < phi.incomingCount(); edge++) {
      join.add(out.value(phi.incomingValue(edge), type)).add(out.idOf(phi.incomingBlock(edge)));
    }
    out.define(join, phi);
  }
}
