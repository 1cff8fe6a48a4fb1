package dev.jspirv.ir.type;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DataLayoutTest {
  private final TypeTable types = new TypeTable();
  private final DataLayout layout =
      DataLayout.parse("e-p:32:32-p1:64:64:64:48-i64:64-v96:128-A5-G1");

  @Test
  void oddIntegersTakeTheAlignmentOfTheNextWider() {
    assertEquals(3, layout.storeSize(types.integer(24)));
    assertEquals(4, layout.allocSize(types.integer(24)));
    assertEquals(16, layout.allocSize(types.integer(65)));
    assertEquals(12, DataLayout.parse("").allocSize(types.integer(65)));
  }

  @Test
  void vectorsArePackedAndAlignedToAPowerOfTwo() {
    assertEquals(1, layout.allocSize(types.vector(types.i1(), 8)));
    assertEquals(16, layout.allocSize(types.vector(types.f32(), 3)));
    assertEquals(20, layout.storeSize(types.vector(types.i32(), 5)));
    assertEquals(32, layout.abiAlignment(types.vector(types.i32(), 5)));
  }

  @Test
  void fieldsArePaddedUnlessPacked() {
    List<Type> fields = List.of(types.i8(), types.pointer(1), types.pointer(0));
    assertEquals(16, layout.offsetOf(types.literalStruct(fields, false), 2));
    assertEquals(24, layout.allocSize(types.literalStruct(fields, false)));
    assertEquals(13, layout.allocSize(types.literalStruct(fields, true)));
  }

  @Test
  void addressSpacesFallBackOnTheFirst() {
    assertEquals(48, layout.indexBits(1));
    assertEquals(32, layout.pointerBits(4));
    assertEquals(5, layout.allocaAddressSpace());
    assertEquals(1, layout.globalAddressSpace());
  }

  @Test
  void hugeAndEndlessTypesAreHarmless() {
    assertEquals(
        DataLayout.TOO_LARGE,
        layout.allocSize(types.array(types.array(types.i64(), 1L << 40), 1L << 40)));
    StructType endless = types.identifiedStruct("endless");
    endless.setBody(List.of(endless), false);
    assertFalse(layout.isSized(endless));
    Type deep = types.i32();
    for (int i = 0; i < 100_000; i++) {
      deep = types.array(deep, 1);
    }
    assertEquals(4, layout.allocSize(deep));
  }

  @Test
  void anOpaqueStructIsSizedOnceItHasABody() {
    StructType late = types.identifiedStruct("late");
    assertFalse(layout.isSized(late));
    late.setBody(List.of(), false);
    assertTrue(layout.isSized(late));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "e-",
        "x",
        "i32",
        "i32:12",
        "i8:16",
        "p:0:8",
        "p:32:32:16",
        "p:32:32:32:64",
        "A99999999999"
      })
  void malformedTextIsRefused(String text) {
    assertThrows(IllegalArgumentException.class, () -> DataLayout.parse(text));
  }
}
