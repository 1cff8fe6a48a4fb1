package dev.jspirv.bitcode.stream;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BitstreamTest {
  private static BitstreamReader reopen(BitstreamWriter out) {
    byte[] bytes = out.finish().toBytes();
    BitstreamReader in = new BitstreamReader(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
    assertEquals(BitstreamReader.BLOCK, in.next());
    in.enterBlock();
    return in;
  }

  @Test
  void recordsSurviveWhetherOrNotTheyFitTheirAbbreviation() {
    Random random = new Random(1);
    BitstreamWriter out = new BitstreamWriter(0);
    out.enterBlock(8, 5);
    List<long[]> records = new ArrayList<>();
    for (int code = 0; code < 20; code++) {
      Abbreviation head = Abbreviation.of(code).fixed(1 + random.nextInt(32));
      Layout layout = out.define(head.array().vbr(2 + random.nextInt(31)));
      for (int i = 0; i < 20; i++) {
        long[] record = new long[random.nextInt(100)];
        Arrays.setAll(record, unused -> random.nextLong() >>> random.nextInt(Long.SIZE));
        Arrays.stream(record).forEach(out.operands()::add);
        out.emit(layout);
        records.add(record);
      }
    }
    out.exitBlock();

    BitstreamReader in = reopen(out);
    for (int i = 0; i < records.size(); i++) {
      assertEquals(i / 20, in.next());
      assertArrayEquals(records.get(i), in.operands().rest());
    }
    assertEquals(BitstreamReader.END, in.next());
  }

  @Test
  void blocksCanBeMovedBack() {
    BitstreamWriter out = new BitstreamWriter(0);
    out.enterBlock(8, 3);
    int place = out.mark();
    out.enterBlock(9, 3);
    out.emit(out.define(Abbreviation.of(1).blob()), List.of("a", "\0\377"));
    out.exitBlock();
    int start = out.mark();
    out.enterBlock(10, 3);
    out.exitBlock();
    out.moveBack(start, place);
    out.exitBlock();

    BitstreamReader in = reopen(out);
    in.next();
    assertEquals(10, in.blockId());
    in.skipBlock();
    in.next();
    in.enterBlock();
    assertEquals(1, in.next());
    assertEquals("a\0\377", in.blobString(0, in.blobLength()));
  }

  @Test
  void blobsAndBlockLengthsSurviveEveryPlaceOfAPagesEnd() {
    for (int length = (1 << 15) - 48; length <= 1 << 15; length++) {
      String text = "\1\377ab".repeat(length).substring(0, length);
      BitstreamWriter out = new BitstreamWriter(0);
      out.enterBlock(8, 3);
      Layout blob = out.define(Abbreviation.of(1).blob());
      out.emit(blob, List.of(text));
      out.enterBlock(9, 3);
      out.emit(out.define(Abbreviation.of(1).blob()), List.of(text, text));
      out.exitBlock();
      out.emit(blob, List.of("x", text, "", text));
      out.exitBlock();

      BitstreamReader in = reopen(out);
      for (String expected : List.of(text, "x" + text + text)) {
        assertEquals(1, in.nextRecord());
        assertEquals(expected, in.blobString(0, in.blobLength()));
      }
      assertEquals(BitstreamReader.END, in.next());
    }
  }

  @Test
  void signedAndWideNumbersSurvive() {
    Random random = new Random(2);
    for (int width = 1; width < 300; width++) {
      BigInteger wide = new BigInteger(width, random);
      long signed = width == 1 ? Long.MIN_VALUE : random.nextLong();
      Operands operands = new Operands().addSigned(signed).addWide(wide, width);

      assertEquals(signed, operands.nextSigned());
      assertEquals(wide, operands.nextWide(Operands.wordCount(wide, width), width));
      assertFalse(operands.hasNext());
    }
  }
}
