package dev.jspirv.writer.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import dev.jspirv.writer.debug.Draft.Hole;
import dev.jspirv.writer.debug.Draft.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes nodes so that each comes after those that it refers to, without recursion.
 *
 * <p>Debug information has cycles, and SPIR-V allows almost no forward references. Every sound
 * cycle passes through a composite type, so a reference to one that is still being written goes to
 * a declaration of it, as it would in C. Any other node on the way is simply entered a second time.
 */
final class NodeWriter {
  private static final int MAX_ENTRIES = 2;

  private static final class State {
    /** The node's row, if it has one in this dialect. */
    final @Nullable DebugForm form;

    int id;
    int declarationId;
    int entries;
    boolean isWritten;

    State(@Nullable DebugForm form) {
      this.form = form;
    }
  }

  /** An operand, counted from the set's id, that is to name a function. */
  private record FunctionOperand(int handle, int index, Function function) {}

  private final DebugOutput out;
  private final Drafter drafter;
  private final ExpressionWriter expressions;
  private final Deque<Draft> open = new ArrayDeque<>();
  private final Deque<MdNode> waiting = new ArrayDeque<>();
  private final Deque<MdNode> templates = new ArrayDeque<>();
  private final List<FunctionOperand> functionOperands = new ArrayList<>();
  private final SparseArray<State> states = new SparseArray<>();
  private MdNode unit;

  NodeWriter(DebugOutput out, Drafter drafter, ExpressionWriter expressions, MdNode unit) {
    this.out = out;
    this.drafter = drafter;
    this.expressions = expressions;

    this.unit = unit;
  }

  /** Sets the compilation unit of the nodes that have no scope of their own. */
  void enterUnit(MdNode unit) {
    this.unit = unit;
  }

  /** The id of a node, which is written with all that belongs to it unless it has been. */
  int write(MdNode node) {
    State state = state(node);
    if (state.isWritten) {
      return state.id;
    }
    int id = writeReachable(node);
    while (!waiting.isEmpty() || !templates.isEmpty()) {
      if (waiting.isEmpty()) {
        writeTemplate(templates.remove());
      } else {
        writeReachable(waiting.remove());
      }
    }
    return id;
  }

  /** Names the functions that had no id when a node that refers to them was written. */
  void supplyFunctions() {
    for (FunctionOperand operand : functionOperands) {
      int id = out.value(operand.function());
      if (id != 0) {
        out.spirv().setOperand(operand.handle(), operand.index(), id);
      }
    }
  }

  private int writeReachable(@Nullable MdNode root) {
    Hole hole = new Hole(0, root, Role.PLAIN);
    int id;
    while ((id = resolve(hole)) == 0) {
      while (!open.isEmpty()) {
        advance(open.element());
      }
    }
    return id;
  }

  /** Fills the holes of the innermost open node and writes it, unless a hole opens another. */
  private void advance(Draft draft) {
    State state = state(draft.node);
    while (!state.isWritten && draft.filled < draft.holes.size()) {
      Hole hole = draft.holes.get(draft.filled);
      int id = resolve(hole);
      if (id == 0) {
        return;
      }
      fill(draft, hole, id);
    }
    open.pop();
    if (!state.isWritten) {
      finish(draft);
    }
    drafter.recycle(draft);
  }

  private static void fill(Draft draft, Hole hole, int id) {
    draft.filled++;
    if (hole.role() != Role.PREREQUISITE) {
      draft.words.set(hole.position(), id);
    }
  }

  /** The id for a hole, or 0 after opening a node that must be written first. */
  private int resolve(Hole hole) {
    MdNode node = representative(hole.node());
    if (node != null && node.is(MdKind.EXPRESSION) && hole.role() == Role.PLAIN) {
      int expression = expressions.of(node);
      return expression != 0 ? expression : out.none();
    }
    State state = node == null ? null : state(node);
    if (node == null || state == null || state.form == null) {
      return fallback(hole);
    }
    DebugForm form = state.form;
    if (state.isWritten) {
      return state.id;
    } else if (hole.role() == Role.FORWARD) {
      return postpone(node);
    } else if (state.entries > 0 && form == DebugForm.COMPOSITE) {
      return hole.role() == Role.PREREQUISITE ? out.none() : declare(node);
    } else if (state.entries == MAX_ENTRIES) {
      return fallback(hole);
    }
    state.entries++;
    open.push(drafter.draft(node, form));
    return 0;
  }

