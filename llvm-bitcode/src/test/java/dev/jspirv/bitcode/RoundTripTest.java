package dev.jspirv.bitcode;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.parser.IrParser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private static final String[] WIDTHS = {"i1", "i7", "i32", "i64", "i65", "i200"};
  private static final String[] OPERATORS = {
    "add nuw", "sub nsw", "mul", "lshr exact", "or disjoint"
  };

  private static void assertSurvives(IrModule module) {
    String before = Samples.print(module);
    byte[] bitcode = BitcodeWriter.write(module);
    IrModule again = BitcodeReader.read(bitcode);

    assertEquals(before, Samples.print(again));
    assertArrayEquals(bitcode, BitcodeWriter.write(module));
  }

  @Test
  void everyConstructSurvives() {
    for (String name : Samples.CURRENT) {
      assertSurvives(IrParser.parse(Samples.bytes(name + ".ll")));
    }
  }

  @Test
  void anEmptyModuleSurvives() {
    assertSurvives(Samples.parse(""));
  }

  @Test
  void randomFunctionsSurvive() {
    for (int seed = 0; seed < 40; seed++) {
      assertSurvives(Samples.parse(randomFunction(new Random(seed))));
    }
  }

  @Test
  void randomMetadataGraphsSurvive() {
    for (int seed = 0; seed < 40; seed++) {
      assertSurvives(Samples.parse(randomGraph(new Random(seed))));
    }
  }

  @Test
  void aLongChainOfMetadataNeedsNoDeepStack() {
    IrModule module = new IrModule();
    MdNode node = module.metadata().tuple();
    for (int i = 0; i < 100_000; i++) {
      node = i % 1000 == 0 ? module.metadata().distinctTuple(node) : module.metadata().tuple(node);
    }
    module.namedMetadata("chain").add(node);

    MdNode link = BitcodeReader.read(BitcodeWriter.write(module)).namedNodes("chain").get(0);
    int length = 0;
    for (; link.operandCount() > 0; link = link.nodeAt(0)) {
      length++;
    }
    assertEquals(100_000, length);
  }

  /** A chain of blocks in shuffled order, so that many values are used before they are defined. */
  private static String randomFunction(Random random) {
    String type = WIDTHS[random.nextInt(WIDTHS.length)];
    int width = Integer.parseInt(type.substring(1));
    int count = 1 + random.nextInt(150);
    List<String> blocks = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      String right =
          random.nextBoolean()
              ? "%v" + random.nextInt(i)
              : new BigInteger(width, random).toString();
      String operator = OPERATORS[random.nextInt(OPERATORS.length)];
      blocks.add(
          "b%d:\n%%v%d = %s %s %%v%d, %s\nbr label %%b%d\n"
              .formatted(i, i, operator, type, random.nextInt(i), right, i + 1));
    }
    Collections.shuffle(blocks, random);
    return "define %s @f(%s %%v0) {\nbr label %%b1\n%sb%d:\nret %s %%v%d\n}"
        .formatted(type, type, String.join("", blocks), count + 1, type, count);
  }

  /** Tuples that refer to each other freely, cycles included. */
  private static String randomGraph(Random random) {
    int count = 1 + random.nextInt(40);
    StringBuilder text = new StringBuilder("!roots = !{!0, !" + (count - 1) + "}\n");
    for (int i = 0; i < count; i++) {
      text.append("!" + i + (random.nextInt(4) == 0 ? " = distinct !{" : " = !{") + "i32 " + i);
      for (int left = random.nextInt(4); left > 0; left--) {
        text.append(random.nextInt(5) == 0 ? ", null" : ", !" + random.nextInt(count));
      }
      text.append(", !\"s" + random.nextInt(5) + "\"}\n");
    }
    return text.toString();
  }
}
