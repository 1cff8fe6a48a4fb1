package dev.jspirv.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.jspirv.api.Format;
import dev.jspirv.api.Output;
import dev.jspirv.api.Result;
import dev.jspirv.api.Source;
import dev.jspirv.api.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Turns the modules in the project's tests into a folder of first inputs for each target. */
public final class Seeds {
  private static final List<String> TEST_FOLDERS = List.of("lit-tests/tests", "test-resources");
  private static final Splitter PARTS = Splitter.onPattern("(?m)^[;#]--- .*\n");
  private static final String COMMENT_LINE = "(?m)^\\s*;.*\n";

  private final Path corpus;

  private Seeds(Path corpus) {
    this.corpus = corpus;
  }

  /** Takes the root of the checkout and the folder to fill. */
  public static void main(String[] args) throws IOException {
    Seeds seeds = new Seeds(Path.of(args[1]));
    for (String folder : TEST_FOLDERS) {
      try (Stream<Path> files = Files.walk(Path.of(args[0], folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          for (String part : PARTS.split(Files.readString(file, ISO_8859_1))) {
            seeds.add(part.replaceAll(COMMENT_LINE, "").getBytes(ISO_8859_1));
          }
        }
      }
    }
  }

  private void add(byte[] text) throws IOException {
    Source source = Source.of("seed", text);
    Result<Output> bitcode = Translator.withDefaults().convert(source, Format.LLVM_BITCODE);
    if (!bitcode.succeeded()) {
      addSpirv(source);
      return;
    }
    write("LlvmText", text);
    write("Bitcode", bitcode.orElseThrow().toBytes());
    for (Translator translator : Translators.ALL) {
      Result<Output> spirv = translator.toSpirv(source);
      if (spirv.succeeded()) {
        addSpirv(Source.of("seed", spirv.orElseThrow().toBytes()));
      }
    }
  }

  private void addSpirv(Source source) throws IOException {
    for (Format format : List.of(Format.SPIRV_BINARY, Format.SPIRV_TEXT, Format.SPIRV_ASSEMBLY)) {
      Result<Output> converted = Translator.withDefaults().convert(source, format);
      if (converted.succeeded()) {
        write("Spirv", converted.orElseThrow().toBytes());
      }
    }
  }

  private void write(String target, byte[] seed) throws IOException {
    Path folder = Files.createDirectories(corpus.resolve(target));
    Files.write(folder.resolve(Hashing.sha256().hashBytes(seed).toString()), seed);
  }
}
