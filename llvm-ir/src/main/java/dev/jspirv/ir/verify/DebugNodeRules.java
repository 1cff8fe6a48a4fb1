package dev.jspirv.ir.verify;

import static dev.jspirv.ir.metadata.MdKind.BASIC_TYPE;
import static dev.jspirv.ir.metadata.MdKind.COMMON_BLOCK;
import static dev.jspirv.ir.metadata.MdKind.COMPILE_UNIT;
import static dev.jspirv.ir.metadata.MdKind.COMPOSITE_TYPE;
import static dev.jspirv.ir.metadata.MdKind.DERIVED_TYPE;
import static dev.jspirv.ir.metadata.MdKind.EXPRESSION;
import static dev.jspirv.ir.metadata.MdKind.FILE;
import static dev.jspirv.ir.metadata.MdKind.FIXED_POINT_TYPE;
import static dev.jspirv.ir.metadata.MdKind.GLOBAL_VARIABLE;
import static dev.jspirv.ir.metadata.MdKind.GLOBAL_VARIABLE_EXPRESSION;
import static dev.jspirv.ir.metadata.MdKind.IMPORTED_ENTITY;
import static dev.jspirv.ir.metadata.MdKind.LABEL;
import static dev.jspirv.ir.metadata.MdKind.LEXICAL_BLOCK;
import static dev.jspirv.ir.metadata.MdKind.LEXICAL_BLOCK_FILE;
import static dev.jspirv.ir.metadata.MdKind.LOCAL_VARIABLE;
import static dev.jspirv.ir.metadata.MdKind.LOCATION;
import static dev.jspirv.ir.metadata.MdKind.MACRO;
import static dev.jspirv.ir.metadata.MdKind.MACRO_FILE;
import static dev.jspirv.ir.metadata.MdKind.MODULE;
import static dev.jspirv.ir.metadata.MdKind.NAMESPACE;
import static dev.jspirv.ir.metadata.MdKind.STRING_TYPE;
import static dev.jspirv.ir.metadata.MdKind.SUBPROGRAM;
import static dev.jspirv.ir.metadata.MdKind.SUBRANGE_TYPE;
import static dev.jspirv.ir.metadata.MdKind.SUBROUTINE_TYPE;
import static dev.jspirv.ir.metadata.MdKind.TEMPLATE_TYPE_PARAMETER;
import static dev.jspirv.ir.metadata.MdKind.TEMPLATE_VALUE_PARAMETER;
import static dev.jspirv.ir.metadata.MdKind.TUPLE;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that each field of a debug node holds the sort of thing that it is for. */
final class DebugNodeRules {
  // A sort is a set of bits: one for each kind of node, and these three.
  private static final long NOTHING = 1L << 63;
  private static final long NUMBER = 1L << 62;
  private static final long OTHER = 1L << 61;
  private static final long ANYTHING = -1;

  private static final long TYPES =
      of(BASIC_TYPE, FIXED_POINT_TYPE, STRING_TYPE, SUBRANGE_TYPE)
          | of(DERIVED_TYPE, COMPOSITE_TYPE, SUBROUTINE_TYPE);
  private static final long LOCAL_SCOPES = of(SUBPROGRAM, LEXICAL_BLOCK, LEXICAL_BLOCK_FILE);
  private static final long SCOPES =
      TYPES | LOCAL_SCOPES | of(FILE, COMPILE_UNIT, NAMESPACE, MODULE, COMMON_BLOCK);
  private static final long ENTITIES =
      ~(NOTHING | NUMBER | OTHER | of(TUPLE, LOCATION, EXPRESSION, GLOBAL_VARIABLE_EXPRESSION));
  private static final long QUANTITIES =
      NUMBER | OTHER | of(LOCAL_VARIABLE, GLOBAL_VARIABLE, EXPRESSION, DERIVED_TYPE);
  private static final long LOCALS =
      of(LOCATION, LEXICAL_BLOCK, LEXICAL_BLOCK_FILE, LOCAL_VARIABLE, LABEL);

