package dev.jspirv.parser;

import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes metadata, keeps the numbers of its nodes, and attaches it. */
final class MetadataBuilder {
  private static final String RECORD_PREFIX = "dbg_";

  private final Source source;
  private final IrModule module;
  private final MetadataTable table;
  private final NameTable<MdNode> nodes;
  private final LongList usedEarly = new LongList();
  private final NameTable<String> attachmentKinds;

  /** By the name of a kind, a builder of such nodes. */
  private final NameTable<DebugNodeBuilder> nodeBuilders;

  private final NameTable<Long> operations;
  private final NameTable<DebugRecord.Kind> recordKinds;
  private final Set<String> skippedFields = new HashSet<>();
  private final LongList elements = new LongList();
  private final List<Metadata> recordOperands = new ArrayList<>();

  /** By a node's index, a list of that node alone, which many instructions can share. */
  private final SparseArray<Attachments> soleAttachments = new SparseArray<>();

  MetadataBuilder(Source source, IrModule module) {
    this.source = source;
    this.module = module;
    this.table = module.metadata();
    this.nodes = source.newNameTable();
    this.attachmentKinds = source.newNameTable();
    this.nodeBuilders = source.newNameTable();
    this.operations = source.newNameTable();
    this.recordKinds = source.newNameTable();
  }

  // Numbers

  MdNode reference(long id) {
    MdNode node = nodes.get(Token.value(id));
    if (node == null) {
      node = table.placeholder();
      nodes.put(Token.value(id), node);
      usedEarly.add(id);
    }
    return node;
  }

  void define(long id, MdNode node) {
    MdNode early = nodes.get(Token.value(id));
    if (early != null && !early.is(MdKind.PLACEHOLDER)) {
      throw source.error(id, "Metadata id is already used");
    }
    if (early != null) {
      table.define(early, node);
    }
    nodes.put(Token.value(id), node);
  }

  void finish() {
    for (int i = 0; i < usedEarly.size(); i++) {
      long id = usedEarly.get(i);
      if (reference(id).is(MdKind.PLACEHOLDER)) {
        throw source.error(id, "use of undefined metadata '!" + source.text(id) + "'");
      }
    }
    table.resolve();
  }

  // Nodes

  Metadata string(long token) {
    return table.string(source.string(token));
  }

  MdNode tuple(boolean distinct, List<@Nullable Metadata> operands) {
    Metadata[] array = operands.toArray(new Metadata[operands.size()]);
    return distinct ? table.distinctTuple(array) : table.tuple(array);
  }

  DebugNodeBuilder debugNode(long name, boolean distinct) {
    DebugNodeBuilder builder = nodeBuilders.get(Token.value(name));
    if (builder == null || builder.isBusy()) {
      MdKind kind = MdKind.forKeyword(source.text(name));
      if (kind == null) {
        throw source.error(name, "expected metadata type");
      }
      builder = new DebugNodeBuilder(source, module, skippedFields, kind);
      nodeBuilders.put(Token.value(name), builder);
    }
    builder.start(distinct);
    return builder;
  }

  /** Adds an element to the expression that is being read. */
  void element(long number) {
    elements.add(number);
  }

  void operation(long word) {
    Long number = operations.get(Token.value(word));
    if (number == null) {
      number = operationNumber(word);
      operations.put(Token.value(word), number);
    }
    element(number);
  }

  private long operationNumber(long word) {
    String name = source.text(word);
    long number = DwarfNames.OPERATION.value(name);
    number = number == DwarfNames.UNKNOWN ? DwarfNames.ENCODING.value(name) : number;
    if (number == DwarfNames.UNKNOWN) {
      throw source.error(word, "invalid DWARF op '" + name + "'");
    }
    return number;
  }

  MdNode expression(boolean distinct) {
    long[] all = elements.toArray();
    elements.clear();
    return distinct
        ? table.builder(MdKind.EXPRESSION).distinct(true).elements(all).build()
        : table.expression(all);
  }

  Metadata argumentList(Value[] values) {
    List<ValueMetadata> wrapped = new ArrayList<>(values.length);
    for (Value value : values) {
      wrapped.add(module.asMetadata(value));
    }
    return new ArgList(module, wrapped);
  }

  // Attachments and records

  String kind(long name) {
    String kind = attachmentKinds.get(Token.value(name));
    if (kind == null) {
      kind = source.text(name);
      attachmentKinds.put(Token.value(name), kind);
      module.noteMetadataKind(kind);
    }
    return kind;
  }

  void attach(Instruction instruction, long name, MdNode node) {
    String kind = kind(name);
    if (kind.equals("dbg")) {
      instruction.setDebugLocation(node);
    } else if (instruction.attachments().isEmpty()) {
      instruction.setAttachments(soleAttachment(kind, node));
    } else {
      instruction.setMetadata(kind, node);
    }
  }

  private Attachments soleAttachment(String kind, MdNode node) {
    Attachments sole = soleAttachments.get(node.index());
    if (sole == null || !sole.kind(0).equals(kind)) {
      sole = Attachments.NONE.plus(kind, node);
      soleAttachments.put(node.index(), sole);
    }
    return sole;
  }

  /** Unlike an instruction, a global may have several attachments of one kind. */
  void attachToGlobal(Annotated global, long name, MdNode node) {
    global.setAttachments(global.attachments().plus(kind(name), node));
  }

  /** Adds an operand to the debug record that is being read. The last is its location. */
  void recordOperand(Metadata operand) {
    recordOperands.add(operand);
  }

  DebugRecord debugRecord(long name) {
    DebugRecord.Kind kind = recordKind(name);
    if (recordOperands.size() != kind.operandCount() + 1
        || !(recordOperands.remove(kind.operandCount()) instanceof MdNode location)) {
      throw source.error(name, "expected " + kind.operandCount() + " operands and a location");
    }
    Metadata[] operands = recordOperands.toArray(new Metadata[kind.operandCount()]);
    recordOperands.clear();
    return new DebugRecord(kind, location, operands);
  }

  private DebugRecord.Kind recordKind(long name) {
    DebugRecord.Kind known = recordKinds.get(Token.value(name));
    if (known != null) {
      return known;
    }
    for (DebugRecord.Kind kind : DebugRecord.Kind.values()) {
      if (source.text(name).equals(RECORD_PREFIX + kind.keyword())) {
        recordKinds.put(Token.value(name), kind);
        return kind;
      }
    }
    throw source.error(name, "expected debug record type here");
  }
}
