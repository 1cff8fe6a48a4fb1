package dev.jspirv.writer.lower;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.collect.MultimapBuilder;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.NativeForms;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.grammar.Version;
import java.util.Collection;
import java.util.List;

/**
 * Makes entry points of the functions in {@code llvm.global_ctors} and {@code llvm.global_dtors},
 * with the execution modes that have a runtime call them. Where an extension can state the list, it
 * stays as it is, for the runtimes that read it.
 */
final class Structors {
  private final Translation translation;
  private final List<? extends NativeForms> extensions;
  private final EntryWrappers wrappers;

  Structors(
      Translation translation, List<? extends NativeForms> extensions, EntryWrappers wrappers) {
    this.translation = translation;
    this.extensions = extensions;
    this.wrappers = wrappers;
  }

  void run() {
    lower("llvm.global_ctors", ExecutionMode.Initializer);
    lower("llvm.global_dtors", ExecutionMode.Finalizer);
  }

  private void lower(String name, ExecutionMode mode) {
    IrModule module = translation.module();
    if (!(module.global(name) instanceof GlobalVariable list)) {
      return;
    }
    TranslationOptions options = translation.options();
    boolean keepsList =
        list.addressSpace() != AddressSpaces.PRIVATE
            && NativeForms.anyHasGlobal(extensions, list, options);
    for (Function function : keepsList ? functionsOf(list).values() : sequenced(list, mode)) {
      if (function.isKernel() || !keepsList) {
        if (!options.maxVersion().isAtLeast(Version.V1_1)) {
          throw new IrException(
              "Feature requires SPIR-V 1.1 or greater: Initializer/Finalizer Execution Mode", list);
        }
        boolean isEntry = function.isKernel() && !function.isDeclaration();
        Function entry = isEntry ? function : wrappers.wrap(function);
        new ExecutionModeNode(entry, mode.value(), List.of()).addToModule();
      }
    }
    if (!keepsList) {
      list.erase();
    }
  }

  /** A runtime calls entry points in any order, so priorities need one function that calls all. */
  private Collection<Function> sequenced(GlobalVariable list, ExecutionMode mode) {
    Multimap<Long, Function> byPriority = functionsOf(list);
    if (byPriority.keySet().size() < 2) {
      return byPriority.values();
    }
    IrModule module = list.module();
    FunctionType signature = module.types().function(module.types().voidType(), List.of());
    Function sequence = module.addFunction(list.symbol().replace("llvm.", "__spirv_"), signature);
    sequence.setLinkage(Linkage.INTERNAL);
    sequence.setCallingConvention(CallingConvention.SPIR_FUNC);
    IrBuilder builder = new IrBuilder(module);
    builder.moveToEnd(sequence.addBlock(null));
    List<Function> rising = List.copyOf(byPriority.values());
    for (Function function : mode == ExecutionMode.Initializer ? rising : Lists.reverse(rising)) {
      if (!function.signature().parameters().isEmpty()) {
        throw new IrException("a constructor or destructor takes no arguments", function);
      }
      if (function.isDeclaration() && function.isKernel()) {
        function.setCallingConvention(CallingConvention.SPIR_FUNC);
      }
      builder.call(function);
    }
    builder.ret(null);
    return List.of(sequence);
  }

  /** The functions by rising priority. */
  private static Multimap<Long, Function> functionsOf(GlobalVariable list) {
    Multimap<Long, Function> functions = MultimapBuilder.treeKeys().arrayListValues().build();
    Constant entries = list.initializer();
    for (int i = 0; entries != null && i < entries.operandCount(); i++) {
      Constant entry = entries.operand(i);
      if (entry.operandCount() > 1
          && Operands.stripCasts(entry.operand(1)) instanceof Function function) {
        functions.put(
            entry.operand(0) instanceof ConstantInt rank ? rank.unsigned() : 0L, function);
      }
    }
    return functions;
  }
}
