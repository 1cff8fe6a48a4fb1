package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.upgrade.Upgrader;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Parses the text of LLVM IR, as LLVM 13 to 22 write it. */
public final class IrParser {
  private IrParser() {}

  /**
   * Returns the module that some text describes, in the dialect of LLVM 22 and not yet verified.
   *
   * @throws IrException with the byte offset of the first fault
   */
  public static IrModule parse(byte[] text) {
    return parse(text, null);
  }

  /** As {@link #parse(byte[])}, with a helper that may cut a long text into tokens meanwhile. */
  public static IrModule parse(byte[] text, @Nullable Executor helper) {
    Source source = new Source(text);
    LlvmIrParser parser = new LlvmIrParser(source, new TokenSupply(source, helper));
    try {
      parser.compilationUnit();
    } catch (IrException e) {
      // The IR knows no place for a limit that it meets while it is built.
      throw e.sourceOffset() != Value.NO_OFFSET
          ? e
          : new IrException(String.valueOf(e.getMessage()), parser.lastOffset());
    }
    IrModule module = parser.finish();
    Upgrader.upgrade(module, parser.calls.all());
    return module;
  }
}
