package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DwarfTags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the id in an operand into the node that its field may hold, or else into nothing. */
final class References {
  private final DebugIndex index;
  private final MetadataTable metadata;
  private final ExpressionReader expressions;

  References(DebugIndex index, MetadataTable metadata, ExpressionReader expressions) {
    this.index = index;
    this.metadata = metadata;
    this.expressions = expressions;
  }

  /** The node of an entry, or a placeholder for it. */
  MdNode node(Entry entry) {
    entry.isReferenced = true;
    if (entry.node == null) {
      entry.node = metadata.placeholder();
    }
    return entry.node.resolved();
  }

  /** The node of an id if it has one of the forms, or any form if none is given. */
  @Nullable MdNode node(int id, DebugForm... forms) {
    Entry entry = index.get(id);
    boolean fits = entry != null && forms.length == 0;
    for (DebugForm form : forms) {
      fits |= entry != null && entry.instruction.is(form);
    }
    return entry != null && fits ? node(entry) : null;
  }

  @Nullable MdNode type(int id) {
    Entry entry = index.get(id);
    return entry != null && entry.instruction.form().isType() ? node(entry) : null;
  }

  MdNode requiredType(int id) {
    MdNode type = type(id);
    return type != null
        ? type
        : metadata
            .builder(MdKind.BASIC_TYPE)
            .set(MdField.TAG, DwarfTags.UNSPECIFIED_TYPE)
            .set(MdField.NAME, "SPIRV unknown type")
            .build();
  }

  /** A number, a variable or an expression. */
  @Nullable Metadata bound(DebugInstruction instruction, int position) {
    if (instruction.isConstant(position)) {
      return metadata.integer(instruction.constant(position));
    }
    MdNode variable = node(instruction.id(position), DebugForm.LOCAL, DebugForm.GLOBAL);
    return variable != null ? variable : expressions.expression(instruction.id(position));
  }

  /** The template parameters among the operands from {@code first} on. */
  MdNode parameters(DebugInstruction instruction, int first) {
    List<MdNode> parameters = new ArrayList<>();
    for (int i = first; i < instruction.count(); i++) {
      MdNode parameter =
          node(
              instruction.id(i),
              DebugForm.TYPE_PARAMETER,
              DebugForm.VALUE_PARAMETER,
              DebugForm.TEMPLATE_PARAMETER,
              DebugForm.PARAMETER_PACK);
      if (parameter != null) {
        parameters.add(parameter);
      }
    }
    return metadata.tuple(parameters);
  }
}
