package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rearranges debug information as an older LLVM expects it, and refuses what that cannot express.
 * Fields that it lacks need no work here, as the schemas tell the printer and the bitcode writer to
 * leave them out.
 */
final class MetadataDowngrade {
  private static final int MEMBER_TAG = 0x0d;
  private static final int VARIABLE_TAG = 0x34;

  private final MetadataTable table;
  private final int version;
  private final BitSet seen = new BitSet();
  private final ArrayDeque<MdNode> pending = new ArrayDeque<>();
  private final Map<MdNode, MdNode> staticMembers = new HashMap<>();
  private final Map<MdNode, List<Metadata>> localImports = new LinkedHashMap<>();

  MetadataDowngrade(MetadataTable table, int version) {
    this.table = table;
    this.version = version;
  }

  void visit(Instruction instruction) {
    visit(instruction.attachments());
    visit(instruction.debugLocation());
    for (DebugRecord debugRecord : instruction.debugRecords()) {
      if (debugRecord.kind() == DebugRecord.Kind.DECLARE_VALUE) {
        throw Downgrader.refusal("#dbg_declare_value", 22, instruction);
      }
      visit(debugRecord.location());
      for (int i = 0; i < debugRecord.operandCount(); i++) {
        visit(debugRecord.operand(i));
      }
    }
  }

  void visit(Attachments attachments) {
    for (int i = 0; i < attachments.size(); i++) {
      visit(attachments.node(i));
    }
  }

  void visit(@Nullable Metadata root) {
    discover(root);
    while (!pending.isEmpty()) {
      MdNode node = pending.pop();
      downgrade(node);
      for (int i = 0; i < node.operandCount(); i++) {
        if (version < 18 && node.operand(i) instanceof MdNode member && isStaticMember(member)) {
          table.setOperand(node, i, asPlainMember(member));
        }
        discover(node.operand(i));
      }
    }
  }

  /** Gives each compile unit the imports that were taken from its functions. */
  void finish() {
    for (Map.Entry<MdNode, List<Metadata>> entry : localImports.entrySet()) {
      List<@Nullable Metadata> imports = entry.getKey().list(MdField.IMPORTS);
      imports.addAll(entry.getValue());
      table.set(entry.getKey(), MdField.IMPORTS, table.tuple(imports));
    }
  }

  private static boolean isStaticMember(MdNode node) {
    return node.is(MdKind.DERIVED_TYPE) && node.integer(MdField.TAG) == VARIABLE_TAG;
  }

  /** Before LLVM 18, only its flags told a static member from any other. */
  private MdNode asPlainMember(MdNode member) {
    MdNode plain = staticMembers.get(member);
    if (plain == null) {
      plain = table.builder(member).set(MdField.TAG, MEMBER_TAG).build();
      staticMembers.put(member, plain);
    }
    return plain;
  }

  /** In LLVM 16, the compile unit lists the imports of its functions. */
  private void moveImports(MdNode subprogram) {
    MdNode unit = subprogram.node(MdField.UNIT);
    if (version >= 17 || unit == null || !unit.is(MdKind.COMPILE_UNIT)) {
      return;
    }
    List<@Nullable Metadata> retained = subprogram.list(MdField.RETAINED_NODES);
    List<@Nullable Metadata> kept = new ArrayList<>();
    for (Metadata entry : retained) {
      if (entry instanceof MdNode node && node.is(MdKind.IMPORTED_ENTITY)) {
        localImports.computeIfAbsent(unit, unused -> new ArrayList<>()).add(node);
        discover(node);
      } else {
        kept.add(entry);
      }
    }
    if (kept.size() < retained.size()) {
      table.set(subprogram, MdField.RETAINED_NODES, table.tuple(kept));
    }
  }

  private void discover(@Nullable Metadata metadata) {
    if (metadata instanceof MdNode node && !seen.get(node.index())) {
      seen.set(node.index());
      pending.push(node);
    }
  }

  private void downgrade(MdNode node) {
    switch (node.kind()) {
      case TUPLE, LOCATION -> {}
      case SUBRANGE_TYPE, FIXED_POINT_TYPE -> require(21, node.kind().keyword());
      case COMPILE_UNIT ->
          require(node.has(MdField.SOURCE_LANGUAGE_NAME) ? 22 : 0, "sourceLanguageName");
      case SUBPROGRAM -> moveImports(node);
      case EXPRESSION -> checkOperations(node);
      default -> {
        if (node.hasComputedSize()) {
          require(21, "a type whose size or offset is not a number");
        }
      }
    }
  }

  private void checkOperations(MdNode expression) {
    for (int i = 0; i < expression.integerCount(); ) {
      long operation = expression.integerAt(i);
      require(
          operation >= DwarfOperations.LLVM_EXTRACT_BITS_SEXT ? 19 : 0, "DW_OP_LLVM_extract_bits");
      i += 1 + DwarfOperations.argumentCount(operation);
    }
  }

  private void require(int since, String what) {
    if (version < since) {
      throw Downgrader.refusal(what, since, null);
    }
  }
}
