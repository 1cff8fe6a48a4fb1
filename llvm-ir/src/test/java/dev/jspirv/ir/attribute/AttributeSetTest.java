package dev.jspirv.ir.attribute;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AttributeSetTest {
  @Test
  void findsEveryKindInRandomSets() {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      List<Attribute> ordered = new ArrayList<>();
      for (AttributeKind kind : AttributeKind.values()) {
        if (kind.shape() == AttributeKind.Shape.FLAG && random.nextBoolean()) {
          ordered.add(Attribute.of(kind));
        } else if (kind.shape() == AttributeKind.Shape.INTEGER && random.nextBoolean()) {
          ordered.add(Attribute.of(kind, round));
        }
      }
      List<Attribute> shuffled = new ArrayList<>(ordered);
      Collections.shuffle(shuffled, random);
      AttributeSet set = AttributeSet.of(shuffled);

      for (int i = 0; i < ordered.size(); i++) {
        Attribute attribute = ordered.get(i);
        assertEquals(attribute, set.at(i));
        assertEquals(attribute, set.get(attribute.kind()));
        assertFalse(set.without(attribute.kind()).has(attribute.kind()));
      }
    }
  }

  @Test
  void theLaterOfTwoWithOneKeyWins() {
    AttributeSet set =
        AttributeSet.of(List.of(Attribute.of("b", "old"), Attribute.of("a", "")))
            .with(Attribute.of("b", "new"))
            .with(AttributeKind.COLD);

    assertEquals("[cold, \"a\"=\"\", \"b\"=\"new\"]", set.toString());
    assertNull(set.string("c"));
  }

  @Test
  void listsShiftTheirParameters() {
    AttributeSet set = AttributeSet.of(AttributeKind.NO_UNDEF);
    AttributeList list = AttributeList.EMPTY.withParameter(1, set);

    assertEquals(AttributeList.EMPTY.withParameter(0, set), list.withoutParameter(0));
    assertEquals(list, list.withNewParameter(0, set).withoutParameter(0));
    assertSame(AttributeList.EMPTY, list.withoutParameter(1));
  }

  @Test
  void theBoundsOfARangeWrap() {
    assertEquals(
        Attribute.range(8, BigInteger.valueOf(-1), BigInteger.ONE),
        Attribute.range(8, BigInteger.valueOf(255), BigInteger.valueOf(257)));
  }
}
