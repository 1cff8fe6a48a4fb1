package dev.jspirv.parser;

import static dev.jspirv.parser.Texts.parse;
import static dev.jspirv.parser.Texts.reprint;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Limits;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExtremeInputTest {
  private static final int MANY = 50_000;

  @Test
  void deepNestingIsRefused() {
    for (String text :
        List.of(
            "@g = external global " + "[1 x ".repeat(MANY),
            "@g = external global i8" + "*".repeat(MANY),
            "@g = external global " + "i8 (".repeat(MANY),
            "@g = global " + "i8 add (".repeat(MANY),
            "!0 = " + "!{".repeat(MANY),
            "!0 = " + "!DILocation(scope: ".repeat(MANY),
            "^0 = gv: " + "(".repeat(MANY))) {
      assertRefused(text, "nests more than");
    }
  }

  @Test
  void nestingUpToTheLimitIsRead() {
    int depth = Limits.NESTING;
    String global = "@g = external global " + "[1 x ".repeat(depth) + "i8" + "]".repeat(depth);
    assertEquals("\n" + global + "\n", reprint(global));
  }

  @Test
  void aliasesCannotGrowATypeWithoutBound() {
    String doubling = lines(64, i -> "%t" + (i + 1) + " = type [1 x {%t" + i + ", %t" + i + "}]");
    assertRefused("%t0 = type i8\n" + doubling, "the aliased type has more than");
  }

  @Test
  void attachmentsAreLimited() {
    String most = "!0 = !{}\n@g = external global i8" + ", !k !0".repeat(Limits.ATTACHMENTS);
    assertEquals(Limits.ATTACHMENTS, parse(most).variables().get(0).attachments().size());
    String more = most + ", !k !0\n@h = external global i8";
    IrException fault = assertThrows(IrException.class, () -> parse(more));
    assertEquals("more than 8192 nodes are attached to one thing", fault.getMessage());
    assertEquals(more.lastIndexOf("!0"), fault.sourceOffset());
  }

  @Test
  void longChainsNeedNoRecursion() {
    String nodes = lines(MANY, i -> "!" + i + " = !{!" + (i + 1) + "}") + "!" + MANY + " = !{}\n";
    assertTrue(reprint("!n = !{!0}\n" + nodes).endsWith(nodes));
    String structs = lines(MANY, i -> "%t" + i + " = type { %t" + (i + 1) + " }");
    String all = structs + "%t" + MANY + " = type {}\n";
    assertTrue(reprint(all + "@g = external global %t0").contains(all));
  }

  @Test
  void hugeValuesStaySmall() {
    String text =
        """

        @a = global [4000000000 x i64] zeroinitializer
        @v = global <1000000000 x i32> splat (i32 1)
        """;
    assertEquals(text, reprint(text));
  }

  @Test
  void longIntegersAreExact() {
    String text = "\n@g = global i100000 -" + "1234567".repeat(1000) + "\n";
    assertEquals(text, reprint(text));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static void assertRefused(String text, String reason) {
    String message = assertThrows(IrException.class, () -> parse(text)).getMessage();
    assertTrue(message.contains(reason), message);
  }
}
