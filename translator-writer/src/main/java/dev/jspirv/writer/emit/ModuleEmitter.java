package dev.jspirv.writer.emit;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.ModuleImage;
import dev.jspirv.spirv.write.UnmetRequirement;
import dev.jspirv.writer.infer.Callees;
import dev.jspirv.writer.lower.HintedLoops;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a lowered module. */
public final class ModuleEmitter {
  private final IrModule module;
  private final HintedLoops loops;
  private final Emission out;

  public ModuleEmitter(Translation translation, int pointerBits, List<WriterHooks> hooks) {
    module = translation.module();
    loops = new HintedLoops(module);
    out = new Emission(translation, pointerBits, hooks);
  }

  /**
   * Returns the module, or null if there were errors.
   *
   * @param version the version to write even if an older one would do
   */
  public @Nullable ModuleImage emit(@Nullable Version version) {
    if (!module.assembly().isBlank()) {
      throw new IrException("SPIR-V cannot hold module-level assembly", module.assemblyOffset());
    }
    if (version != null) {
      out.gate.requireVersion(version, "the target triple");
    }
    try {
      emitContent();
    } catch (SpirvException e) {
      throw out.refusal(String.valueOf(e.getMessage()));
    } finally {
      reportUnmetRequirements();
    }
    return out.problems.hasErrors() ? null : out.spirv.layOut();
  }

  private void emitContent() {
    new Preamble(out).emit();
    for (WriterHooks hook : out.hooks) {
      hook.beginModule(out);
    }
    emitVariables();
    emitFunctions();
    EntryPoints entryPoints = new EntryPoints(out);
    entryPoints.emitModes();
    out.gate.setOrigin(null);
    for (WriterHooks hook : out.hooks) {
      hook.endModule(out);
    }
    if (entryPoints.isEmpty()) {
      out.gate.require(Capability.Linkage);
    }
    entryPoints.emitEntryPoints();
  }

  private void emitVariables() {
    for (GlobalVariable variable : module.variables()) {
      if (!out.variables.isBookkeeping(variable)) {
        out.variables.id(variable);
      }
    }
  }

  private void emitFunctions() {
    for (Function function : module.functions()) {
      if (function.isDeclaration() && isImported(function)) {
        out.functions.id(function);
      }
    }
    BodyEmitter bodies = new BodyEmitter(out, loops);
    for (Function function : module.functions()) {
      if (!function.isDeclaration() && isNeeded(function)) {
        bodies.emit(function);
      }
    }
    out.annotations.emitGlobals(module);
    for (Function rest = out.functions.nextUnfinished();
        rest != null;
        rest = out.functions.nextUnfinished()) {
      bodies.emit(rest);
    }
  }

  /** A function that is not is emitted only if its address turns out to be used. */
  private boolean isNeeded(Function definition) {
    return !definition.hasLocalLinkage()
        || definition.isKernel()
        || out.pointees.isUsed(definition)
        || out.idOf(definition) != 0;
  }

  /** Whether a declaration is known to be an import before any body is emitted. */
  private boolean isImported(Function declaration) {
    for (WriterHooks hook : out.hooks) {
      if (hook.translatesCallsOf(declaration)) {
        return false;
      }
    }
    return out.pointees.isUsed(declaration)
        && !declaration.signature().isVariadic()
        && !declaration.isIntrinsic()
        && out.callees.builtin(declaration) == null
        && !Callees.isSamplerInitializer(declaration);
  }

  private void reportUnmetRequirements() {
    Version limit = out.options.maxVersion();
    for (UnmetRequirement unmet : out.gate.unmet()) {
      Value culprit = unmet.origin() instanceof Value value ? value : null;
      Version version = unmet.version();
      if (!unmet.extensions().isEmpty()) {
        String extension = unmet.extensions().get(0);
        if (!out.problems.missingExtensions().contains(extension)) {
          out.problems.missingExtension(
              extension, "\nIt provides " + unmet.feature() + ".", culprit);
        }
      } else if (version != null) {
        out.problems.error(
            "RequiresVersion: Cannot fulfill SPIR-V version restriction:\n"
                + ("SPIR-V version was restricted to at most " + describe(limit))
                + (" but a construct from the input requires SPIR-V version " + describe(version))
                + (" or above: " + unmet.feature()),
            culprit);
      } else {
        out.problems.error("no extension that is known provides " + unmet.feature(), culprit);
      }
    }
  }

  private static String describe(Version version) {
    return version + " (" + version.word() + ")";
  }
}
