package dev.jspirv.ir.print;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The numbers of unnamed values, of metadata nodes and of attribute groups. */
final class Numbering {
  /** The number of a value that is in no function or module. */
  static final int NONE = -1;

  private final IrModule module;

  // By index, one more than the number, so that 0 means none yet.
  private final int[] values;
  private final int[] nodeNumbers;

  private final BitSet numberedFunctions = new BitSet();
  private boolean numberedGlobals;
  private final List<MdNode> nodes = new ArrayList<>();
  private final Deque<MdNode> pending = new ArrayDeque<>();
  private final Map<AttributeSet, Integer> groups = new LinkedHashMap<>();

  Numbering(IrModule module) {
    this.module = module;
    this.values = new int[module.valueCount()];
    this.nodeNumbers = new int[module.metadata().count()];
  }

  /** The number of a value that has no name. */
  int of(Value value) {
    if (values[value.index()] == 0) {
      if (value instanceof Instruction instruction && instruction.isInserted()) {
        numberLocals(instruction.function());
      } else if (value instanceof Argument argument) {
        numberLocals(argument.function());
      } else if (value instanceof BasicBlock block) {
        numberLocals(block.function());
      } else if (!numberedGlobals) {
        numberedGlobals = true;
        int count = numberAll(module.variables(), 0);
        count = numberAll(module.aliases(), count);
        count = numberAll(module.ifuncs(), count);
        numberAll(module.functions(), count);
      }
    }
    return values[value.index()] - 1;
  }

  private void numberLocals(Function function) {
    if (numberedFunctions.get(function.index())) {
      return;
    }
    numberedFunctions.set(function.index());
    int count = numberAll(function.arguments(), 0);
    for (BasicBlock block : function) {
      count = number(block, count);
      for (Instruction at = block.first(); at != null; at = at.next()) {
        count = number(at, count);
      }
    }
  }

  private int numberAll(List<? extends Value> list, int first) {
    int count = first;
    for (Value value : list) {
      count = number(value, count);
    }
    return count;
  }

  private int number(Value value, int count) {
    if (value.name() != null || value.type().isVoid()) {
      return count;
    }
    values[value.index()] = count + 1;
    return count + 1;
  }

  /** The number of a node. A new one is numbered with all that it reaches, in preorder. */
  int of(MdNode root) {
    if (nodeNumbers[root.index()] == 0) {
      pending.push(root);
      while (!pending.isEmpty()) {
        visit(pending.pop());
      }
    }
    return nodeNumbers[root.index()] - 1;
  }

  private void visit(MdNode node) {
    if (nodeNumbers[node.index()] != 0 || node.is(MdKind.EXPRESSION)) {
      return;
    }
    nodes.add(node);
    nodeNumbers[node.index()] = nodes.size();
    for (int i = node.operandCount() - 1; i >= 0; i--) {
      if (node.operand(i) instanceof MdNode operand && nodeNumbers[operand.index()] == 0) {
        pending.push(operand);
      }
    }
  }

  /** The nodes that have a number, in its order. */
  List<MdNode> nodes() {
    return nodes;
  }

  int of(AttributeSet group) {
    Integer number = groups.get(group);
    if (number == null) {
      number = groups.size();
      groups.put(group, number);
    }
    return number;
  }

  Set<AttributeSet> groups() {
    return groups.keySet();
  }
}
