package dev.jspirv.writer.emit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReferencesTest {
  @Test
  void summariesFindWhatAPlainSearchFinds() {
    Random random = new Random(8);
    for (int round = 0; round < 200; round++) {
      compareOnRandomGraph(random, 2 + random.nextInt(600));
    }
  }

  /** Most edges lead a little way on, which makes long paths, and a few close cycles. */
  private static void compareOnRandomGraph(Random random, int size) {
    MutableGraph<Integer> graph = GraphBuilder.directed().allowsSelfLoops(true).build();
    References references = new References();
    BitSet marks = new BitSet();
    int sparseness = 1 + random.nextInt(4);
    for (int from = 1; from <= size; from++) {
      graph.addNode(from);
      if (random.nextInt(sparseness) == 0) {
        marks.set(from);
        references.mark(from);
      }
      for (int edges = 1 + random.nextInt(3); edges > 0; edges--) {
        int step = random.nextInt(20) == 0 ? -random.nextInt(40) : 1 + random.nextInt(8);
        int to = Math.max(1, Math.min(size, from + step));
        graph.putEdge(from, to);
        references.add(from, to);
      }
    }
    for (int query = 0; query < 10; query++) {
      int root = 1 + random.nextInt(size);
      int[] expected =
          Graphs.reachableNodes(graph, root).stream()
              .mapToInt(id -> id)
              .filter(marks::get)
              .sorted()
              .toArray();
      assertArrayEquals(expected, references.marksReachedFrom(root));
    }
  }

  /** Copying each link's marks to the one before it would take 80 GB. */
  @Test
  void aLongChainOfMarksFitsInMemory() {
    int length = 200_000;
    References references = new References();
    for (int id = 1; id <= length; id++) {
      references.mark(id);
      references.add(id, id + 1);
    }
    assertEquals(length, references.marksReachedFrom(1).length);
  }
}