  private int fallback(Hole hole) {
    return hole.role() == Role.SCOPE ? resolve(new Hole(0, unit, Role.PLAIN)) : out.none();
  }

  /**
   * A wrapper that the dialect lacks stands for its base type, and a scope for the next one out.
   */
  private @Nullable MdNode representative(@Nullable MdNode start) {
    MdNode node = start;
    for (int steps = 0; node != null && steps < Limits.NESTING; steps++) {
      if (state(node).form != null) {
        return node;
      }
      switch (node.kind()) {
        case MODULE, COMMON_BLOCK -> node = node.node(MdField.SCOPE);
        case DERIVED_TYPE, SUBRANGE_TYPE -> node = node.node(MdField.BASE_TYPE);
        case GLOBAL_VARIABLE_EXPRESSION -> node = node.node(MdField.VAR);
        default -> {
          return node;
        }
      }
    }
    return null;
  }

  private @Nullable DebugForm formOf(MdNode node) {
    DebugForm form = DebugForm.forNode(node);
    if (form == DebugForm.IMPORT && !canImport(node.node(MdField.ENTITY))) {
      return null;
    }
    if (form == null || isAvailable(form)) {
      return form;
    }
    return form == DebugForm.DYNAMIC_ARRAY ? DebugForm.ARRAY : null;
  }

  private boolean canImport(@Nullable MdNode entity) {
    return entity == null || !entity.is(MdKind.MODULE) || isAvailable(DebugForm.MODULE);
  }

  private boolean isAvailable(DebugForm form) {
    Enumerant instruction = form.instruction(out.dialect());
    return instruction != null
        && (form != DebugForm.MODULE || out.spirv().gate().allows(instruction));
  }

  /** Gives a node its id now, which also keeps a type's methods in order, and writes it later. */
  private int postpone(MdNode node) {
    State state = state(node);
    if (state.id == 0) {
      state.id = out.spirv().newId();
      waiting.add(node);
    }
    return state.id;
  }

  private int declare(MdNode composite) {
    State state = state(composite);
    if (state.declarationId == 0) {
      Draft draft = drafter.declaration(composite);
      for (Hole hole : draft.holes) {
        MdNode scope = representative(hole.node());
        fill(draft, hole, state(scope != null && state(scope).isWritten ? scope : unit).id);
      }
      state.declarationId = emit(draft, 0);
    }
    return state.declarationId;
  }

  private void finish(Draft draft) {
    State state = state(draft.node);
    state.id = emit(draft, state.id);
    state.isWritten = true;
    if (draft.function != null) {
      int handle = out.spirv().lastHandle();
      functionOperands.add(new FunctionOperand(handle, 2 + draft.functionPosition, draft.function));
    }
    for (int i = 0; i < draft.followers.size(); i++) {
      MdNode follower = draft.followers.get(i);
      if (state(follower).form != null) {
        postpone(follower);
      }
    }
    if (draft.node.has(MdField.TEMPLATE_PARAMS) && draft.form != DebugForm.GLOBAL) {
      templates.add(draft.node);
    }
    // As in llvm-spirv, a function's template follows its variables. An empty one opens no node.
    while (draft.form == DebugForm.LOCAL
        && !templates.isEmpty()
        && templates.element().list(MdField.TEMPLATE_PARAMS).isEmpty()) {
      writeTemplate(templates.remove());
    }
  }

  private int emit(Draft draft, int id) {
    drafter.complete(draft);
    out.fit(draft.words);
    InstructionBuilder instruction =
        out.begin(requireNonNull(draft.form.instruction(out.dialect())));
    return instruction.result(id).add(draft.words).emit(Section.DEBUG_INFO);
  }

  /** Nothing refers to the {@code DebugTypeTemplate}, so its parameters are on no cycle. */
  private void writeTemplate(MdNode node) {
    IntList operands = new IntList();
    operands.add(state(node).id);
    for (Metadata parameter : node.list(MdField.TEMPLATE_PARAMS)) {
      operands.add(writeReachable(parameter instanceof MdNode other ? other : null));
    }
    out.begin(ShaderDebugOp.DebugTypeTemplate).add(operands).emit(Section.DEBUG_INFO);
  }

  private State state(MdNode node) {
    State state = states.get(node.index());
    if (state == null) {
      state = new State(formOf(node));
      states.put(node.index(), state);
    }
    return state;
  }
}
