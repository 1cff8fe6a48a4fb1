package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayDeque;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the debug information that an older LLVM cannot express. Fields that it lacks need no work
 * here, as the schemas tell the printer and the bitcode writer to leave them out.
 */
final class MetadataDowngrade {
  private final int version;
  private final BitSet seen = new BitSet();
  private final ArrayDeque<MdNode> pending = new ArrayDeque<>();

  MetadataDowngrade(int version) {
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
      for (int i = 0; i < debugRecord.operands().size(); i++) {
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
      check(node);
      for (int i = 0; i < node.operandCount(); i++) {
        discover(node.operand(i));
      }
    }
  }

  private void discover(@Nullable Metadata metadata) {
    if (metadata instanceof MdNode node && !seen.get(node.index())) {
      seen.set(node.index());
      pending.push(node);
    }
  }

  private void check(MdNode node) {
    switch (node.kind()) {
      case TUPLE, LOCATION -> {}
      case SUBRANGE_TYPE, FIXED_POINT_TYPE -> require(21, node.kind().keyword());
      case COMPILE_UNIT ->
          require(node.has(MdField.SOURCE_LANGUAGE_NAME) ? 22 : 0, "sourceLanguageName");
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
