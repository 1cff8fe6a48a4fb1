package dev.jspirv.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Whatever a helper does with the work that it is offered, the parser's result is the same. */
class HelperTest {
  private static final Executor THREAD = task -> new Thread(task).start();
  private static final Executor IDLE = task -> {};
  private static final Executor REFUSING =
      task -> {
        throw new RejectedExecutionException();
      };
  private static final List<Executor> HELPERS = List.of(THREAD, Runnable::run, IDLE, REFUSING);

  /** Enough text to be helped with, and enough names for their table to grow meanwhile. */
  private static final String LONG = globals(60_000);

  private static String globals(int count) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append("@a_variable_with_a_name_of_some_length_").append(i);
      text.append(" = addrspace(1) global i32 ").append(i).append(", align 4\n");
    }
    return text.toString();
  }

  private static IrModule parse(String text, Executor helper) {
    return IrParser.parse(text.getBytes(ISO_8859_1), helper);
  }

  @Test
  void theModuleIsTheSame() {
    String alone = Texts.reprint(LONG);
    for (Executor helper : HELPERS) {
      assertEquals(alone, Texts.print(parse(LONG, helper), 22));
    }
  }

  @Test
  void onlyALongTextIsOffered() {
    AtomicInteger offers = new AtomicInteger();
    parse(globals(1000), task -> offers.incrementAndGet());
    assertEquals(0, offers.get());
    parse(LONG, task -> offers.incrementAndGet());
    assertTrue(offers.get() > 0);
  }

  @Test
  void theFirstFaultWinsThoughTheLexerIsAhead() {
    for (Executor helper : HELPERS) {
      IrException fault = assertThrows(IrException.class, () -> parse(LONG + ") ) ?", helper));
      assertEquals(LONG.length(), fault.sourceOffset());
    }
  }

  @Test
  void aFaultOfTheLexerIsFoundAtEveryPlaceInABatch() {
    for (int tokens = 0; tokens < 2100; tokens++) {
      String text = "declare void @f()" + " cold".repeat(tokens) + " ?";
      IrException fault = assertThrows(IrException.class, () -> Texts.parse(text));
      assertEquals("unexpected character", fault.getMessage());
      assertEquals(text.length() - 1, fault.sourceOffset());
    }
  }
}
