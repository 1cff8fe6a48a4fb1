package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.FieldFormat;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdBuilder;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdSchema;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the fields of one node of debug information, as its kind's schema describes them. */
final class DebugNodeBuilder {
  private final Source source;
  private final IrModule module;
  private final Set<String> skippedFields;
  private final MdKind kind;
  private final MdSchema schema;
  private final MdBuilder node;
  private boolean distinct;
  private boolean isBusy;

  /** A bit for each field that was written, by its position in the schema. */
  private long written;

  private int position;
  private String name = "";

  /** The field that is being read; null if the schema lacks it. */
  private @Nullable FieldSpec spec;

  /** The union of the field's parts so far, if it is a mask. */
  private long mask;

  /** The flags of a subprogram: as written, or else made up from the fields that they replaced. */
  private long subprogramFlags;

  DebugNodeBuilder(Source source, IrModule module, Set<String> skippedFields, MdKind kind) {
    this.source = source;
    this.module = module;
    this.skippedFields = skippedFields;
    this.kind = kind;
    this.schema = kind.schema();
    this.node = module.metadata().builder(kind);
  }

  /** Starts a node. Once that is built, the builder can start another. */
  void start(boolean distinct) {
    this.distinct = distinct;
    node.distinct(distinct);
    isBusy = true;
    written = 0;
    position = -1;
    subprogramFlags = DebugFlags.SP_DEFINITION;
  }

  /** Whether a node is started and not yet built, as when another is written inside it. */
  boolean isBusy() {
    return isBusy;
  }

  /** Starts a field. They mostly come in print order, so the search starts after the last. */
  void field(long label) {
    name = source.text(label);
    mask = 0;
    for (int tried = 0; tried < schema.fieldCount(); tried++) {
      position = position + 1 == schema.fieldCount() ? 0 : position + 1;
      spec = schema.field(position);
      if (spec.keyword().equals(name)) {
        if ((written & 1L << position) != 0) {
          throw source.error(label, "field '" + name + "' cannot be specified more than once");
        }
        written |= 1L << position;
        return;
      }
    }
    spec = null;
    boolean known = oldSubprogramBits() != 0 || isGenericOperands();
    if (!known && skippedFields.add(kind.keyword() + name)) {
      String field = "field '" + name + "' of !" + kind.keyword();
      module.warn("unknown " + field + " is ignored", Token.offset(label));
    }
  }

  private boolean isGenericOperands() {
    return kind == MdKind.GENERIC && name.equals("operands");
  }

  void integer(long token) {
    if (spec == null) {
      setOldSubprogramField(Token.value(token));
      return;
    }
    MdField field = spec.field();
    MetadataTable table = module.metadata();
    switch (spec.format()) {
      case UNSIGNED, NAMED, FLAGS -> number(spec, source.unsigned(token, spec.max()), token);
      case SIGNED -> node.set(field, signed32(token));
      case SIZE -> node.set(field, source.unsigned(token));
      case BOUND -> node.set(field, source.signed(token));
      case WIDE_INTEGER -> node.set(field, table.integer(source.big(token)));
      case EXPRESSION_BOUND ->
          node.set(field, table.expression(DwarfOperations.CONSTS, source.signed(token)));
      default -> throw mismatch(spec, Token.offset(token));
    }
  }

  private long signed32(long token) {
    long number = source.signed(token);
    if (number != (int) number) {
      throw source.error(token, "value for '" + name + "' does not fit in 32 bits");
    }
    return number;
  }

  void word(long token) {
    String word = source.text(token);
    if (spec == null) {
      setOldSubprogramField(DwarfNames.VIRTUALITY.value(word));
      return;
    }
    if (spec.format() != FieldFormat.NAMED && spec.format() != FieldFormat.FLAGS) {
      throw mismatch(spec, Token.offset(token));
    }
    long number = spec.names().value(word);
    if (number == DwarfNames.UNKNOWN) {
      throw source.error(token, "invalid value '" + word + "' for '" + name + "'");
    }
    number(spec, number, token);
  }

