package dev.jspirv.ir.metadata;

/** Holds every kind's schema, so that none is built before the first is needed. */
@SuppressWarnings("EnumOrdinal") // Schemas are found by ordinal, on every access to a node.
final class MdSchemas {
  private static final MdSchema[] BY_KIND = new MdSchema[MdKind.values().length];

  static {
    for (MdKind kind : MdKind.values()) {
      BY_KIND[kind.ordinal()] = declare(kind);
    }
  }

  private MdSchemas() {}

  static MdSchema of(MdKind kind) {
    return BY_KIND[kind.ordinal()];
  }

  private static MdSchema declare(MdKind kind) {
    return switch (kind) {
      case PLACEHOLDER, TUPLE, EXPRESSION, ASSIGN_ID -> new MdSchema(kind);
      case LOCATION -> ProgramSchemas.location();
      case FILE -> ProgramSchemas.file();
      case BASIC_TYPE -> TypeSchemas.basicType();
      case FIXED_POINT_TYPE -> TypeSchemas.fixedPointType();
      case STRING_TYPE -> TypeSchemas.stringType();
      case SUBROUTINE_TYPE -> TypeSchemas.subroutineType();
      case DERIVED_TYPE -> TypeSchemas.derivedType();
      case SUBRANGE_TYPE -> TypeSchemas.subrangeType();
      case COMPOSITE_TYPE -> TypeSchemas.compositeType();
      case SUBRANGE -> TypeSchemas.subrange();
      case GENERIC_SUBRANGE -> TypeSchemas.genericSubrange();
      case ENUMERATOR -> TypeSchemas.enumerator();
      case TEMPLATE_TYPE_PARAMETER -> TypeSchemas.templateTypeParameter();
      case TEMPLATE_VALUE_PARAMETER -> TypeSchemas.templateValueParameter();
      case OBJC_PROPERTY -> TypeSchemas.objcProperty();
      case COMPILE_UNIT -> ProgramSchemas.compileUnit();
      case MODULE -> ProgramSchemas.module();
      case SUBPROGRAM -> ProgramSchemas.subprogram();
      case LEXICAL_BLOCK -> ProgramSchemas.lexicalBlock();
      case LEXICAL_BLOCK_FILE -> ProgramSchemas.lexicalBlockFile();
      case NAMESPACE -> ProgramSchemas.namespace();
      case COMMON_BLOCK -> ProgramSchemas.commonBlock();
      case GLOBAL_VARIABLE -> ProgramSchemas.globalVariable();
      case GLOBAL_VARIABLE_EXPRESSION -> ProgramSchemas.globalVariableExpression();
      case LOCAL_VARIABLE -> ProgramSchemas.localVariable();
      case LABEL -> ProgramSchemas.label();
      case IMPORTED_ENTITY -> ProgramSchemas.importedEntity();
      case MACRO -> ProgramSchemas.macro();
      case MACRO_FILE -> ProgramSchemas.macroFile();
      case GENERIC -> ProgramSchemas.generic();
    };
  }
}
