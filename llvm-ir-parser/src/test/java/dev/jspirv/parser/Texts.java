package dev.jspirv.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Parsing and printing of strings, and the samples that between them use the whole language. */
final class Texts {
  private Texts() {}

  /** Each has NAME.ll, and NAME.printed.ll, which is what llvm-as and llvm-dis 22 make of that. */
  static List<String> samples() {
    return List.of(
        "types",
        "constants",
        "globals",
        "attributes",
        "instructions",
        "metadata",
        "older-spellings");
  }

  static String resource(String name) {
    try (InputStream in = Texts.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), ISO_8859_1).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static IrModule parse(String text) {
    return IrParser.parse(text.getBytes(ISO_8859_1));
  }

  /** The text of a module without its first line, which is a comment. */
  static String print(IrModule module, int llvmVersion) {
    String text = new String(IrPrinter.print(module, llvmVersion), ISO_8859_1);
    return text.substring(text.indexOf('\n') + 1);
  }

  static String reprint(String text) {
    return print(parse(text), 22);
  }
}