  private void number(FieldSpec field, long number, long token) {
    if (mask != 0 && field.format() != FieldFormat.FLAGS) {
      throw mismatch(field, Token.offset(token));
    }
    mask |= number;
    node.set(field.field(), mask);
    if (field.field() == MdField.SP_FLAGS) {
      subprogramFlags = mask;
    }
  }

  void bool(boolean value, int offset) {
    if (spec == null) {
      setOldSubprogramField(value ? -1 : 0);
    } else if (spec.format() == FieldFormat.BOOLEAN) {
      node.set(spec.field(), value);
    } else {
      throw mismatch(spec, offset);
    }
  }

  void string(long token) {
    if (spec != null) {
      if (spec.format() != FieldFormat.STRING) {
        throw mismatch(spec, Token.offset(token));
      }
      node.set(spec.field(), source.string(token));
    }
  }

  void metadata(@Nullable Metadata value, int offset) {
    if (spec != null) {
      boolean fits =
          switch (spec.format()) {
            case METADATA -> kind != MdKind.LOCATION || fitsLocation(spec, value);
            case SIZE, BOUND, EXPRESSION_BOUND -> true;
            default -> false;
          };
      if (!fits) {
        throw mismatch(spec, offset);
      }
      node.set(spec.field(), value);
    }
  }

  private static boolean fitsLocation(FieldSpec field, @Nullable Metadata value) {
    return value instanceof MdNode || (value == null && field.field() != MdField.SCOPE);
  }

  void operands(List<@Nullable Metadata> operands, int offset) {
    if (spec != null) {
      throw mismatch(spec, offset);
    }
    if (isGenericOperands()) {
      node.trailingOperands(operands);
    }
  }

  /** The bits of {@code spFlags} for which the current field stood before LLVM 8, if any. */
  private long oldSubprogramBits() {
    if (kind != MdKind.SUBPROGRAM) {
      return 0;
    }
    return switch (name) {
      case "virtuality" -> DebugFlags.SP_VIRTUALITY;
      case "isLocal" -> DebugFlags.SP_LOCAL_TO_UNIT;
      case "isDefinition" -> DebugFlags.SP_DEFINITION;
      case "isOptimized" -> DebugFlags.SP_OPTIMIZED;
      default -> 0;
    };
  }

  private void setOldSubprogramField(long value) {
    long bits = oldSubprogramBits();
    if (bits != 0 && !isWritten(MdField.SP_FLAGS)) {
      subprogramFlags = (subprogramFlags & ~bits) | (value & bits);
    }
  }

  private boolean isWritten(MdField field) {
    int index = 0;
    while (schema.field(index).field() != field) {
      index++;
    }
    return (written & 1L << index) != 0;
  }

  MdNode build(long parenthesis) {
    for (int i = 0; i < schema.fieldCount(); i++) {
      if ((written & 1L << i) == 0 && schema.field(i).isRequired()) {
        throw source.error(
            parenthesis, "missing required field '" + schema.field(i).keyword() + "'");
      }
    }
    if (kind == MdKind.SUBPROGRAM) {
      node.set(MdField.SP_FLAGS, subprogramFlags);
    }
    if (!distinct && mustBeDistinct()) {
      throw source.error(parenthesis, "missing 'distinct', required for !" + kind.keyword());
    }
    isBusy = false;
    return node.buildAndReset();
  }

  private boolean mustBeDistinct() {
    return kind == MdKind.COMPILE_UNIT
        || kind == MdKind.ASSIGN_ID
        || (kind == MdKind.SUBPROGRAM && (subprogramFlags & DebugFlags.SP_DEFINITION) != 0);
  }

  private IrException mismatch(FieldSpec field, int offset) {
    String expected =
        switch (field.format()) {
          case UNSIGNED -> "unsigned integer";
          case SIGNED, WIDE_INTEGER -> "integer";
          case BOOLEAN -> "'true' or 'false'";
          case NAMED, FLAGS -> "a name or an unsigned integer";
          case STRING -> "string constant";
          case METADATA -> "metadata node";
          case SIZE, BOUND, EXPRESSION_BOUND -> "integer or metadata node";
        };
    return new IrException("expected " + expected + " for '" + name + "'", offset);
  }
}
