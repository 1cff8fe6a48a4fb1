package dev.jspirv.writer;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.DebugDialect;
import dev.jspirv.common.builtin.opencl.OpenClToSpirv;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.write.ModuleImage;
import dev.jspirv.writer.debug.DebugHooks;
import dev.jspirv.writer.emit.ModuleEmitter;
import dev.jspirv.writer.legalize.Legalizer;
import dev.jspirv.writer.lower.ModuleFacts;
import dev.jspirv.writer.lower.Regularizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Translates a verified LLVM module to SPIR-V. The module is rewritten on the way. */
public final class SpirvWriter {
  private final Translation translation;
  private final Triple triple;
  private final List<Extension> extensions;

  private SpirvWriter(Translation request) {
    IrModule module = request.module();
    String override = request.options().triple();
    if (override != null) {
      module.setTriple(override);
    }
    triple = Triple.of(module);
    triple.settleDataLayout(module);
    translation =
        new Translation(
            module, triple.restrict(withImpliedExtensions(request.options())), request.problems());
    extensions = ExtensionCatalog.forWriting(translation);
  }

  /** Whoever asks for a non-semantic instruction set has allowed such sets. */
  private static TranslationOptions withImpliedExtensions(TranslationOptions options) {
    DebugDialect dialect = options.debugDialect();
    if (dialect != DebugDialect.SHADER_100
        && dialect != DebugDialect.SHADER_200
        && !options.preserveAuxiliaryData()) {
      return options;
    }
    Set<String> extensions = new HashSet<>(options.extensions());
    extensions.add(ExtInstSet.NON_SEMANTIC_EXTENSION);
    return options.toBuilder().extensions(extensions).build();
  }

  /** Returns the module, or null if the translation's problems include an error. */
  public static @Nullable ModuleImage write(Translation translation) {
    SpirvWriter writer = new SpirvWriter(translation);
    writer.lower();
    return writer.emit();
  }

  /** Only rewrites the module into the IR that would be emitted, as {@code -s} shows it. */
  public static void regularize(Translation translation) {
    SpirvWriter writer = new SpirvWriter(translation);
    writer.lower();
    IrModule module = translation.module();
    if (ModuleFacts.isOpenCl(module)) {
      ModuleFacts.restate(module, writer.triple.pointerBits());
      ModuleFacts.listExecutionModes(module, writer.extensions);
    }
  }

  private void lower() {
    IrModule module = translation.module();
    Legalizer.resolveAliases(translation, extensions);
    if (translation.options().mem2reg()) {
      Legalizer.promoteAllocas(module);
    }
    Legalizer.retypeSamplers(module);
    for (Extension extension : extensions) {
      extension.lower(translation);
    }
    OpenClToSpirv.run(translation, extensions);
    Regularizer.run(translation, extensions);
    Legalizer.run(translation, extensions);
    for (Extension extension : extensions) {
      extension.finishLowering(translation);
    }
  }

  private @Nullable ModuleImage emit() {
    ModuleFacts.restate(translation.module(), triple.pointerBits());
    Legalizer.storeBooleansAsBytes(translation.module());
    List<WriterHooks> hooks = new ArrayList<>(extensions);
    if (translation.module().hasArrayAllocas()) {
      addTriggeredByLowering(hooks);
    }
    if (translation.module().hasNamedMetadata(DebugStrings.UNITS)) {
      DebugHooks.addTo(hooks, translation.module());
    }
    return new ModuleEmitter(translation, triple.pointerBits(), hooks).emit(triple.version());
  }

  /** Lowering may have made the module's first array of variable length. */
  private void addTriggeredByLowering(List<WriterHooks> hooks) {
    Set<Class<?>> present = new HashSet<>();
    for (Extension extension : extensions) {
      present.add(extension.getClass());
    }
    for (Extension extension : ExtensionCatalog.forWriting(translation)) {
      if (present.add(extension.getClass())) {
        hooks.add(extension);
      }
    }
  }
}
