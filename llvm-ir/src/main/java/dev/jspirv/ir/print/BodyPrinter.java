package dev.jspirv.ir.print;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes the blocks of functions. */
final class BodyPrinter {
  private static final int COMMENT_COLUMN = 50;
  private static final int END = -1;

  private final Text out;
  private final OperandPrinter operands;
  private final MetadataPrinter metadata;
  private final InstructionPrinter instructions;

  // The edges into each block, as linked lists that start with the last edge, as LLVM's uses do.
  private int[] lastEdge = new int[0];
  private final List<BasicBlock> edgeSources = new ArrayList<>();
  private int[] earlierEdge = new int[64];

  BodyPrinter(Printers printers) {
    this.out = printers.out;
    this.operands = printers.operands;
    this.metadata = printers.metadata;
    this.instructions = new InstructionPrinter(printers);
  }

  void print(Function function) {
    findEdges(function);
    out.add(" {");
    for (BasicBlock block : function) {
      label(block);
      for (Instruction at = block.first(); at != null; at = at.next()) {
        line(at);
      }
    }
    out.add('}');
  }

  private void findEdges(Function function) {
    lastEdge = new int[function.numberBlocks()];
    Arrays.fill(lastEdge, END);
    edgeSources.clear();
    for (BasicBlock block : function) {
      Instruction last = block.last();
      for (int i = 0; last != null && i < last.successorCount(); i++) {
        if (last.operand(last.successorOperand(i)) instanceof BasicBlock target
            && target.number() < lastEdge.length) {
          addEdge(block, target.number());
        }
      }
    }
  }

  private void addEdge(BasicBlock source, int target) {
    int edge = edgeSources.size();
    if (edge == earlierEdge.length) {
      earlierEdge = Arrays.copyOf(earlierEdge, 2 * edge);
    }
    edgeSources.add(source);
    earlierEdge[edge] = lastEdge[target];
    lastEdge[target] = edge;
  }

  private void label(BasicBlock block) {
    boolean entry = block.previous() == null;
    int lineStart = out.length() + 1;
    if (!entry || block.name() != null) {
      out.add('\n');
      operands.identifier(block).add(':');
    }
    if (!entry) {
      int last = lastEdge[block.number()];
      out.padTo(lineStart + COMMENT_COLUMN).add(last == END ? "; No predecessors!" : "; preds = ");
      for (int edge = last; edge != END; edge = earlierEdge[edge]) {
        out.separate(last - edge);
        operands.value(edgeSources.get(edge));
      }
    }
    out.add('\n');
  }

  private void line(Instruction instruction) {
    if (instruction.hasDebugRecords()) {
      for (DebugRecord debugRecord : instruction.debugRecords()) {
        metadata.debugRecord(debugRecord);
      }
    }
    out.add(' ').add(' ');
    instructions.print(instruction);
    MdNode location = instruction.debugLocation();
    if (location != null) {
      out.add(", !dbg ");
      operands.metadata(location);
    }
    metadata.attachments(instruction.attachments(), ", ");
    out.add('\n');
  }
}
