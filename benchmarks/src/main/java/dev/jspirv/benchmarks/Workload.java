package dev.jspirv.benchmarks;

import dev.jspirv.api.Format;
import dev.jspirv.api.Source;
import dev.jspirv.api.Translator;
import dev.jspirv.bitcode.BitcodeReader;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.binary.SpirvBinary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One module in every form, so that each stage can start from its own input. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls load().
public class Workload {
  /** LLVM text or bitcode, absolute or from the root of the checkout. */
  @Param("jspirv-cli/src/main/resources/dev/jspirv/cli/training.ll")
  String module;

  /** The edits of {@code --spirv-ext}, with spaces for commas, which JMH keeps for itself. */
  @Param("+all -SPV_KHR_untyped_pointers")
  String extensions;

  TranslationOptions options;
  Translator translator;
  byte[] text;
  byte[] bitcode;
  IrModule ir;
  byte[] spirv;
  int[] words;
  byte[] assembly;

  @Setup
  public void load() throws IOException {
    options =
        TranslationOptions.builder()
            .extensions(ExtensionCatalog.select(List.of(extensions.split(" ", -1)), false))
            .build();
    translator = Translator.withOptions(options);
    Source source = Source.read(Path.of(module));
    text = translator.convert(source, Format.LLVM_TEXT).orElseThrow().toBytes();
    bitcode = translator.convert(source, Format.LLVM_BITCODE).orElseThrow().toBytes();
    ir = BitcodeReader.read(bitcode);
    spirv = translator.toSpirv(source).orElseThrow().toBytes();
    words = SpirvBinary.toWords(spirv);
    assembly = translator.toSpirv(source, Format.SPIRV_ASSEMBLY).orElseThrow().toBytes();
  }
}
