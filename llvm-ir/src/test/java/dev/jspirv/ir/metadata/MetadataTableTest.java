package dev.jspirv.ir.metadata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class MetadataTableTest {
  private final MetadataTable table = new MetadataTable();

  @Test
  void equalNodesAreOneUnlessDistinct() {
    MdString text = table.string("a");

    assertSame(table.tuple(text, null), table.tuple(text, null));
    assertNotSame(table.tuple(text), table.distinctTuple(text));
    assertNotSame(table.expression(1), table.expression(2));
  }

  @Test
  void fieldsThatPrintAlikeAreEqual() {
    MdNode bare = table.builder(MdKind.BASIC_TYPE).build();

    assertSame(
        bare, table.builder(MdKind.BASIC_TYPE).set(MdField.NAME, "").set(MdField.SIZE, 0).build());
    assertEquals("DW_TAG_base_type", DwarfNames.TAG.name(bare.integer(MdField.TAG)));
    assertNull(bare.node(MdField.FILE));
  }

  @Test
  void aLocationIsTheSameFromItsBuilder() {
    MdNode scope = table.distinctTuple();
    MdBuilder builder = table.builder(MdKind.LOCATION).set(MdField.SCOPE, scope);

    assertSame(
        table.location(-1, 7, scope, null),
        builder.set(MdField.LINE, 0xffff_ffffL).set(MdField.COLUMN, 7).build());
    assertEquals(0, table.location(1, 0x10000, scope, null).column());
  }

  @Test
  void resolvingMergesNodesThatTurnOutEqual() {
    MdNode first = table.placeholder();
    MdNode second = table.placeholder();
    MdNode holder =
        table.distinctTuple(table.tuple(table.tuple(first)), table.tuple(table.tuple(second)));
    table.define(first, table.tuple());
    table.define(second, table.tuple());
    table.resolve();

    assertSame(table.tuple(table.tuple(table.tuple())), holder.operand(0));
    assertSame(holder.operand(0), holder.operand(1));
  }

  @Test
  void onlyANodeThatRefersToItselfBecomesDistinct() {
    MdNode self = table.placeholder();
    MdNode cycle = table.placeholder();
    table.define(self, table.tuple(self));
    table.define(cycle, table.tuple(table.tuple(cycle)));
    table.resolve();

    assertTrue(self.resolved().isDistinct());
    assertFalse(cycle.resolved().isDistinct());
    assertSame(cycle.resolved(), cycle.resolved().nodeAt(0).nodeAt(0));
  }

  @Test
  void aLongChainOfForwardReferencesNeedsNoDeepStack() {
    MdNode head = table.placeholder();
    MdNode link = head;
    MdNode expected = table.tuple();
    for (int i = 0; i < 100_000; i++) {
      MdNode next = table.placeholder();
      table.define(link, table.tuple(next));
      link = next;
      expected = table.tuple(expected);
    }
    table.define(link, table.tuple());
    table.resolve();

    assertSame(expected, head.resolved());
  }

  @Test
  void flagsSplitAsLlvmPrintsThem() {
    assertEquals(
        List.of("DIFlagPublic", "DIFlagIndirectVirtualBase", "DIFlagVector", "2097152"),
        DebugFlags.split(DwarfNames.FLAG, 3 | 4 | 32 | 1 << 11 | 1 << 21));
    assertEquals(List.of("0"), DebugFlags.split(DwarfNames.SUBPROGRAM_FLAG, 0));
  }
}
