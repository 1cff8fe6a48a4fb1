package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Turns the allocas that are only loaded and stored into values, with phis where paths meet. */
final class AllocaPromotion {
  /** Promoting a variable that holds another's address may free that one for a later round. */
  private static final int MAX_ROUNDS = 4;

  /** How clang says that an address is in space 0: {@code DW_OP_constu 0, swap, xderef}. */
  private static final long[] IN_PRIVATE_MEMORY = {0x10, 0, 0x16, 0x18};

  /** An alloca being promoted. */
  private static final class Variable {
    final Alloca slot;
    final List<BasicBlock> writers = new ArrayList<>();
    final List<DebugRecord> declarations = new ArrayList<>();

    /** The value from the end of a block on, by that block's place in the walk. */
    private final NavigableMap<Integer, Value> history = new TreeMap<>();

    Variable(Alloca slot, Value initial) {
      this.slot = slot;
      history.put(0, initial);
    }

    Value at(int step) {
      return requireNonNull(history.floorEntry(step)).getValue();
    }
  }

  /** A value to restore when the walk leaves the blocks that {@code scope} dominates. */
  private record Undo(BasicBlock scope, Variable variable, Value value) {}

  /** An edge into a block with new phis, and the place in the walk of the block that it leaves. */
  private record Edge(BasicBlock from, int step) {}

  private final IrModule module;
  private final Function function;
  private final Map<Value, Variable> variables = new LinkedHashMap<>();
  private final Map<Value, Variable> phis = new LinkedHashMap<>();
  private final Deque<Undo> undo = new ArrayDeque<>();
  private final ListMultimap<BasicBlock, Edge> edges = ArrayListMultimap.create();
  private int step;

  private AllocaPromotion(Function function) {
    this.module = function.module();
    this.function = function;
  }

  static void run(IrModule module) {
    for (Function function : module.functions()) {
      boolean promoted = !function.isDeclaration();
      for (int round = 0; round < MAX_ROUNDS && promoted; round++) {
        promoted = new AllocaPromotion(function).promote();
      }
    }
  }

  private boolean promote() {
    findVariables();
    if (variables.isEmpty()) {
      return false;
    }
    DominatorTree dominators = new DominatorTree(Edges.removeUnreachableBlocks(function));
    findWritersAndDeclarations();
    placePhis(dominators);
    for (BasicBlock block : dominators.preorder()) {
      while (!undo.isEmpty() && !dominators.dominates(undo.element().scope(), block)) {
        Undo last = undo.pop();
        last.variable().history.put(step, last.value());
      }
      rename(block);
      step++;
    }
    for (Variable variable : variables.values()) {
      variable.slot.erase();
    }
    completeUsedPhis();
    return true;
  }

