package dev.jspirv.spirv.assembly;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumberTypeTest {
  @Test
  void spellsFloatsAsSpirvDis() {
    assertEquals("0.100000001", FloatType.FLOAT.format(Float.floatToIntBits(0.1f)));
    assertEquals("1e+09", FloatType.FLOAT.format(Float.floatToIntBits(1e9f)));
    assertEquals("9.99999975e-06", FloatType.FLOAT.format(Float.floatToIntBits(1e-5f)));
    assertEquals("-0", FloatType.FLOAT.format(0x80000000L));
    assertEquals("0x1.8p+128", FloatType.FLOAT.format(0x7fc00000));
    assertEquals("0x1.16c2p-133", FloatType.FLOAT.format(Float.floatToIntBits(1e-40f)));
    assertEquals("-1e+100", FloatType.DOUBLE.format(Double.doubleToLongBits(-1e100)));
    assertEquals("0x1.8p+0", FloatType.HALF.format(0x3e00));
    assertEquals("0x1p+2", FloatType.E8M0.format(129));
    assertEquals("-0x1p-1", FloatType.MX_INT8.format(0xe0));
  }

  @Test
  void everyBitPatternComesBack() {
    Random random = new Random(4);
    List<NumberType> types = new ArrayList<>(List.of(FloatType.values()));
    types.addAll(
        List.of(new IntegerType(7, false), new IntegerType(64, false), new IntegerType(64, true)));
    for (NumberType type : types) {
      for (int round = 0; round < 2000; round++) {
        long bits =
            random.nextLong() >>> (64 - type.width()) >>> (round % 4 == 0 ? random.nextInt(64) : 0);
        String text = type.format(bits);
        assertEquals(bits, type.parse(text).longValue(), type + " " + text);
      }
    }
  }

  @Test
  void cutsDecimalsShortForNarrowFloats() {
    assertEquals(0x2e66, FloatType.HALF.parse("0.1").intValue());
    assertEquals(0x7bff, FloatType.HALF.parse("65504").intValue());
  }

  @Test
  void extendsSignedBitPatterns() {
    assertEquals(BigInteger.valueOf(-1), new IntegerType(16, true).parse("0xffff"));
    assertEquals("-1", new IntegerType(16, true).format(0xffffffffL));
  }

  @Test
  void refusesWhatDoesNotFit() {
    for (String text : List.of("1e5", "0x1p+17", "NaN", "1f", "--1", "0x1", "")) {
      assertThrows(NumberFormatException.class, () -> FloatType.HALF.parse(text), text);
    }
    for (String text : List.of("-1", "4294967296", "1.0", "0x-1", "")) {
      assertThrows(NumberFormatException.class, () -> IntegerType.WORD.parse(text), text);
    }
  }
}
