package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jspirv.bitcode.BitcodeReader;
import dev.jspirv.bitcode.BitcodeWriter;
import dev.jspirv.common.Problem;
import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.catalog.DeclaredRules;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.IrWarning;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.upgrade.Downgrader;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import dev.jspirv.reader.SpirvReader;
import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.assembly.Disassembler;
import dev.jspirv.spirv.binary.Preamble;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.read.SpirvModule;
import dev.jspirv.spirv.text.TextForm;
import dev.jspirv.spirv.write.ModuleImage;
import dev.jspirv.writer.SpirvWriter;
import java.util.Objects;

/** The way of one input through the readers, the translation and the writers. */
record Stages(Source source, Format format, TranslationOptions options, Problems problems) {
  private static final Output NOTHING = Output.of(new byte[0]);

  Output toSpirv(Format output) {
    ModuleImage image = SpirvWriter.write(new Translation(readLlvm(), options, problems));
    if (image == null) {
      return NOTHING;
    }
    return output == Format.SPIRV_BINARY ? Output.of(image) : writeSpirv(image.toWords(), output);
  }

  Output regularize(Format output) {
    Translation translation = new Translation(readLlvm(), options, problems);
    SpirvWriter.regularize(translation);
    return writeLlvm(translation.module(), output);
  }

  Output toLlvm(Format output) {
    IrModule module = new IrModule();
    SpirvReader.read(SpirvModule.of(readSpecialized()), new Translation(module, options, problems));
    dropInvalidDebugInfo(module);
    return problems.hasErrors() ? NOTHING : writeLlvm(module, output);
  }

  Output convert(Format output) {
    if (output.isLlvm()) {
      IrModule module = readLlvm();
      if (format == Format.LLVM_TEXT && module.sourceFileName().isEmpty()) {
        // As in llvm-as, text that names no source is its own.
        module.setSourceFileName(new String(source.name().getBytes(UTF_8), ISO_8859_1));
      }
      module.setTriple(Objects.requireNonNullElse(options.triple(), module.triple()));
      return writeLlvm(module, output);
    }
    if (output == Format.SPIRV_TEXT) {
      return Output.of(TextForm.convert(readSpirv()));
    }
    if (format != Format.SPIRV_TEXT) {
      return writeSpirv(readSpirv(), output);
    }
    int[] words = TextForm.convert(source.bytes());
    Preamble.check(words);
    DeclaredRules.check(words);
    return writeSpirv(words, output);
  }

  Output specialize(Format output) {
    return writeSpirv(readSpecialized(), output);
  }

  private int[] readSpecialized() {
    int[] words = readSpirv();
    Preamble.check(words);
    return DeclaredRules.specialize(words, options);
  }

  private IrModule readLlvm() {
    refuseWrongKind(true);
    IrModule module =
        format == Format.LLVM_BITCODE
            ? BitcodeReader.read(source.bytes())
            : IrParser.parse(source.bytes(), options.helper());
    for (IrWarning warning : module.warnings()) {
      problems.add(new Problem(false, warning.message(), warning.sourceOffset(), null));
    }
    Verifier.verify(module);
    dropInvalidDebugInfo(module);
    return module;
  }

  private void dropInvalidDebugInfo(IrModule module) {
    String warning = Verifier.dropInvalidDebugInfo(module);
    if (warning != null) {
      problems.add(new Problem(false, warning, Value.NO_OFFSET, null));
    }
  }

  int[] readSpirv() {
    refuseWrongKind(false);
    return switch (format) {
      case SPIRV_TEXT -> TextForm.parse(source.bytes());
      case SPIRV_ASSEMBLY -> Assembler.assemble(source.bytes());
      default -> source.words();
    };
  }

  private Output writeLlvm(IrModule module, Format output) {
    Downgrader.downgrade(module, options.llvmVersion());
    return output == Format.LLVM_BITCODE
        ? Output.of(BitcodeWriter.write(module, options.llvmVersion()))
        : Output.of(IrPrinter.print(module, options.llvmVersion()));
  }

  private Output writeSpirv(int[] words, Format output) {
    return Output.of(
        switch (output) {
          case SPIRV_TEXT -> TextForm.print(words, options.extensions());
          case SPIRV_ASSEMBLY -> Disassembler.disassemble(words);
          default -> SpirvBinary.toBytes(words);
        });
  }

  private void refuseWrongKind(boolean wantsLlvm) {
    byte[] input = source.bytes();
    if (input.length == 0) {
      throw new IrException("Can't translate, file is empty");
    }
    String wanted = wantsLlvm ? "LLVM IR" : "SPIR-V";
    String stranger = FormatDetector.describeStranger(input);
    if (stranger != null) {
      throw new IrException("expected " + wanted + ", but this is " + stranger);
    }
    // What is not recognised counts as LLVM text, and may as well be damaged SPIR-V.
    if (format.isLlvm() != wantsLlvm
        && (format != Format.LLVM_TEXT || FormatDetector.opensAsLlvmText(input))) {
      String advice =
          wantsLlvm ? "add -r to translate it to LLVM IR" : "it translates to SPIR-V with no -r";
      throw new IrException(
          "expected " + wanted + ", but this is " + format.description() + "; " + advice);
    }
  }
}
