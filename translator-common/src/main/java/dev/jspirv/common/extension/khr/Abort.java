package dev.jspirv.common.extension.khr;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Ending a launch with a message for the host, as {@code __spirv_AbortKHR(message)}. With the
 * extension enabled, {@code llvm.trap} aborts too, with an {@code i32} of all ones; otherwise it is
 * legalized.
 *
 * <p>The instruction ends its block. It takes the place of the {@code unreachable} after the call,
 * and a call that has none is given a block of its own.
 */
@SpirvExtension(
    name = Abort.NAME,
    summary = "Ending a launch with a message",
    inAll = false,
    symbols = {"__spirv_AbortKHR", "llvm.trap", "llvm.ubsantrap"})
public final class Abort implements Extension {
  static final String NAME = "SPV_KHR_abort";

  private static final int TRAP_MESSAGE = -1;

  private final Set<Instruction> aborts = new HashSet<>();

  @Override
  public boolean hasOperation(Instruction instruction, TranslationOptions options) {
    return instruction instanceof Call call
        && call.callee() instanceof Function callee
        && Intrinsic.of(callee) == Intrinsic.TRAP
        && options.allows(NAME);
  }

  @Override
  public void finishLowering(Translation translation) {
    Set<Value> callees = new HashSet<>();
    for (Function function : translation.module().functions()) {
      SpirvBuiltin builtin = SpirvBuiltin.of(function);
      boolean traps =
          Intrinsic.of(function) == Intrinsic.TRAP && translation.options().allows(NAME);
      if (traps || (builtin != null && builtin.denotes() == Op.AbortKHR)) {
        callees.add(function);
      }
    }
    if (!callees.isEmpty()) {
      IrBuilder builder = new IrBuilder(translation.module());
      for (Call call : callsOf(callees, translation.module())) {
        aborts.add(call);
        if (requireNonNull(call.next()).opcode() != Opcode.UNREACHABLE) {
          isolate(call, builder);
        }
      }
    }
  }

  private static List<Call> callsOf(Set<Value> callees, IrModule module) {
    List<Call> calls = new ArrayList<>();
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction at : block) {
          if (at.opcode() == Opcode.CALL
              && at instanceof Call call
              && callees.contains(call.callee())) {
            calls.add(call);
          }
        }
      }
    }
    // Splitting from the end moves each instruction once.
    Collections.reverse(calls);
    return calls;
  }

  /** The code after the call keeps an edge that is never taken, so its values keep their users. */
  private static void isolate(Call call, IrBuilder builder) {
    BasicBlock before = call.block();
    BasicBlock rest = before.splitAt(requireNonNull(call.next()));

    builder.setDebugLocation(call.debugLocation());
    builder.moveToEnd(before);
    builder.terminator(Opcode.UNREACHABLE);
    BasicBlock own = before.splitAt(call);
    builder.moveToEnd(before);
    builder.br(builder.constants().bool(true), own, rest);
  }

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.UNREACHABLE || opcode == Opcode.CALL;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (instruction.opcode() != Opcode.UNREACHABLE) {
      return instruction.opcode() == Opcode.CALL && aborts.contains(instruction);
    }
    if (!(instruction.previous() instanceof Call call) || !aborts.contains(call)) {
      return false;
    }
    emitter.spirv().gate().setOrigin(call);
    Value message = emitter.translation().module().constants().i32(TRAP_MESSAGE);
    if (emitter.intrinsicOf(call) == null) {
      if (call.argumentCount() != 1 || !call.type().isVoid()) {
        throw new IrException("__spirv_AbortKHR takes one message and returns nothing", call);
      }
      message = call.argument(0);
    }
    int type = emitter.type(emitter.typeOf(message));
    int value = emitter.value(message);
    emitter.spirv().begin(Op.AbortKHR).add(type).add(value).emit(emitter.block());
    return true;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.AbortKHR);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Value message = in.value(instruction.operand(1));
    Type described = message.type();
    if (described instanceof PointerType pointer) {
      TypeTable types = in.module().types();
      Type pointee = Objects.requireNonNullElse(in.pointee(instruction.operand(1)), types.i8());
      described = types.typedPointer(pointee, pointer.addressSpace());
    }
    new SpirvCalls(in.module(), List.of())
        .emit(
            in.builder(),
            Op.AbortKHR,
            in.module().types().voidType(),
            new Value[] {message},
            new Type[] {described});
    in.builder().terminator(Opcode.UNREACHABLE);
    return true;
  }
}