  private static final BitSet BASIC_TAGS = tags("base_type unspecified_type string_type");
  private static final BitSet IMPORT_TAGS = tags("imported_module imported_declaration");
  private static final BitSet COMPOSITE_TAGS =
      tags(
          "array_type structure_type union_type enumeration_type class_type variant_part"
              + " variant namelist");
  private static final BitSet DERIVED_TAGS =
      tags(
          "typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type"
              + " const_type immutable_type volatile_type restrict_type atomic_type set_type"
              + " LLVM_ptrauth_type member variable inheritance friend template_alias");

  /** The hexadecimal digits of each kind of checksum: none, MD5, SHA-1 and SHA-256. */
  private static final int[] CHECKSUM_DIGITS = {0, 32, 40, 64};

  private DebugNodeRules() {}

  static void check(MdNode node) {
    if (node.is(EXPRESSION)) {
      checkExpression(node);
    } else if (node.kind().isSpecialized()) {
      List<FieldSpec> fields = node.kind().schema().fields();
      for (int i = 0; i < fields.size(); i++) {
        if (fields.get(i).isOperand()) {
          checkField(node, fields.get(i));
        }
      }
      checkTag(node);
      checkWhole(node);
    }
  }

  private static void checkField(MdNode node, FieldSpec field) {
    Metadata value = node.operand(field.position());
    long members = memberSort(field.field());
    if (members == 0) {
      require(isOfSort(value, sort(node, field.field())), node, field.field());
    } else if (value != null) {
      require(isOfSort(value, of(TUPLE)), node, field.field());
      MdNode list = (MdNode) value;
      for (int i = 0; i < list.operandCount(); i++) {
        require(isOfSort(list.operand(i), members), node, field.field());
      }
    }
  }

  private static long sort(MdNode node, MdField field) {
    return switch (field) {
      case SCOPE -> isOfSort(node, LOCALS) ? LOCAL_SCOPES : SCOPES | NOTHING;
      case FILE -> of(FILE) | (node.is(COMPILE_UNIT) ? 0 : NOTHING);
      case TYPE -> (node.is(SUBPROGRAM) ? of(SUBROUTINE_TYPE) : TYPES) | NOTHING;
      case BASE_TYPE, CONTAINING_TYPE, VTABLE_HOLDER -> TYPES | NOTHING;
      case INLINED_AT -> of(LOCATION) | NOTHING;
      case UNIT -> isDefinition(node) ? of(COMPILE_UNIT) : NOTHING;
      case DECLARATION -> of(declarationKind(node)) | NOTHING;
      case VAR -> of(GLOBAL_VARIABLE);
      case EXPR -> of(EXPRESSION) | NOTHING;
      case ENTITY -> ENTITIES | NOTHING;
      case SIZE, OFFSET, COUNT, LOWER_BOUND, UPPER_BOUND, STRIDE, BIAS -> QUANTITIES | NOTHING;
      default -> ANYTHING;
    };
  }

  /** The sort of the members of a field that holds a list, and 0 for any other field. */
  private static long memberSort(MdField field) {
    return switch (field) {
      case TYPES -> TYPES | NOTHING;
      case THROWN_TYPES -> TYPES;
      case ELEMENTS -> ~NOTHING;
      case TEMPLATE_PARAMS -> of(TEMPLATE_TYPE_PARAMETER, TEMPLATE_VALUE_PARAMETER);
      case ENUMS -> of(COMPOSITE_TYPE);
      case RETAINED_TYPES -> TYPES | of(SUBPROGRAM);
      case RETAINED_NODES -> TYPES | of(LOCAL_VARIABLE, LABEL, IMPORTED_ENTITY);
      case GLOBALS -> of(GLOBAL_VARIABLE_EXPRESSION);
      case IMPORTS -> of(IMPORTED_ENTITY);
      case MACROS, NODES -> of(MACRO, MACRO_FILE);
      default -> 0;
    };
  }

  private static MdKind declarationKind(MdNode node) {
    return switch (node.kind()) {
      case SUBPROGRAM -> SUBPROGRAM;
      case COMMON_BLOCK -> GLOBAL_VARIABLE;
      default -> DERIVED_TYPE;
    };
  }

