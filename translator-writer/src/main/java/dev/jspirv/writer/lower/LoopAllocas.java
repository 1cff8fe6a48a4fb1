package dev.jspirv.writer.lower;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import dev.jspirv.ir.analysis.Loops;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.intrinsic.Intrinsic;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An {@code alloca} in a loop gives new memory in each round, and a SPIR-V variable the same. That
 * shows only if an address outlives its round. The size of such an {@code alloca} is made a
 * computed one, so that it is emitted as an array of variable length.
 */
final class LoopAllocas {
  private final Users users;
  private final Loops loops;

  /** By a block's number, its place in reverse post-order. */
  private final int[] places;

  /** The places that lie between the ends of an edge that leads back, as all on a cycle do. */
  private final BitSet mayRepeat = new BitSet();

  private LoopAllocas(Users users, Function function) {
    this.users = users;
    ControlFlowGraph graph = new ControlFlowGraph(function);
    loops = new Loops(new DominatorTree(graph));
    places = new int[graph.blockCount()];
    int place = 0;
    for (BasicBlock block : graph.reversePostOrder()) {
      places[block.number()] = ++place;
    }
    findRepeats(graph);
  }

  private void findRepeats(ControlFlowGraph graph) {
    int furthestSource = 0;
    for (BasicBlock block : graph.reversePostOrder()) {
      for (int edge = 0; edge < graph.predecessorCount(block); edge++) {
        furthestSource = Math.max(furthestSource, places[graph.predecessor(block, edge).number()]);
      }
      mayRepeat.set(places[block.number()], furthestSource >= places[block.number()]);
    }
  }

  /** Takes the functions that have an {@code alloca} outside their entry block. */
  static void run(IrBuilder builder, Set<Function> functions) {
    Users users = new Users(builder.module());
    for (Function function : functions) {
      if (!freesMemory(function)) {
        new LoopAllocas(users, function).rewrite(builder, function);
      }
    }
  }

  /** The memory of such a function's arrays ends with their scope. */
  private static boolean freesMemory(Function function) {
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (Intrinsic.calledBy(at) == Intrinsic.STACKRESTORE) {
          return true;
        }
      }
    }
    return false;
  }

  private void rewrite(IrBuilder builder, Function function) {
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (at instanceof Alloca alloca
            && mayRepeat.get(places[block.number()])
            && !endsLife(alloca)
            && outlivesRound(alloca)) {
          builder.moveBefore(alloca);
          Value count = builder.binary(Opcode.ADD, alloca.count(), 0);
          Alloca array =
              new Alloca(
                  builder.module(),
                  alloca.type(),
                  alloca.allocatedType(),
                  count,
                  alloca.alignment());
          builder.insert(array).setAttachments(alloca.attachments());
          alloca.supersedeWith(array);
        }
      }
    }
  }

  private boolean endsLife(Alloca alloca) {
    for (Instruction user : users.of(alloca)) {
      if (Intrinsic.calledBy(user) == Intrinsic.LIFETIME_END) {
        return true;
      }
    }
    return false;
  }

  private boolean outlivesRound(Alloca alloca) {
    Set<Value> addresses = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(alloca));
    while (!pending.isEmpty()) {
      Value address = pending.remove();
      for (Instruction user : users.of(address)) {
        if (carries(user, address, alloca.block())) {
          return true;
        } else if (derivesAddress(user) && addresses.add(user)) {
          pending.add(user);
        }
      }
    }
    return false;
  }

  /** Whether an instruction may take an address to the next time that {@code origin} runs. */
  private boolean carries(Instruction user, Value address, BasicBlock origin) {
    if (user.opcode() != Opcode.PHI) {
      return user.opcode() == Opcode.STORE
          && user.operand(0).equals(address)
          && loops.loopOf(origin) != null;
    }
    // Only an edge that closes a cycle leads back, whether or not the cycle has one header.
    int place = places[user.block().number()];
    return place != 0 && place <= places[origin.number()];
  }

  private static boolean derivesAddress(Instruction user) {
    return switch (user.opcode()) {
      case GET_ELEMENT_PTR, BITCAST, ADDR_SPACE_CAST, SELECT, PHI, FREEZE, INSERT_VALUE -> true;
      default -> false;
    };
  }
}
