package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decorations of a module by target, in the module's order, with groups resolved. */
public final class Annotations {
  // An entry is one application of an instruction to a target, and has these fields.
  private static final int NEXT = 0;
  private static final int OFFSET = 1;
  private static final int MEMBER = 2;
  private static final int FIELDS = 3;

  private final Instructions instructions;
  private final IntList entries = new IntList();

  /** For each id, its first entry or 0. */
  private final int[] firstEntries;

  Annotations(Instructions instructions, IntList offsets, int bound) {
    this.instructions = instructions;
    firstEntries = new int[bound];
    entries.add(new int[FIELDS], 0, FIELDS);
    // Entries are linked at the front, so going backwards leaves them in order.
    for (int i = offsets.size() - 1; i >= 0; i--) {
      index(instructions.at(offsets.get(i)));
    }
  }

  static boolean isAnnotation(Op op) {
    return op == Op.Decorate
        || op == Op.DecorateId
        || op == Op.DecorateString
        || isMemberDecoration(op)
        || isGroupDecoration(op);
  }

  /** Whether an id or any of its members is decorated. */
  public boolean isDecorated(int id) {
    return id >= 0 && id < firstEntries.length && firstEntries[id] != 0;
  }

  /** The decorations of an id itself. */
  public List<Annotation> of(int id) {
    return isDecorated(id) ? collect(id, false) : List.of();
  }

  /** The decorations of all members of a structure type. */
  public List<Annotation> ofMembers(int id) {
    return isDecorated(id) ? collect(id, true) : List.of();
  }

  /** The first such decoration of an id, if any. */
  public @Nullable Annotation find(int id, Decoration decoration) {
    if (!isDecorated(id)) {
      return null;
    }
    List<Annotation> annotations = of(id);
    for (int i = 0; i < annotations.size(); i++) {
      if (annotations.get(i).value() == decoration.value()) {
        return annotations.get(i);
      }
    }
    return null;
  }

  public boolean has(int id, Decoration decoration) {
    return find(id, decoration) != null;
  }

  private void index(SpirvInstruction instruction) {
    Op op = instruction.op();
    if (op == Op.GroupDecorate) {
      for (int i = instruction.operandCount() - 1; i > 0; i--) {
        link(instruction, instruction.operand(i), Annotation.WHOLE);
      }
    } else if (op == Op.GroupMemberDecorate) {
      for (int i = instruction.operandCount() / 2 * 2; i > 0; i -= 2) {
        link(instruction, instruction.operand(i - 1), member(instruction, i));
      }
    } else {
      int member = isMemberDecoration(op) ? member(instruction, 1) : Annotation.WHOLE;
      link(instruction, instruction.operand(0), member);
    }
  }

  private static int member(SpirvInstruction instruction, int index) {
    int member = instruction.operand(index);
    if (member < 0) {
      throw instruction.error("names a member that no structure has");
    }
    return member;
  }

  private void link(SpirvInstruction instruction, int target, int member) {
    if (target <= 0 || target >= firstEntries.length) {
      throw instruction.error("targets %" + Integer.toUnsignedString(target) + ", which is no id");
    }
    entries.add(firstEntries[target]);
    entries.add(instruction.offset());
    entries.add(member);
    firstEntries[target] = entries.size() - FIELDS;
  }

  private List<Annotation> collect(int id, boolean ofMembers) {
    List<Annotation> found = new ArrayList<>(2);
    for (int entry = firstEntries[id]; entry != 0; entry = entries.get(entry + NEXT)) {
      int member = entries.get(entry + MEMBER);
      if ((member != Annotation.WHOLE) == ofMembers) {
        int offset = entries.get(entry + OFFSET);
        if (isGroupDecoration(instructions.op(offset))) {
          collectGroup(instructions.at(offset), member, found);
        } else {
          found.add(annotation(offset, member));
        }
      }
    }
    return found;
  }

  private void collectGroup(SpirvInstruction use, int member, List<Annotation> found) {
    int group = use.operand(0);
    int entry = isDecorated(group) ? firstEntries[group] : 0;
    for (; entry != 0; entry = entries.get(entry + NEXT)) {
      SpirvInstruction instruction = instructions.at(entries.get(entry + OFFSET));
      if (isGroupDecoration(instruction.op()) || isMemberDecoration(instruction.op())) {
        throw instruction.error("cannot target a decoration group");
      }
      found.add(annotation(instruction.offset(), member));
    }
  }

  private Annotation annotation(int offset, int member) {
    int value = instructions.operand(offset, decorationIndex(instructions.op(offset)));
    return new Annotation(instructions, offset, value, member);
  }

  /** Which operand of an instruction that decorates an id or a member is the decoration. */
  static int decorationIndex(Op op) {
    return isMemberDecoration(op) ? 2 : 1;
  }

  private static boolean isMemberDecoration(Op op) {
    return op == Op.MemberDecorate || op == Op.MemberDecorateString || op == Op.MemberDecorateIdEXT;
  }

  private static boolean isGroupDecoration(Op op) {
    return op == Op.GroupDecorate || op == Op.GroupMemberDecorate;
  }
}
