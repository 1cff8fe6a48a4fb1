package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A run of {@linkplain Token tokens} and their kinds. Calling it refills it with the next run. */
final class TokenBatch implements Callable<TokenBatch> {
  final long[] tokens;
  final short[] kinds;
  int count;

  private final Lexer lexer;
  private @Nullable IrException fault;

  TokenBatch(Lexer lexer, int capacity) {
    this.lexer = lexer;
    this.tokens = new long[capacity];
    this.kinds = new short[capacity];
  }

  @Override
  public TokenBatch call() {
    int filled = 0;
    try {
      while (filled < tokens.length) {
        kinds[filled] = (short) lexer.advance();
        tokens[filled++] = lexer.token();
      }
    } catch (IrException e) {
      // The parser may yet find a fault that comes before this one.
      fault = e;
    }
    count = filled;
    return this;
  }

  /** Throws the fault, if any, that follows the last token. */
  void requireSequel() {
    if (fault != null) {
      throw fault;
    }
  }
}
