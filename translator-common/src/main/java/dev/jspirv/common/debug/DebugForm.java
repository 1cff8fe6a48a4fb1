package dev.jspirv.common.debug;

import static dev.jspirv.common.debug.Codec.ARGUMENT_NUMBER;
import static dev.jspirv.common.debug.Codec.BOOLEAN;
import static dev.jspirv.common.debug.Codec.BOUND;
import static dev.jspirv.common.debug.Codec.DIMENSIONS;
import static dev.jspirv.common.debug.Codec.DWARF_VERSION;
import static dev.jspirv.common.debug.Codec.ENCODING;
import static dev.jspirv.common.debug.Codec.ENUMERATORS;
import static dev.jspirv.common.debug.Codec.FLAGS;
import static dev.jspirv.common.debug.Codec.FORMAT_VERSION;
import static dev.jspirv.common.debug.Codec.FUNCTION;
import static dev.jspirv.common.debug.Codec.LANES;
import static dev.jspirv.common.debug.Codec.LANGUAGE;
import static dev.jspirv.common.debug.Codec.MEMBERS;
import static dev.jspirv.common.debug.Codec.NODE;
import static dev.jspirv.common.debug.Codec.NODES;
import static dev.jspirv.common.debug.Codec.NONE;
import static dev.jspirv.common.debug.Codec.NUMBER;
import static dev.jspirv.common.debug.Codec.PARENT;
import static dev.jspirv.common.debug.Codec.REQUIRED_TYPE;
import static dev.jspirv.common.debug.Codec.SCOPE;
import static dev.jspirv.common.debug.Codec.SIGNATURE;
import static dev.jspirv.common.debug.Codec.SIZE;
import static dev.jspirv.common.debug.Codec.SOURCE;
import static dev.jspirv.common.debug.Codec.STORAGE;
import static dev.jspirv.common.debug.Codec.STORAGE_CLASS;
import static dev.jspirv.common.debug.Codec.STRING;
import static dev.jspirv.common.debug.Codec.STRING_LENGTH;
import static dev.jspirv.common.debug.Codec.TAG;
import static dev.jspirv.common.debug.Codec.TYPE;
import static dev.jspirv.common.debug.Codec.VALUE;
import static dev.jspirv.common.debug.Codec.ZERO;
import static dev.jspirv.common.debug.Dialect.SHADER_100;
import static dev.jspirv.common.debug.Dialect.SHADER_200;
import static dev.jspirv.common.debug.Slot.slot;
import static dev.jspirv.ir.metadata.MdField.ALLOCATED;
import static dev.jspirv.ir.metadata.MdField.API_NOTES;
import static dev.jspirv.ir.metadata.MdField.ARG;
import static dev.jspirv.ir.metadata.MdField.ASSOCIATED;
import static dev.jspirv.ir.metadata.MdField.BASE_TYPE;
import static dev.jspirv.ir.metadata.MdField.COLUMN;
import static dev.jspirv.ir.metadata.MdField.CONFIG_MACROS;
import static dev.jspirv.ir.metadata.MdField.COUNT;
import static dev.jspirv.ir.metadata.MdField.DATA_LOCATION;
import static dev.jspirv.ir.metadata.MdField.DECLARATION;
import static dev.jspirv.ir.metadata.MdField.DISCRIMINATOR;
import static dev.jspirv.ir.metadata.MdField.ENTITY;
import static dev.jspirv.ir.metadata.MdField.EXPORT_SYMBOLS;
import static dev.jspirv.ir.metadata.MdField.EXTRA_DATA;
import static dev.jspirv.ir.metadata.MdField.FILE;
import static dev.jspirv.ir.metadata.MdField.IDENTIFIER;
import static dev.jspirv.ir.metadata.MdField.INCLUDE_PATH;
import static dev.jspirv.ir.metadata.MdField.IS_DECL;
import static dev.jspirv.ir.metadata.MdField.LINE;
import static dev.jspirv.ir.metadata.MdField.LINKAGE_NAME;
import static dev.jspirv.ir.metadata.MdField.LOWER_BOUND;
import static dev.jspirv.ir.metadata.MdField.NAME;
import static dev.jspirv.ir.metadata.MdField.OFFSET;
import static dev.jspirv.ir.metadata.MdField.PRODUCER;
import static dev.jspirv.ir.metadata.MdField.RANK;
import static dev.jspirv.ir.metadata.MdField.SCOPE_LINE;
import static dev.jspirv.ir.metadata.MdField.STRIDE;
import static dev.jspirv.ir.metadata.MdField.STRING_LOCATION_EXPRESSION;
import static dev.jspirv.ir.metadata.MdField.TARGET_FUNC_NAME;
import static dev.jspirv.ir.metadata.MdField.UPPER_BOUND;

