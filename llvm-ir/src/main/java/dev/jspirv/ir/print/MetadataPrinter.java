package dev.jspirv.ir.print;

import dev.jspirv.ir.AttachmentKinds;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.FieldFormat;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdSchema;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/** Writes attachments, debug records, and the definitions of metadata. */
final class MetadataPrinter {
  private final Text out;
  private final OperandPrinter operands;
  private final AttachmentKinds kinds;
  private final int llvmVersion;

  MetadataPrinter(Text out, IrModule module, OperandPrinter operands, int llvmVersion) {
    this.out = out;
    this.operands = operands;
    this.kinds = new AttachmentKinds(module);
    this.llvmVersion = llvmVersion;
  }

  /** Writes each attachment after a separator, in the order of their kinds. */
  void attachments(Attachments attachments, String separator) {
    if (attachments.size() == 1) {
      attachment(attachments, 0, separator);
    } else if (!attachments.isEmpty()) {
      for (int position : kinds.order(attachments)) {
        attachment(attachments, position, separator);
      }
    }
  }

  private void attachment(Attachments attachments, int position, String separator) {
    out.add(separator).metadataName(attachments.kind(position)).add(' ');
    operands.metadata(attachments.node(position));
  }

  void debugRecord(DebugRecord debugRecord) {
    out.add("    #dbg_").add(debugRecord.kind().keyword()).add('(');
    for (int i = 0; i < debugRecord.operandCount(); i++) {
      operands.metadata(debugRecord.operand(i)).comma();
    }
    operands.metadata(debugRecord.location()).add(")\n");
  }

  void named(NamedMetadata named) {
    out.metadataName(named.name()).add(" = !{");
    for (int i = 0; i < named.size(); i++) {
      out.separate(i);
      operands.metadata(named.get(i));
    }
    out.add("}\n");
  }

  void definition(int number, MdNode node) {
    out.add('!').number(number).add(node.isDistinct() ? " = distinct !" : " = !");
    if (node.is(MdKind.TUPLE)) {
      list(node, 0);
    } else {
      fields(node);
    }
    out.add('\n');
  }

  private void list(MdNode node, int first) {
    out.add('{');
    for (int i = first; i < node.operandCount(); i++) {
      out.separate(i - first);
      operands.metadata(node.operand(i));
    }
    out.add('}');
  }

  private void fields(MdNode node) {
    MdSchema schema = node.kind().schema();
    out.add(node.kind().keyword()).add('(');
    int count = 0;
    for (int i = 0; i < schema.fieldCount(); i++) {
      FieldSpec field = schema.field(i);
      if (field.since() <= llvmVersion && field.isPrintedIn(node)) {
        out.separate(count++).add(field.keyword()).add(": ");
        if (field.isOperand()) {
          operandField(field, node.operand(field.position()));
        } else {
          integerField(field, node.integerAt(field.position()));
        }
      }
    }
    if (node.operandCount() > schema.operandCount()) {
      out.add(", operands: ");
      list(node, schema.operandCount());
    }
    out.add(')');
  }

  private void integerField(FieldSpec field, long number) {
    switch (field.format()) {
      case SIGNED -> out.add(Integer.toString((int) number));
      case BOOLEAN -> out.add(number == 0 ? "false" : "true");
      case NAMED -> {
        String name = hasStableNames(field) ? field.names().name(number) : null;
        out.add(name != null ? name : Long.toUnsignedString(number));
      }
      case FLAGS -> out.add(String.join(" | ", DebugFlags.split(field.names(), number)));
      default -> out.unsigned(number);
    }
  }

  /** Languages and conventions are added and renamed, but an older LLVM reads their numbers. */
  private boolean hasStableNames(FieldSpec field) {
    return llvmVersion >= IrPrinter.CURRENT_VERSION
        || (field.names() != DwarfNames.LANGUAGE && field.names() != DwarfNames.CALLING_CONVENTION);
  }

  private void operandField(FieldSpec field, @Nullable Metadata value) {
    FieldFormat format = field.format();
    if (format == FieldFormat.STRING) {
      out.quoted(value instanceof MdString string ? string.value() : "");
    } else if (format == FieldFormat.SIZE && value instanceof MdInteger size) {
      out.unsigned(size.longValue());
    } else if (format == FieldFormat.WIDE_INTEGER && value == null) {
      out.add('0');
    } else if (format == FieldFormat.EXPRESSION_BOUND
        && value instanceof MdNode bound
        && isSignedConstant(bound)) {
      out.number(bound.integerAt(1));
    } else {
      operands.metadata(value);
    }
  }

  private static boolean isSignedConstant(MdNode node) {
    return node.is(MdKind.EXPRESSION)
        && node.integerCount() == 2
        && node.integerAt(0) == DwarfOperations.CONSTS;
  }
}
