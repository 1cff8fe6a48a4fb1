package dev.jspirv.grammartool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Regenerates the SPIR-V tables: {@code GrammarTool GRAMMAR_FOLDER OUTPUT_FOLDER}. */
public final class GrammarTool {
  private GrammarTool() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      throw new IllegalArgumentException("usage: GrammarTool GRAMMAR_FOLDER OUTPUT_FOLDER");
    }
    Grammar grammar = KhronosGrammar.read(Path.of(args[0]));
    try (InputStream overlay = GrammarTool.class.getResourceAsStream("overlay.txt")) {
      Overlay.apply(new String(overlay.readAllBytes(), UTF_8).lines().toList(), grammar);
    }
    for (Map.Entry<String, String> source : new JavaWriter(grammar).sources().entrySet()) {
      Files.writeString(Path.of(args[1], source.getKey() + ".java"), source.getValue());
    }
  }
}
