package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Slot;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.binary.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operands of a node's instruction, with holes for the ids of the nodes that it refers to. */
final class Draft {
  /** What is put in a hole when the node has no instruction, or is being written itself. */
  enum Role {
    /** No operand: the node only has to be written first. */
    PREREQUISITE,
    PLAIN,
    /** Falls back on the compilation unit. */
    SCOPE,
    /** May be written after the instruction that refers to it. */
    FORWARD
  }

  record Hole(int position, @Nullable MdNode node, Role role) {}

  /** A string or constant that gets its id after the nodes before it, as in llvm-spirv. */
  record Late(int position, Slot slot) {}

  MdNode node;
  DebugForm form;
  final IntList words = new IntList();
  final List<Hole> holes = new ArrayList<>();
  final List<Late> late = new ArrayList<>();

  /** Nodes that must be written too, but that nothing here refers to. */
  final List<MdNode> followers = new ArrayList<>();

  /** A function that an operand names. It may have no id before the module is complete. */
  @Nullable Function function;

  int functionPosition;

  /** How many of the holes are filled. */
  int filled;

  Draft(MdNode node, DebugForm form) {
    this.node = node;
    this.form = form;
  }

  /** Starts over for another node, with the storage that the last one needed. */
  void reuse(MdNode node, DebugForm form) {
    this.node = node;
    this.form = form;
    words.clear();
    holes.clear();
    late.clear();
    followers.clear();
    function = null;
    filled = 0;
  }

  void add(int word) {
    words.add(word);
  }

  void refer(@Nullable Metadata target, Role role) {
    holes.add(new Hole(words.size(), target instanceof MdNode other ? other : null, role));
    if (role != Role.PREREQUISITE) {
      words.add(0);
    }
  }
}
