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
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdSchema;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayList;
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

  /** What an operand may hold, and if that is a list, what its members may be. */
  private record Rule(MdField field, int position, long sort, long memberSort) {}

  /** By the ordinal of a kind, the rules for its operands. */
  private static final Rule[][] RULES = new Rule[MdKind.values().length][];

  static {
    for (MdKind kind : MdKind.values()) {
      RULES[kind.ordinal()] = rules(kind);
    }
  }

  private DebugNodeRules() {}

  static void check(MdNode node) {
    for (Rule rule : RULES[node.kind().ordinal()]) {
      Metadata value = node.operand(rule.position);
      require(isOfSort(value, rule.sort), node, rule.field);
      if (rule.memberSort != 0 && value instanceof MdNode list) {
        for (int i = 0; i < list.operandCount(); i++) {
          require(isOfSort(list.operand(i), rule.memberSort), node, rule.field);
        }
      }
    }
    checkWhole(node);
  }

  private static Rule[] rules(MdKind kind) {
    MdSchema schema = kind.schema();
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < schema.fieldCount(); i++) {
      FieldSpec spec = schema.field(i);
      long members = memberSort(spec.field());
      long sort = members != 0 ? of(TUPLE) | NOTHING : sort(kind, spec.field());
      if (spec.isOperand() && sort != ANYTHING) {
        rules.add(new Rule(spec.field(), spec.position(), sort, members));
      }
    }
    return rules.toArray(new Rule[0]);
  }

  private static long sort(MdKind kind, MdField field) {
    return switch (field) {
      case SCOPE -> (of(kind) & LOCALS) != 0 ? LOCAL_SCOPES : SCOPES | NOTHING;
      case FILE -> of(FILE) | (kind == COMPILE_UNIT ? 0 : NOTHING);
      case TYPE -> (kind == SUBPROGRAM ? of(SUBROUTINE_TYPE) : TYPES) | NOTHING;
      case BASE_TYPE, CONTAINING_TYPE, VTABLE_HOLDER -> TYPES | NOTHING;
      case INLINED_AT -> of(LOCATION) | NOTHING;
      case UNIT -> of(COMPILE_UNIT) | NOTHING;
      case DECLARATION -> of(declarationKind(kind)) | NOTHING;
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

  private static MdKind declarationKind(MdKind kind) {
    return switch (kind) {
      case SUBPROGRAM -> SUBPROGRAM;
      case COMMON_BLOCK -> GLOBAL_VARIABLE;
      default -> DERIVED_TYPE;
    };
  }

  private static void checkTag(MdNode node, BitSet tags) {
    require(tags.get((char) node.integer(MdField.TAG)), node, MdField.TAG);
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
      case BASIC_TYPE -> checkTag(node, BASIC_TAGS);
      case COMPOSITE_TYPE -> checkTag(node, COMPOSITE_TAGS);
      case DERIVED_TYPE -> checkTag(node, DERIVED_TAGS);
      case IMPORTED_ENTITY -> checkTag(node, IMPORT_TAGS);
      case EXPRESSION -> checkExpression(node);
      case SUBPROGRAM -> checkSubprogram(node);
      case LOCATION -> checkScope(node, ((DiLocation) node).scope());
      case LEXICAL_BLOCK, LEXICAL_BLOCK_FILE -> checkScope(node, node.node(MdField.SCOPE));
      case LOCAL_VARIABLE ->
          require(!isOfSort(node.get(MdField.TYPE), of(SUBROUTINE_TYPE)), node, MdField.TYPE);
      case FILE -> require(hasSoundChecksum(node), node, MdField.CHECKSUM);
      default -> {}
    }
  }

  private static void checkSubprogram(MdNode node) {
    boolean defines = isDefinition(node);
    require(node.has(MdField.UNIT) == defines, node, MdField.UNIT);
    require(node.isDistinct() || !defines, node, "is not distinct");
    MdNode declaration = node.node(MdField.DECLARATION);
    require(
        declaration == null || (defines && !isDefinition(declaration)), node, MdField.DECLARATION);
  }

  private static void checkScope(MdNode node, @Nullable MdNode scope) {
    require(scope != null && (!scope.is(SUBPROGRAM) || isDefinition(scope)), node, MdField.SCOPE);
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
    return (sort & (value == null ? NOTHING : sortOf(value))) != 0;
  }

  private static long sortOf(Metadata value) {
    return value instanceof MdNode node
        ? of(node.kind())
        : value instanceof MdInteger ? NUMBER : OTHER;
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
      throw refusal(node, field);
    }
  }

  private static IrException refusal(MdNode node, MdField field) {
    return refusal(node, "has an invalid '" + field.keyword() + ":'");
  }

  static void require(boolean condition, MdNode node, String fault) {
    if (!condition) {
      throw refusal(node, fault);
    }
  }

  private static IrException refusal(MdNode node, String fault) {
    String name = node.string(MdField.NAME);
    long line = node.integer(MdField.LINE);
    return new IrException(
        "a "
            + node.kind().keyword()
            + (name.isEmpty() ? "" : " '" + name + "'")
            + (line == 0 ? "" : " of line " + line)
            + " "
            + fault);
  }
}
