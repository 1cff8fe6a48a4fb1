package dev.jspirv.common.builtin.opencl;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.builtin.CallRewriter;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.BitSet;

/** Tells a {@link CallRewriter} how the target environment spells SPIR-V friendly declarations. */
final class Respeller {
  private final CallRewriter rewriter;
  private final boolean openCl;

  /** The indices of the SPIR-V friendly declarations seen so far. */
  private final BitSet builtins = new BitSet();

  Respeller(CallRewriter rewriter, boolean openCl) {
    this.rewriter = rewriter;
    this.openCl = openCl;
  }

  void expect(Function function) {
    SpirvBuiltin builtin = builtins.get(function.index()) ? null : SpirvBuiltin.of(function);
    if (builtin == null) {
      return;
    }
    builtins.set(function.index());
    Enumerant instruction = builtin.denotes();
    if (openCl) {
      rewriter.expectSpirv(function, builtin, Families.denoting(instruction));
    } else if (instruction.name().startsWith("GetKernel")) {
      // llvm-spirv gives these clang's spelling in every environment.
      rewriter.expectOnly(function, builtin, Families.denoting(instruction));
    }
  }

  boolean isBuiltin(Call call) {
    return builtins.get(call.callee().index());
  }

  /** Calls an instruction in its final spelling, at the rewriter's builder. */
  Instruction call(Enumerant instruction, Type result, Value... operands) {
    Type[] types = new Type[operands.length];
    for (int i = 0; i < operands.length; i++) {
      types[i] = operands[i].type();
    }
    Call call =
        (Call) rewriter.spirv().emit(rewriter.builder(), instruction, result, operands, types);
    Instruction position = requireNonNull(call.next());
    expect((Function) call.callee());
    rewriter.toOpenCl(call);
    rewriter.builder().moveBefore(position);
    return (Instruction) call.current();
  }
}
