package dev.jspirv.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import org.junit.jupiter.api.Test;

/** A function's names stay unique whether or not it holds a table of them. */
class LocalNamesTest {
  private final Function function =
      Texts.parse(
              """
              define void @f() {
              entry:
                %x = freeze i8 0
                freeze i8 1
                freeze i8 2
                ret void
              }
              """)
          .function("f");
  private final Instruction first = function.entry().first();
  private final Instruction second = first.next();
  private final Instruction third = second.next();

  @Test
  void aNameThatWasHandedOnIsStillTaken() {
    first.supersedeWith(second);
    assertEquals("x", second.name());
    assertEquals("x1", third.named("x").name());
  }

  @Test
  void suffixesGoOnAfterTheTableIsDropped() {
    assertEquals("x1", second.named("x").name());
    function.dropNameTable();
    assertEquals("entry2", third.named("entry").name());
  }
}