  private static void checkTag(MdNode node) {
    BitSet tags =
        switch (node.kind()) {
          case BASIC_TYPE -> BASIC_TAGS;
          case COMPOSITE_TYPE -> COMPOSITE_TAGS;
          case DERIVED_TYPE -> DERIVED_TAGS;
          case IMPORTED_ENTITY -> IMPORT_TAGS;
          default -> null;
        };
    require(tags == null || tags.get((char) node.integer(MdField.TAG)), node, MdField.TAG);
  }

  private static BitSet tags(String names) {
    BitSet tags = new BitSet();
    for (String name : names.split(" ", -1)) {
      tags.set((int) DwarfNames.TAG.value("DW_TAG_" + name));
    }
    return tags;
  }

  /** Checks what depends on more than the kind in one field. */
  private static void checkWhole(MdNode node) {
    switch (node.kind()) {
      case COMPILE_UNIT -> require(node.isDistinct(), node, "is not distinct");
      case SUBPROGRAM -> {
        require(node.isDistinct() || !isDefinition(node), node, "is not distinct");
        MdNode declaration = node.node(MdField.DECLARATION);
        require(
            declaration == null || (isDefinition(node) && !isDefinition(declaration)),
            node,
            MdField.DECLARATION);
      }
      case LOCATION, LEXICAL_BLOCK, LEXICAL_BLOCK_FILE -> {
        MdNode scope = node.node(MdField.SCOPE);
        require(
            scope != null && (!scope.is(SUBPROGRAM) || isDefinition(scope)), node, MdField.SCOPE);
      }
      case LOCAL_VARIABLE ->
          require(!isOfSort(node.get(MdField.TYPE), of(SUBROUTINE_TYPE)), node, MdField.TYPE);
      case FILE -> require(hasSoundChecksum(node), node, MdField.CHECKSUM);
      default -> {}
    }
  }

  private static boolean hasSoundChecksum(MdNode file) {
    long kind = file.integer(MdField.CHECKSUM_KIND);
    if (kind == 0) {
      return true;
    }
    String checksum = file.string(MdField.CHECKSUM);
    for (int i = 0; i < checksum.length(); i++) {
      if (Character.digit(checksum.charAt(i), 16) < 0) {
        return false;
      }
    }
    return kind > 0
        && kind < CHECKSUM_DIGITS.length
        && checksum.length() == CHECKSUM_DIGITS[(int) kind];
  }

  private static void checkExpression(MdNode expression) {
    int count = expression.integerCount();
    for (int at = 0; at < count; ) {
      long operation = expression.integerAt(at);
      at += 1 + DwarfOperations.argumentCount(operation);
      require(at <= count, expression, "ends within an operation");
      require(
          at == count || operation != DwarfOperations.LLVM_FRAGMENT,
          expression,
          "goes on after its fragment");
    }
  }

  static boolean isDefinition(MdNode subprogram) {
    return (subprogram.integer(MdField.SP_FLAGS) & DebugFlags.SP_DEFINITION) != 0;
  }

  private static boolean isOfSort(@Nullable Metadata value, long sort) {
    if (value instanceof MdNode node) {
      return (sort & of(node.kind())) != 0;
    }
    return (sort & (value == null ? NOTHING : value instanceof MdInteger ? NUMBER : OTHER)) != 0;
  }

  private static long of(MdKind kind) {
    return 1L << kind.ordinal();
  }

  private static long of(MdKind first, MdKind... others) {
    long sort = of(first);
    for (MdKind kind : others) {
      sort |= of(kind);
    }
    return sort;
  }

  private static void require(boolean condition, MdNode node, MdField field) {
    if (!condition) {
      require(false, node, "has an invalid '" + field.keyword() + ":'");
    }
  }

  static void require(boolean condition, MdNode node, String fault) {
    if (!condition) {
      String name = node.string(MdField.NAME);
      long line = node.integer(MdField.LINE);
      throw new IrException(
          "a "
              + node.kind().keyword()
              + (name.isEmpty() ? "" : " '" + name + "'")
              + (line == 0 ? "" : " of line " + line)
              + " "
              + fault);
    }
  }
}
