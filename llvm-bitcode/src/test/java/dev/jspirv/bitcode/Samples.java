package dev.jspirv.bitcode;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The modules among the resources. NAME.V.bc is what {@code llvm-as} V made of NAME.ll. */
final class Samples {
  static final List<String> CURRENT = List.of("globals", "instructions", "debug-info");

  private Samples() {}

  static byte[] bytes(String file) {
    try (InputStream in = Samples.class.getResourceAsStream(file)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  static IrModule parse(String text) {
    return IrParser.parse(text.getBytes(StandardCharsets.ISO_8859_1));
  }

  static String print(IrModule module) {
    Verifier.verify(module);
    return new String(IrPrinter.print(module), StandardCharsets.ISO_8859_1);
  }
}
