package dev.jspirv.parser;

import dev.jspirv.ir.SideTask;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Hands out the tokens of a text in batches. A helper cuts one while the parser reads another. */
final class TokenSupply {
  /** A shorter text is read before the JVM's compiler leaves a core free. */
  private static final int SHORTEST_HELPED = 4 << 20;

  /** Small enough for the fastest cache. */
  private static final int BATCH = 1 << 10;

  /** Large enough to repay the waking of a thread. */
  private static final int HELPED_BATCH = 1 << 15;

  private final @Nullable Executor helper;
  private TokenBatch current;
  private SideTask<TokenBatch> upcoming;

  TokenSupply(Source source, @Nullable Executor offered) {
    helper = source.bytes().length < SHORTEST_HELPED ? null : offered;
    int capacity = helper == null ? BATCH : HELPED_BATCH;
    Lexer lexer = new Lexer(source);
    current = new TokenBatch(lexer, capacity);
    upcoming = new SideTask<>(new TokenBatch(lexer, capacity));
  }

  /** Takes back the last batch, and returns the next. The end of the text repeats for ever. */
  TokenBatch next() {
    do {
      TokenBatch spent = current;
      spent.requireSequel();
      current = upcoming.join();
      upcoming = new SideTask<>(spent).offerTo(helper);
    } while (current.count == 0);
    return current;
  }
}
