package dev.jspirv.parser;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.upgrade.Upgrader;

/** Parses the text of LLVM IR, as LLVM 13 to 22 write it. */
public final class IrParser {
  private IrParser() {}

  /**
   * Returns the module that some text describes, in the dialect of LLVM 22 and not yet verified.
   *
   * @throws dev.jspirv.ir.IrException with the byte offset of the first fault
   */
  public static IrModule parse(byte[] text) {
    LlvmIrParser parser = new LlvmIrParser(new Source(text));
    parser.compilationUnit();
    IrModule module = parser.finish();
    Upgrader.upgrade(module, parser.calls.all());
    return module;
  }
}
