package dev.jspirv.reader;

import dev.jspirv.common.Translation;
import dev.jspirv.common.builtin.opencl.SpirvToOpenCl;
import dev.jspirv.common.catalog.DeclaredRules;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.Collection;
import java.util.List;

/** Translates a Kernel module of SPIR-V to LLVM IR. */
public final class SpirvReader {
  private SpirvReader() {}

  /**
   * Fills the translation's module, which must be empty, with IR that passes the verifier.
   *
   * @throws SpirvException if the module is refused
   */
  public static void read(SpirvModule source, Translation translation) {
    List<Extension> extensions = Admission.admit(source, translation.options());
    ModuleReader reader = new ModuleReader(source, translation, extensions);
    try {
      DeclaredRules.check(source, extensions);
      reader.read();
      Verifier.verify(translation.module());
      Collection<Function> callers = reader.builtins.sampleCallers();
      SpirvToOpenCl.run(translation, extensions);
      for (Extension extension : extensions) {
        extension.raise(translation);
      }
      // Operands of the wrong type show only when a builtin is respelled, and then in every call.
      Verifier.verify(translation.module(), callers);
    } catch (SpirvException e) {
      throw locate(source, e.wordOffset() < 0 ? reader.position() : e.wordOffset(), e);
    } catch (IrException e) {
      int offset = e.sourceOffset();
      String subject = offset < 0 ? "" : source.at(offset) + ": ";
      throw locate(source, offset, SpirvException.invalidModule(offset, subject + e.getMessage()));
    }
  }

  /** Adds the function that holds a word to the fault there. */
  private static SpirvException locate(SpirvModule source, int offset, SpirvException fault) {
    String place = "";
    for (SpirvFunction function : source.functions()) {
      if (function.header().offset() <= offset && offset <= function.end()) {
        String name = Symbols.describe(source, function.id());
        place = " (in function " + name + ")";
      }
    }
    return SpirvException.atWord(offset, fault.getMessage() + place);
  }
}
