package dev.jspirv.common.builtin;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@link Builtin}s to the calls of one module, in one direction. A stage says which
 * declarations to expect, offers each call, and finishes.
 */
public final class CallRewriter {
  private final Translation translation;
  private final IrBuilder builder;
  private final SpirvCalls spirv;
  private final Sweeper sweeper;
  private @Nullable MemoryModel memoryModel;
  private @Nullable FirstStores firstStores;

  private final SparseArray<Callee> callees = new SparseArray<>();

  public CallRewriter(Translation translation, List<? extends BuiltinHooks> extensions) {
    IrModule module = translation.module();
    this.translation = translation;
    this.builder = new IrBuilder(module);
    this.spirv = new SpirvCalls(module, extensions);
    this.sweeper = new Sweeper(module);
  }

  /** Expects calls of a declaration, if it is an OpenCL C builtin, and says whether it is. */
  public boolean expectOpenCl(Function function, String name, List<Builtin> core) {
    List<Builtin> candidates = join(spirv.extensions().named(name), core);
    if (candidates.isEmpty()) {
      return false;
    }
    Signature signature = new Signature(function);
    if (!signature.hasUserTypes()) {
      expect(function, new Callee(function, name, signature, null, candidates));
    }
    return !signature.hasUserTypes();
  }

  /** Expects calls of a SPIR-V friendly declaration, which extensions may spell in OpenCL C too. */
  public void expectSpirv(Function function, SpirvBuiltin builtin, List<Builtin> core) {
    expectOnly(function, builtin, join(spirv.extensions().denoting(builtin.denotes()), core));
  }

  /** Expects calls of a SPIR-V friendly declaration, for just these builtins, if there are any. */
  public boolean expectOnly(Function function, SpirvBuiltin builtin, List<Builtin> candidates) {
    if (!candidates.isEmpty()) {
      String name = SpirvBuiltin.nameOf(function);
      expect(function, new Callee(function, name, builtin.signature(), builtin, candidates));
    }
    return !candidates.isEmpty();
  }

  private static List<Builtin> join(List<Builtin> first, List<Builtin> second) {
    List<Builtin> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private void expect(Function function, Callee callee) {
    callees.put(function.index(), callee);
    sweeper.add(function);
  }

  /** Rewrites a call towards SPIR-V, if its callee was expected and a builtin takes it. */
  public void toSpirv(Call call) {
    rewrite(call, true);
  }

  /** Rewrites a call towards OpenCL C, if its callee was expected and a builtin takes it. */
  public void toOpenCl(Call call) {
    rewrite(call, false);
  }

  private void rewrite(Call call, boolean toSpirv) {
    Callee callee = callees.get(call.callee().index());
    if (callee == null || call.opcode() != Opcode.CALL) {
      return;
    }
    if (call.calledFunction() == null && !call.signature().isVariadic()) {
      return;
    }
    Function substitute = callee.substitute();
    if (substitute != null) {
      redirect(call, substitute);
      return;
    }
    builder.moveBefore(call);
    CallSite site = new CallSite(this, callee, call);
    for (Builtin builtin : callee.candidates()) {
      if (toSpirv ? builtin.toSpirv(site) : builtin.toOpenCl(site)) {
        return;
      }
    }
  }

  static void redirect(Call call, Function function) {
    call.setCallee(function);
    call.setCallingConvention(function.callingConvention());
  }

  /** Has an instruction of the current function, or a global, deleted if it ends up unused. */
  public void discard(Value value) {
    sweeper.add(value);
  }

  /** Ends the work on a function. Every function that had a body at the start must come here. */
  public void finish(Function function) {
    sweeper.sweep(function);
    firstStores = null;
  }

  /** Deletes the declarations and variables that the rewrites have left unused. */
  public void finish() {
    sweeper.sweepGlobals();
  }

  /** A variable at the start of the function that {@code user} is in. */
  public Instruction alloca(Instruction user, Type type) {
    IrBuilder entry = new IrBuilder(builder.module());
    entry.moveBefore(user.function().entry().firstNonPhi());
    entry.setDebugLocation(null);
    return entry.alloca(type, builder.module().dataLayout().abiAlignment(type));
  }

  public IrBuilder builder() {
    return builder;
  }

  public SpirvCalls spirv() {
    return spirv;
  }

  TranslationOptions options() {
    return translation.options();
  }

  /** Searches the current function again only for a variable that a rewrite may have made since. */
  @Nullable Value firstStoredIn(Value variable, Function function) {
    if (firstStores == null || firstStores.into(variable) == null) {
      firstStores = new FirstStores(function);
    }
    return firstStores.into(variable);
  }

  MemoryModel memoryModel() {
    if (memoryModel == null) {
      memoryModel = new MemoryModel(builder);
    }
    return memoryModel;
  }
}
