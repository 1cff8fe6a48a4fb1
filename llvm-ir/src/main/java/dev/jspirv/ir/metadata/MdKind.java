package dev.jspirv.ir.metadata;

import org.jspecify.annotations.Nullable;

/** The kinds of metadata node, each with its name in text and its record code in bitcode. */
public enum MdKind {
  /** Stands for a node that is not defined yet; see {@link MetadataTable#placeholder}. */
  PLACEHOLDER("", -1),
  TUPLE("", 3),
  LOCATION("DILocation", 7),
  GENERIC("GenericDINode", 12),
  SUBRANGE("DISubrange", 13),
  ENUMERATOR("DIEnumerator", 14),
  BASIC_TYPE("DIBasicType", 15),
  FILE("DIFile", 16),
  DERIVED_TYPE("DIDerivedType", 17),
  COMPOSITE_TYPE("DICompositeType", 18),
  SUBROUTINE_TYPE("DISubroutineType", 19),
  COMPILE_UNIT("DICompileUnit", 20),
  SUBPROGRAM("DISubprogram", 21),
  LEXICAL_BLOCK("DILexicalBlock", 22),
  LEXICAL_BLOCK_FILE("DILexicalBlockFile", 23),
  NAMESPACE("DINamespace", 24),
  TEMPLATE_TYPE_PARAMETER("DITemplateTypeParameter", 25),
  TEMPLATE_VALUE_PARAMETER("DITemplateValueParameter", 26),
  GLOBAL_VARIABLE("DIGlobalVariable", 27),
  LOCAL_VARIABLE("DILocalVariable", 28),
  /** Has no fields: its elements are {@link MdNode#integerAt}. */
  EXPRESSION("DIExpression", 29),
  OBJC_PROPERTY("DIObjCProperty", 30),
  IMPORTED_ENTITY("DIImportedEntity", 31),
  MODULE("DIModule", 32),
  MACRO("DIMacro", 33),
  MACRO_FILE("DIMacroFile", 34),
  GLOBAL_VARIABLE_EXPRESSION("DIGlobalVariableExpression", 37),
  LABEL("DILabel", 40),
  STRING_TYPE("DIStringType", 41),
  COMMON_BLOCK("DICommonBlock", 44),
  GENERIC_SUBRANGE("DIGenericSubrange", 45),
  ASSIGN_ID("DIAssignID", 47),
  SUBRANGE_TYPE("DISubrangeType", 48),
  FIXED_POINT_TYPE("DIFixedPointType", 49);

  private static final MdKind[] ALL = values();
  private static final @Nullable MdKind[] BY_CODE = new MdKind[FIXED_POINT_TYPE.code + 1];

  static {
    for (MdKind kind : ALL) {
      if (kind.isSpecialized()) {
        BY_CODE[kind.code] = kind;
      }
    }
  }

  private final String keyword;
  private final int code;

  MdKind(String keyword, int code) {
    this.keyword = keyword;
    this.code = code;
  }

  /** Returns the specialized kind with this name, which has no {@code !}, or null. */
  public static @Nullable MdKind forKeyword(String keyword) {
    for (MdKind kind : ALL) {
      if (kind.isSpecialized() && kind.keyword.equals(keyword)) {
        return kind;
      }
    }
    return null;
  }

  /** Returns the specialized kind with this record code, or null. */
  public static @Nullable MdKind forCode(int code) {
    return code >= 0 && code < BY_CODE.length ? BY_CODE[code] : null;
  }

  public String keyword() {
    return keyword;
  }

  public int code() {
    return code;
  }

  /** Tells whether this is one of the kinds of debug information. */
  public boolean isSpecialized() {
    return !keyword.isEmpty();
  }

  public MdSchema schema() {
    return MdSchemas.of(this);
  }
}
