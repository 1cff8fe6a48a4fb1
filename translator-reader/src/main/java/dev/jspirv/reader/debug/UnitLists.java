package dev.jspirv.reader.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.metadata.NodeWalk;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fills the lists by which LLVM finds nodes that no code refers to, and attaches globals. */
final class UnitLists {
  private static final int WARN_ON_CONFLICT = 2;
  private static final int TAKE_MAXIMUM = 7;
  private static final int METADATA_VERSION = 3;

  private final SpirvModule spirv;
  private final IrModule module;
  private final MetadataTable metadata;
  private final Values values;
  private final ExpressionReader expressions;
  private final Map<MdNode, Map<MdField, Set<MdNode>>> lists = new LinkedHashMap<>();

  UnitLists(SpirvModule spirv, IrModule module, Values values, ExpressionReader expressions) {
    this.spirv = spirv;
    this.module = module;
    this.metadata = module.metadata();
    this.values = values;
    this.expressions = expressions;
  }

  /** Adds the module flags without which LLVM discards debug information. */
  static void addFlags(IrModule module, int dwarfVersion) {
    addFlag(module, TAKE_MAXIMUM, DebugStrings.DWARF_VERSION, integer(module, dwarfVersion));
    addFlag(module, WARN_ON_CONFLICT, "Debug Info Version", integer(module, METADATA_VERSION));
  }

  private static void addFlag(IrModule module, int behaviour, String key, Metadata value) {
    MetadataTable metadata = module.metadata();
    MdNode flag = metadata.tuple(integer(module, behaviour), metadata.string(key), value);
    module.namedMetadata("llvm.module.flags").add(flag);
  }

  private static Metadata integer(IrModule module, int value) {
    return module.asMetadata(module.constants().i32(value));
  }

  void fill(DebugIndex index, ModuleFacts facts) {
    Entry firstUnit = requireNonNull(facts.firstUnit);
    List<MdNode> foreignLanguages = new ArrayList<>();
    for (Entry entry : index.entries()) {
      if (DebugIndex.isNode(entry)) {
        list(entry, nodeOf(entry.unit != null ? entry.unit : firstUnit), index);
      }
      if (entry.instruction.is(DebugForm.UNIT)) {
        module.namedMetadata(DebugStrings.UNITS).add(nodeOf(entry));
        int language = entry.instruction.number(entry.instruction.position(Codec.LANGUAGE));
        if (!DebugNumbers.isLanguage(language)) {
          foreignLanguages.add(metadata.tuple(nodeOf(entry), integer(module, language)));
        }
      }
    }
    // A type that nothing uses was a retained one only if the module came from LLVM IR.
    if (facts.isFromTranslator) {
      retainTypes(index, firstUnit);
    }
    if (!foreignLanguages.isEmpty()) {
      addFlag(module, WARN_ON_CONFLICT, "Source Lang Literal", metadata.tuple(foreignLanguages));
    }
    for (Map.Entry<MdNode, Map<MdField, Set<MdNode>>> holder : lists.entrySet()) {
      for (Map.Entry<MdField, Set<MdNode>> list : holder.getValue().entrySet()) {
        metadata.set(holder.getKey(), list.getKey(), metadata.tuple(List.copyOf(list.getValue())));
      }
    }
  }

  private void list(Entry entry, MdNode unit, DebugIndex index) {
    MdNode node = nodeOf(entry);
    MdNode scope = node.node(MdField.SCOPE);
    Entry function = entry.function;
    switch (entry.instruction.form()) {
      case GLOBAL -> add(unit, MdField.GLOBALS, locate(entry.instruction, node, index));
      case LOCAL -> add(nodeOf(requireNonNull(function)), MdField.RETAINED_NODES, node);
      case IMPORT -> {
        if (node.has(MdField.ENTITY) && function == null) {
          add(unit, MdField.IMPORTS, node);
        } else if (node.has(MdField.ENTITY) && function != null && isLocalScope(scope)) {
          add(nodeOf(function), MdField.RETAINED_NODES, node);
        }
      }
      case ENUM -> {
        if (function == null) {
          add(unit, MdField.ENUMS, node);
        }
      }
      default -> {}
    }
  }

  /** Lists the types that nothing else would keep: first the outermost, then those on cycles. */
  private void retainTypes(DebugIndex index, Entry firstUnit) {
    NodeWalk walk = new NodeWalk(metadata);
    List<Entry> outermost = new ArrayList<>();
    List<Entry> composites = new ArrayList<>();
    for (Entry entry : index.entries()) {
      if (!DebugIndex.isNode(entry)) {
        continue;
      }
      switch (entry.instruction.form()) {
        case GLOBAL, LOCAL, IMPORT, ENUM, FUNCTION_DEFINITION -> walk.cover(nodeOf(entry));
        case COMPOSITE -> composites.add(entry);
        default -> {
          if (entry.instruction.form().isType() && !entry.isReferenced) {
            outermost.add(entry);
          }
        }
      }
    }
    outermost.addAll(composites);
    for (Entry type : outermost) {
      if (type.function == null && walk.cover(nodeOf(type))) {
        add(
            nodeOf(type.unit != null ? type.unit : firstUnit),
            MdField.RETAINED_TYPES,
            nodeOf(type));
      }
    }
  }

  private static boolean isLocalScope(@Nullable MdNode scope) {
    DebugForm form = scope == null ? null : DebugForm.forNode(scope);
    return form != null && form.isLocalScope();
  }

  /** Pairs a global variable's node with its expression, and attaches that to its storage. */
  private MdNode locate(DebugInstruction global, MdNode variable, DebugIndex index) {
    int position = global.position(Codec.STORAGE);
    int storage = global.id(position);
    MdNode expression = expressions.expression(storage);
    Value holder = null;
    if (global.isConstant(position)) {
      long value = global.constant(position);
      expression = metadata.expression(DwarfOperations.CONSTU, value, DwarfOperations.STACK_VALUE);
    } else if (expression != null && !computesValue(expression)) {
      String linkageName = variable.string(MdField.LINKAGE_NAME);
      holder = module.global(linkageName.isEmpty() ? variable.string(MdField.NAME) : linkageName);
    } else if (DebugInstruction.isValue(spirv, storage) && !index.isLocal(storage)) {
      holder = values.available(storage);
    }
    MdNode located =
        metadata
            .builder(MdKind.GLOBAL_VARIABLE_EXPRESSION)
            .set(MdField.VAR, variable)
            .set(MdField.EXPR, expression != null ? expression : metadata.expression())
            .build();
    if (holder instanceof GlobalVariable described) {
      described.setAttachments(described.attachments().plus("dbg", located));
    }
    return located;
  }

  private static boolean computesValue(MdNode expression) {
    int last = expression.integerCount() - 1;
    return last < 0 || expression.integerAt(last) == DwarfOperations.STACK_VALUE;
  }

  private void add(MdNode holder, MdField field, MdNode node) {
    Map<MdField, Set<MdNode>> fields = lists.get(holder);
    if (fields == null) {
      fields = new TreeMap<>();
      lists.put(holder, fields);
    }
    Set<MdNode> list = fields.get(field);
    if (list == null) {
      list = new LinkedHashSet<>();
      fields.put(field, list);
    }
    list.add(node);
  }

  static MdNode nodeOf(Entry entry) {
    return requireNonNull(entry.node).resolved();
  }
}