import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.OpenClDebugOp;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table of debug nodes: each row pairs an instruction with a kind of LLVM node.
 *
 * <p>The operands are those that llvm-spirv reads, as drivers embed its reader. They differ from
 * the specifications in three ways: an import has padding as its third operand, a module's line
 * comes before its parent, and template template parameters and packs have each other's numbers.
 */
public enum DebugForm {
  UNIT(
      1,
      MdKind.COMPILE_UNIT,
      0,
      slot(FORMAT_VERSION),
      slot(DWARF_VERSION),
      slot(SOURCE, FILE),
      slot(LANGUAGE),
      slot(STRING, PRODUCER).since(SHADER_200)),
  BASIC_TYPE(
      2,
      MdKind.BASIC_TYPE,
      0,
      slot(STRING, NAME),
      slot(SIZE, MdField.SIZE),
      slot(ENCODING),
      slot(ZERO).since(SHADER_100)),
  POINTER(
      3,
      MdKind.DERIVED_TYPE,
      DwarfTags.POINTER,
      slot(TYPE, BASE_TYPE),
      slot(STORAGE_CLASS),
      slot(FLAGS)),
  QUALIFIER(4, MdKind.DERIVED_TYPE, 0, slot(TYPE, BASE_TYPE), slot(TAG)),
  ARRAY(
      5, MdKind.COMPOSITE_TYPE, DwarfTags.ARRAY, slot(REQUIRED_TYPE, BASE_TYPE), slot(DIMENSIONS)),
  VECTOR(6, MdKind.COMPOSITE_TYPE, DwarfTags.ARRAY, slot(REQUIRED_TYPE, BASE_TYPE), slot(LANES)),
  TYPEDEF(
      7,
      MdKind.DERIVED_TYPE,
      DwarfTags.TYPEDEF,
      slot(STRING, NAME),
      slot(TYPE, BASE_TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE)),
  FUNCTION_TYPE(8, MdKind.SUBROUTINE_TYPE, 0, slot(FLAGS), slot(SIGNATURE)),
  ENUM(
      9,
      MdKind.COMPOSITE_TYPE,
      DwarfTags.ENUMERATION,
      slot(STRING, NAME),
      slot(TYPE, BASE_TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE),
      slot(SIZE, MdField.SIZE),
      slot(FLAGS),
      slot(ENUMERATORS)),
  COMPOSITE(
      10,
      MdKind.COMPOSITE_TYPE,
      0,
      slot(STRING, NAME),
      slot(TAG),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE),
      slot(STRING, IDENTIFIER),
      slot(SIZE, MdField.SIZE),
      slot(FLAGS),
      slot(MEMBERS)),
  MEMBER(
      11,
      MdKind.DERIVED_TYPE,
      DwarfTags.MEMBER,
      slot(STRING, NAME),
      slot(REQUIRED_TYPE, BASE_TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE).inOpenCl(),
      slot(SIZE, OFFSET),
      slot(SIZE, MdField.SIZE),
      slot(FLAGS),
      slot(VALUE, EXTRA_DATA).optional()),
  INHERITANCE(
      12,
      MdKind.DERIVED_TYPE,
      DwarfTags.INHERITANCE,
      slot(PARENT, MdField.SCOPE).inOpenCl(),
      slot(REQUIRED_TYPE, BASE_TYPE),
      slot(SIZE, OFFSET),
      slot(SIZE, MdField.SIZE),
      slot(FLAGS)),
  MEMBER_POINTER(
      13,
      MdKind.DERIVED_TYPE,
      DwarfTags.POINTER_TO_MEMBER,
      slot(REQUIRED_TYPE, BASE_TYPE),
      slot(REQUIRED_TYPE, EXTRA_DATA)),
  TYPE_PARAMETER(
      15,
      MdKind.TEMPLATE_TYPE_PARAMETER,
      0,
      slot(STRING, NAME),
      slot(TYPE, MdField.TYPE),
      slot(NONE),
      slot(SOURCE, FILE),
      slot(ZERO),
      slot(ZERO)),
  VALUE_PARAMETER(
      15,
      MdKind.TEMPLATE_VALUE_PARAMETER,
      0,
      slot(STRING, NAME),
      slot(TYPE, MdField.TYPE),
      slot(VALUE, MdField.VALUE),
      slot(SOURCE, FILE),
      slot(ZERO),
      slot(ZERO)),
  TEMPLATE_PARAMETER(
      17,
      MdKind.TEMPLATE_VALUE_PARAMETER,
      DwarfTags.TEMPLATE_TEMPLATE_PARAMETER,
      slot(STRING, NAME),
      slot(STRING, MdField.VALUE),
      slot(SOURCE, FILE),
      slot(ZERO),
      slot(ZERO)),
  PARAMETER_PACK(
      16,
      MdKind.TEMPLATE_VALUE_PARAMETER,
      DwarfTags.TEMPLATE_PARAMETER_PACK,
      slot(STRING, NAME),
      slot(SOURCE, FILE),
      slot(ZERO),
      slot(ZERO),
      slot(NODES, MdField.VALUE)),
  GLOBAL(
      18,
      MdKind.GLOBAL_VARIABLE,
      0,
      slot(STRING, NAME),
      slot(REQUIRED_TYPE, MdField.TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(SCOPE, MdField.SCOPE),
      slot(STRING, LINKAGE_NAME),
      slot(STORAGE),
      slot(FLAGS),
      slot(NODE, DECLARATION).optional()),
  FUNCTION_DECLARATION(
      19,
      MdKind.SUBPROGRAM,
      0,
      slot(STRING, NAME),
      slot(NODE, MdField.TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE),
      slot(STRING, LINKAGE_NAME),
      slot(FLAGS)),
  FUNCTION_DEFINITION(
      20,
      MdKind.SUBPROGRAM,
      0,
      slot(STRING, NAME),
      slot(NODE, MdField.TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE),
      slot(STRING, LINKAGE_NAME),
      slot(FLAGS),
      slot(NUMBER, SCOPE_LINE),
      slot(FUNCTION).inOpenCl(),
      slot(NODE, DECLARATION).optional(),
      slot(STRING, TARGET_FUNC_NAME).optional().since(SHADER_200)),
  BLOCK(
      21,
      MdKind.LEXICAL_BLOCK,
      0,
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(NUMBER, COLUMN),
      slot(SCOPE, MdField.SCOPE)),
  NAMESPACE(
      21,
      MdKind.NAMESPACE,
      0,
      slot(SOURCE, FILE),
      slot(ZERO),
      slot(ZERO),
      slot(PARENT, MdField.SCOPE),
      slot(STRING, NAME),
      slot(BOOLEAN, EXPORT_SYMBOLS).since(SHADER_200)),
  BLOCK_FILE(
      22,
      MdKind.LEXICAL_BLOCK_FILE,
      0,
      slot(SOURCE, FILE),
      slot(NUMBER, DISCRIMINATOR),
      slot(SCOPE, MdField.SCOPE)),
  INLINED_AT(
      25,
      MdKind.LOCATION,
      0,
      slot(NUMBER, LINE),
      slot(NUMBER, COLUMN).since(SHADER_200),
      slot(SCOPE, MdField.SCOPE),
      slot(NODE, MdField.INLINED_AT).optional()),
  LOCAL(
      26,
      MdKind.LOCAL_VARIABLE,
      0,
      slot(STRING, NAME),
      slot(REQUIRED_TYPE, MdField.TYPE),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(SCOPE, MdField.SCOPE),
      slot(FLAGS),
      slot(ARGUMENT_NUMBER, ARG).optional()),
  IMPORT(
      34,
      MdKind.IMPORTED_ENTITY,
      0,
      slot(STRING, NAME),
      slot(TAG),
      slot(ZERO).inOpenCl(),
      slot(SOURCE, FILE),
      slot(NODE, ENTITY),
      slot(NUMBER, LINE),
      slot(ZERO),
      slot(SCOPE, MdField.SCOPE)),
  MODULE(
      200,
      MdKind.MODULE,
      0,
      slot(STRING, NAME),
      slot(SOURCE, FILE),
      slot(NUMBER, LINE),
      slot(SCOPE, MdField.SCOPE),
      slot(STRING, CONFIG_MACROS),
      slot(STRING, INCLUDE_PATH),
      slot(STRING, API_NOTES),
      slot(NUMBER, IS_DECL)),
  SUBRANGE(
      201,
      MdKind.SUBRANGE,
      0,
      slot(BOUND, LOWER_BOUND),
      slot(BOUND, UPPER_BOUND),
      slot(BOUND, COUNT),
      slot(BOUND, STRIDE).optional()),
  DYNAMIC_ARRAY(
      202,
      MdKind.COMPOSITE_TYPE,
      DwarfTags.ARRAY,
      slot(REQUIRED_TYPE, BASE_TYPE),
      slot(BOUND, DATA_LOCATION),
      slot(BOUND, ASSOCIATED),
      slot(BOUND, ALLOCATED),
      slot(BOUND, RANK),
      slot(DIMENSIONS)),
  STRING_TYPE(
      203,
      MdKind.STRING_TYPE,
      0,
      slot(STRING, NAME),
      slot(NONE),
      slot(BOUND, STRING_LOCATION_EXPRESSION),
      slot(SIZE, MdField.SIZE),
      slot(STRING_LENGTH));

  private static final List<Integer> QUALIFIER_TAGS =
      List.of(DwarfTags.CONST, DwarfTags.VOLATILE, DwarfTags.RESTRICT, DwarfTags.ATOMIC);
  private static final List<Integer> COMPOSITE_TAGS =
      List.of(DwarfTags.CLASS, DwarfTags.STRUCTURE, DwarfTags.UNION);
  private static final List<Integer> IMPORT_TAGS =
      List.of(DwarfTags.IMPORTED_MODULE, DwarfTags.IMPORTED_DECLARATION);

  private static final DebugForm[] ALL = values();
  private static final @Nullable DebugForm[] BY_OPCODE = indexByOpcode();
  private static final DebugForm[][] BY_KIND = groupByKind();

  private final int opcode;
  private final MdKind kind;
  private final int tag;
  private final Slots[] slots = new Slots[Dialect.values().length];

  DebugForm(int opcode, MdKind kind, int tag, Slot... row) {
    this.opcode = opcode;
    this.kind = kind;
    this.tag = tag;
    for (Dialect dialect : Dialect.values()) {
      slots[dialect.ordinal()] = new Slots(row, dialect);
    }
  }

  @SuppressWarnings("EnumOrdinal") // Every node is looked up, several times.
  private static DebugForm[][] groupByKind() {
    DebugForm[][] groups = new DebugForm[MdKind.values().length][0];
    for (DebugForm form : ALL) {
      DebugForm[] others = groups[form.kind.ordinal()];
      DebugForm[] group = Arrays.copyOf(others, others.length + 1);
      group[others.length] = form;
      groups[form.kind.ordinal()] = group;
    }
    return groups;
  }

  /** The first row of an opcode, if it has one. */
  public static @Nullable DebugForm forOpcode(int opcode) {
    DebugForm form = opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    return form == null && opcode == OpenClDebugOp.DebugModuleINTEL.value() ? MODULE : form;
  }

  private static @Nullable DebugForm[] indexByOpcode() {
    int last = 0;
    for (DebugForm form : ALL) {
      last = Math.max(last, form.opcode);
    }
    @Nullable DebugForm[] table = new DebugForm[last + 1];
    for (int i = ALL.length - 1; i >= 0; i--) {
      table[ALL[i].opcode] = ALL[i];
    }
    return table;
  }

  /** The row of a node, if it has one. */
  public static @Nullable DebugForm forNode(MdNode node) {
    return switch (node.kind()) {
      case SUBPROGRAM ->
          (node.integer(MdField.SP_FLAGS) & DebugFlags.SP_DEFINITION) != 0
              ? FUNCTION_DEFINITION
              : FUNCTION_DECLARATION;
      case DERIVED_TYPE -> forDerivedType((int) node.integer(MdField.TAG));
      case COMPOSITE_TYPE -> forCompositeType(node, (int) node.integer(MdField.TAG));
      case TEMPLATE_VALUE_PARAMETER -> {
        DebugForm tagged = find(node.kind(), (int) node.integer(MdField.TAG));
        yield tagged != null ? tagged : VALUE_PARAMETER;
      }
      case FIXED_POINT_TYPE -> BASIC_TYPE;
      case GENERIC_SUBRANGE -> SUBRANGE;
      default -> find(node.kind(), 0);
    };
  }

  private static @Nullable DebugForm forDerivedType(int tag) {
    return switch (tag) {
      case DwarfTags.REFERENCE, DwarfTags.RVALUE_REFERENCE -> POINTER;
      case DwarfTags.VARIABLE -> MEMBER;
      default -> QUALIFIER.tags().contains(tag) ? QUALIFIER : find(MdKind.DERIVED_TYPE, tag);
    };
  }

  private static @Nullable DebugForm forCompositeType(MdNode node, int tag) {
    if (tag != DwarfTags.ARRAY) {
      return COMPOSITE.tags().contains(tag) ? COMPOSITE : find(MdKind.COMPOSITE_TYPE, tag);
    }
    if ((node.integer(MdField.FLAGS) & DebugFlags.VECTOR) != 0) {
      return VECTOR;
    }
    boolean dynamic =
        node.has(DATA_LOCATION) || node.has(ASSOCIATED) || node.has(ALLOCATED) || node.has(RANK);
    return dynamic ? DYNAMIC_ARRAY : ARRAY;
  }

  @SuppressWarnings("EnumOrdinal")
  private static @Nullable DebugForm find(MdKind kind, int tag) {
    for (DebugForm form : BY_KIND[kind.ordinal()]) {
      if (form.tag == tag) {
        return form;
      }
    }
    return null;
  }

  /** The instruction in a dialect, or null if the dialect has none. */
  public @Nullable Enumerant instruction(Dialect dialect) {
    if (opcode < MODULE.opcode || dialect == SHADER_200) {
      return dialect.set().instructions().byValue(opcode);
    }
    return this == MODULE ? OpenClDebugOp.DebugModuleINTEL : null;
  }

  public MdKind kind() {
    return kind;
  }

  /** The DWARF tag that the row implies, or 0. */
  public int tag() {
    return tag;
  }

  /** The DWARF tags that a {@link Codec#TAG} operand chooses from, by their number in SPIR-V. */
  public List<Integer> tags() {
    return switch (this) {
      case QUALIFIER -> QUALIFIER_TAGS;
      case COMPOSITE -> COMPOSITE_TAGS;
      case IMPORT -> IMPORT_TAGS;
      default -> List.of();
    };
  }

  public Slots slots(Dialect dialect) {
    return slots[dialect.ordinal()];
  }

  /** Whether the node can be the type of a variable. */
  public boolean isType() {
    return switch (kind) {
      case BASIC_TYPE, COMPOSITE_TYPE, SUBROUTINE_TYPE, STRING_TYPE -> true;
      case DERIVED_TYPE -> this != MEMBER && this != INHERITANCE;
      default -> false;
    };
  }

  /** Whether the node is a function's body or a part of one. */
  public boolean isLocalScope() {
    return this == FUNCTION_DEFINITION || this == BLOCK || this == BLOCK_FILE;
  }

  /** Whether the node can enclose a declaration. */
  public boolean isScope() {
    return switch (this) {
      case UNIT, COMPOSITE, ENUM, NAMESPACE, MODULE, FUNCTION_DECLARATION -> true;
      default -> isLocalScope();
    };
  }

  /** Whether two nodes with the same operands are still two things. */
  public boolean hasIdentity() {
    return switch (this) {
      case UNIT, GLOBAL, FUNCTION_DEFINITION, BLOCK, INLINED_AT -> true;
      default -> false;
    };
  }
}
