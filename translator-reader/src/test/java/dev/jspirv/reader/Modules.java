package dev.jspirv.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.read.SpirvModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Assembles and reads the modules of the tests. */
final class Modules {
  static final String PREAMBLE =
      """
      OpCapability Addresses
      OpCapability Kernel
      OpCapability Linkage
      OpMemoryModel Physical64 OpenCL
      """;

  private Modules() {}

  static int[] everyInstruction() throws IOException {
    Path file = Path.of("../test-resources/spirv/every-instruction.spvasm");
    return Assembler.assemble(Files.readAllBytes(file));
  }

  /** Reads the preamble and then {@code assembly}. */
  static IrModule read(CharSequence assembly) {
    int[] words = Assembler.assemble((PREAMBLE + assembly).getBytes(ISO_8859_1));
    return read(words, TargetEnvironment.OPENCL_1_2);
  }

  /** Fails with another exception than {@link SpirvException} if the result is malformed. */
  static IrModule read(int[] words, TargetEnvironment environment) {
    TranslationOptions options =
        TranslationOptions.builder()
            .extensions(ExtensionCatalog.select(List.of(), true))
            .targetEnvironment(environment)
            .build();
    IrModule module = new IrModule();
    SpirvReader.read(SpirvModule.of(words), new Translation(module, options, new Problems()));
    Verifier.verify(module);
    return module;
  }
}
