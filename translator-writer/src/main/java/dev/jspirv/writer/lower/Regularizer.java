package dev.jspirv.writer.lower;

import dev.jspirv.common.Translation;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.NativeForms;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.writer.infer.Callees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Applies this package's rewrites, in one walk over the module. */
public final class Regularizer {
  private final IrModule module;
  private final IrBuilder builder;
  private final Callees callees;
  private final ConstantExpressions expressions;
  private final BuiltinVariables variables;
  private final EntryWrappers wrappers;
  private final Memsets memsets;
  private final List<Alloca> misplaced = new ArrayList<>();
  private final Set<Function> allocatingLate = new LinkedHashSet<>();

  private Regularizer(IrModule module) {
    this.module = module;
    builder = new IrBuilder(module);
    callees = new Callees(module);
    expressions = new ConstantExpressions(builder, callees);
    variables = new BuiltinVariables(builder);
    wrappers = new EntryWrappers(builder);
    memsets = new Memsets(builder);
  }

  public static void run(Translation translation, List<? extends NativeForms> extensions) {
    Regularizer regularizer = new Regularizer(translation.module());
    new Structors(translation, extensions, regularizer.wrappers).run();
    regularizer.rewriteBodies();
    regularizer.wrappers.wrapCalledKernels();
  }

  private void rewriteBodies() {
    for (Function function : module.functions()) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        Instruction next;
        for (Instruction at = block.first(); at != null; at = next) {
          next = at.next();
          expressions.expandOperands(at);
          if (at instanceof Call call && call.opcode() == Opcode.CALL) {
            rewriteCall(call);
          } else if (at instanceof Alloca alloca) {
            note(alloca);
          }
        }
      }
    }
    variables.eraseAccessors();
    if (!allocatingLate.isEmpty()) {
      new LoopAllocas(builder, callees).rewrite(allocatingLate);
    }
    if (!misplaced.isEmpty()) {
      new PrivateAllocas(module).relocate(misplaced);
    }
  }

  private void note(Alloca alloca) {
    if (!PrivateAllocas.isPrivate(alloca)) {
      misplaced.add(alloca);
    }
    if (!alloca.block().equals(alloca.function().entry())) {
      allocatingLate.add(alloca.function());
    }
  }

  private void rewriteCall(Call call) {
    if (call.callee() instanceof GlobalAlias alias && alias.kind() == ValueKind.ALIAS) {
      call.setCallee(alias.target());
    }
    Function callee = call.calledFunction();
    if (callee == null) {
      return;
    }
    SpirvBuiltin builtin = callees.builtin(callee);
    Intrinsic intrinsic = callees.intrinsic(callee);
    if (builtin != null && builtin.denotes() instanceof BuiltIn variable) {
      variables.replace(call, callee, variable);
    } else if (intrinsic == Intrinsic.MEMSET || intrinsic == Intrinsic.MEMSET_INLINE) {
      memsets.outlineUnlessCopied(call);
    } else if (callee.isKernel() && !callee.isDeclaration()) {
      wrappers.noteCall(call, callee);
    }
  }
}
