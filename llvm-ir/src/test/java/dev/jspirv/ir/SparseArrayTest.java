package dev.jspirv.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class SparseArrayTest {
  @Test
  void agreesWithAMap() {
    Random random = new Random(1);
    SparseArray<Integer> array = new SparseArray<>();
    Map<Integer, Integer> map = new HashMap<>();
    for (int step = 0; step < 20_000; step++) {
      int index = random.nextInt(1 << random.nextInt(20));
      assertEquals(map.put(index, step), array.get(index));
      array.put(index, step);
    }
    assertNull(array.get(Integer.MAX_VALUE));
  }
}