  private void findVariables() {
    for (Instruction at : function.entry()) {
      if (at instanceof Alloca slot && !slot.isArray()) {
        variables.put(slot, new Variable(slot, module.constants().undef(slot.allocatedType())));
      }
    }
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        for (int i = 0; i < at.operandCount(); i++) {
          if (at.operand(i) instanceof Alloca slot && !isPlainUse(at, i, slot)) {
            variables.remove(slot);
          }
        }
      }
    }
  }

  private static boolean isPlainUse(Instruction user, int position, Alloca slot) {
    return switch (user.opcode()) {
      case LOAD, STORE ->
          position == user.operandCount() - 1
              && !user.has(Flags.VOLATILE)
              && ((MemoryAccess) user).accessType().equals(slot.allocatedType());
      default -> Intrinsic.marksLifetime(user);
    };
  }

  private void findWritersAndDeclarations() {
    List<Instruction> described = new ArrayList<>();
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        Variable written = at.opcode() == Opcode.STORE ? variables.get(at.operand(1)) : null;
        if (written != null) {
          written.writers.add(block);
        }
        if (at.hasDebugRecords()) {
          described.add(at);
        }
      }
    }
    for (Instruction at : described) {
      takeDeclarations(at);
    }
  }

  /** The declaration of a variable that is never written stays, so that it is still known. */
  private void takeDeclarations(Instruction at) {
    List<DebugRecord> kept = new ArrayList<>();
    for (DebugRecord debugRecord : at.debugRecords()) {
      boolean declares = debugRecord.kind() == DebugRecord.Kind.DECLARE;
      Variable variable =
          declares ? variables.get(ValueMetadata.unwrap(debugRecord.operand(0))) : null;
      (variable != null && !variable.writers.isEmpty() ? variable.declarations : kept)
          .add(debugRecord);
    }
    at.setDebugRecords(kept);
  }

  /** A variable needs a phi on the iterated dominance frontier of the blocks that write it. */
  private void placePhis(DominatorTree dominators) {
    List<List<BasicBlock>> frontiers = frontiers(dominators);
    Variable[] hasPhi = new Variable[frontiers.size()];
    for (Variable variable : variables.values()) {
      Deque<BasicBlock> pending = new ArrayDeque<>(variable.writers);
      while (!pending.isEmpty()) {
        for (BasicBlock join : frontiers.get(pending.pop().number())) {
          if (!variable.equals(hasPhi[join.number()])) {
            hasPhi[join.number()] = variable;
            Phi phi = new Phi(module, variable.slot.allocatedType());
            join.insertBefore(join.first(), phi);
            phis.put(phi, variable);
            pending.push(join);
          }
        }
      }
    }
  }

  private List<List<BasicBlock>> frontiers(DominatorTree dominators) {
    ControlFlowGraph graph = dominators.graph();
    List<List<BasicBlock>> frontiers = new ArrayList<>();
    for (int i = 0; i < graph.blockCount(); i++) {
      frontiers.add(new ArrayList<>(2));
    }
    BasicBlock[] lastAdded = new BasicBlock[graph.blockCount()];
    for (BasicBlock join : function) {
      BasicBlock top = dominators.immediateDominator(join);
      for (int edge = 0; edge < graph.predecessorCount(join); edge++) {
        BasicBlock at = graph.predecessor(join, edge);
        while (at != null && !at.equals(top) && !join.equals(lastAdded[at.number()])) {
          lastAdded[at.number()] = join;
          frontiers.get(at.number()).add(join);
          at = dominators.immediateDominator(at);
        }
      }
    }
    return frontiers;
  }

  private void rename(BasicBlock block) {
    Instruction body = block.firstNonPhi();
    for (Instruction at = block.first(); at instanceof Phi; at = at.next()) {
      Variable variable = phis.get(at);
      if (variable != null) {
        assign(variable, at, body);
      }
    }
    for (Instruction at : block) {
      boolean stores = at.opcode() == Opcode.STORE;
      Variable variable =
          at.operandCount() == 0 || at instanceof Phi
              ? null
              : variables.get(at.operand(stores ? 1 : 0));
      if (variable != null) {
        if (stores) {
          assign(variable, at.operand(0), at);
        } else if (at.opcode() == Opcode.LOAD) {
          at.replaceWith(variable.at(step));
        }
        at.erase();
      }
    }
    Instruction terminator = block.terminator();
    for (int i = 0; i < terminator.successorCount(); i++) {
      if (phis.containsKey(terminator.successor(i).first())) {
        edges.put(terminator.successor(i), new Edge(block, step));
      }
    }
  }

  private void assign(Variable variable, Value value, Instruction position) {
    undo.push(new Undo(position.block(), variable, variable.at(step)));
    variable.history.put(step, value);
    for (DebugRecord declaration : variable.declarations) {
      // Any other expression computes from the address, and says nothing true of the value.
      Metadata empty = module.metadata().expression();
      Metadata expression = declaration.operand(2);
      boolean plain =
          expression.equals(empty)
              || expression.equals(module.metadata().expression(IN_PRIVATE_MEMORY));
      Value shown = plain ? value : module.constants().poison(value.type());
      Metadata[] operands = {
        module.asMetadata(shown), declaration.operand(1), plain ? empty : expression
      };
      position.addDebugRecord(
          new DebugRecord(DebugRecord.Kind.VALUE, declaration.location(), operands));
    }
  }

  /** Fills in only the phis that are used: a shared exit has many edges, and many unused phis. */
  private void completeUsedPhis() {
    Set<Value> used = new HashSet<>();
    Deque<Instruction> pending = new ArrayDeque<>();
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (!phis.containsKey(at)) {
          pending.push(at);
        }
      }
    }
    while (!pending.isEmpty()) {
      Instruction at = pending.pop();
      for (int i = 0; i < at.operandCount(); i++) {
        if (at.operand(i) instanceof Phi phi && phis.containsKey(phi) && used.add(phi)) {
          addIncoming(phi);
          pending.push(phi);
        }
      }
    }
    for (Map.Entry<Value, Variable> entry : phis.entrySet()) {
      Instruction phi = (Instruction) entry.getKey();
      if (used.contains(phi)) {
        phi.named(entry.getValue().slot.name());
      } else {
        phi.erase();
      }
    }
  }

  private void addIncoming(Phi phi) {
    Variable variable = requireNonNull(phis.get(phi));
    for (Edge edge : edges.get(phi.block())) {
      phi.addIncoming(variable.at(edge.step()), edge.from());
    }
  }
}
