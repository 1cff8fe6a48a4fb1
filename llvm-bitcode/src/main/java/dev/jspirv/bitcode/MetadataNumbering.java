package dev.jspirv.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of metadata, in the order that readers want: strings, constants, distinct nodes, and
 * then uniqued nodes after their operands. What wraps a function's own values follows per function.
 */
final class MetadataNumbering {
  private static final int SEEN = -1;

  final List<MdString> strings = new ArrayList<>();

  /** The wrapped constants and plain numbers, both of which are written as values. */
  final List<Metadata> constants = new ArrayList<>();

  final List<MdNode> nodes = new ArrayList<>();
  final Numbering<String> kinds = new Numbering<>();

  private final IrModule module;
  private final ValueNumbering values;
  private final List<MdNode> uniqued = new ArrayList<>();
  private final Map<Function, List<Metadata>> locals = new HashMap<>();
  private final int[] ids;
  private @Nullable Function function;
  private int count;
  private MdNode[] path = new MdNode[16];
  private int[] nextOperand = new int[path.length];

  MetadataNumbering(IrModule module, ValueNumbering values) {
    this.module = module;
    this.values = values;
    this.ids = new int[module.metadata().count()];
  }

  void startFunction(Function function) {
    this.function = function;
  }

  void use(Attachments attachments) {
    for (int i = 0; i < attachments.size(); i++) {
      kinds.id(attachments.kind(i));
      use(attachments.node(i));
    }
  }

  void use(DebugRecord debugRecord) {
    use(debugRecord.location());
    Value value = ValueMetadata.unwrap(debugRecord.operand(0));
    // Such a record refers to the value directly; see FunctionWriter.
    boolean plain =
        debugRecord.kind() == DebugRecord.Kind.VALUE && value != null && values.isNumbered(value);
    for (int i = plain ? 1 : 0; i < debugRecord.operandCount(); i++) {
      use(debugRecord.operand(i));
    }
  }

  void use(@Nullable Metadata metadata) {
    if (mustWait(metadata)) {
      numberAfterOperands((MdNode) requireNonNull(metadata));
    }
  }

  private boolean mustWait(@Nullable Metadata metadata) {
    return metadata != null && ids[metadata.index()] == 0 && discover(metadata);
  }

  /** Files new metadata, or tells that it is a uniqued node, which must wait for its operands. */
  private boolean discover(Metadata metadata) {
    if (metadata instanceof ArgList list) {
      for (ValueMetadata argument : list.values()) {
        use(argument);
      }
      addLocal(list);
      return false;
    }
    ids[metadata.index()] = SEEN;
    if (metadata instanceof MdString string) {
      strings.add(string);
    } else if (metadata instanceof MdNode node) {
      if (!node.isDistinct()) {
        return true;
      }
      nodes.add(node);
    } else if (valueOf(metadata) instanceof Instruction || valueOf(metadata) instanceof Argument) {
      addLocal(metadata);
    } else {
      values.use(valueOf(metadata));
      constants.add(metadata);
    }
    return false;
  }

  /** Returns the value that stands for a wrapper or a plain number in bitcode. */
  Value valueOf(Metadata metadata) {
    return metadata instanceof MdInteger number
        ? module.constants().i64(number.longValue())
        : ((ValueMetadata) metadata).value();
  }

  private void addLocal(Metadata local) {
    List<Metadata> list = locals.get(function);
    if (list == null) {
      list = new ArrayList<>();
      locals.put(requireNonNull(function), list);
    }
    list.add(local);
  }

  /** Walks with a stack of its own, as a chain of nodes can be as long as the input. */
  private void numberAfterOperands(MdNode root) {
    path[0] = root;
    nextOperand[0] = 0;
    for (int top = 0; top >= 0; ) {
      MdNode node = path[top];
      int position = nextOperand[top];
      while (position < node.operandCount() && !mustWait(node.operand(position))) {
        position++;
      }
      if (position == node.operandCount()) {
        uniqued.add(node);
        top--;
        continue;
      }
      nextOperand[top] = position + 1;
      if (++top == path.length) {
        path = Arrays.copyOf(path, top * 2);
        nextOperand = Arrays.copyOf(nextOperand, top * 2);
      }
      path[top] = requireNonNull(node.nodeAt(position));
      nextOperand[top] = 0;
    }
  }

  /** Follows the distinct nodes, and then gives all of the module's metadata its number. */
  void finish() {
    for (int i = 0; i < nodes.size(); i++) {
      MdNode distinct = nodes.get(i);
      for (int position = 0; position < distinct.operandCount(); position++) {
        use(distinct.operand(position));
      }
    }
    nodes.addAll(uniqued);
    count = number(nodes, number(constants, number(strings, 0)));
  }

  /** Numbers and returns the metadata that only this function can refer to. */
  List<Metadata> numberLocals(Function function) {
    List<Metadata> list = locals.getOrDefault(function, List.of());
    number(list, count);
    return list;
  }

  private int number(List<? extends Metadata> list, int first) {
    int id = first;
    for (Metadata metadata : list) {
      ids[metadata.index()] = ++id;
    }
    return id;
  }

  boolean isNumbered(Metadata metadata) {
    return ids[metadata.index()] != 0;
  }

  int id(Metadata metadata) {
    return ids[metadata.index()] - 1;
  }

  /** Returns a number counted from 1, or 0 for nothing. */
  int optionalId(@Nullable Metadata metadata) {
    return metadata == null ? 0 : ids[metadata.index()];
  }
}
