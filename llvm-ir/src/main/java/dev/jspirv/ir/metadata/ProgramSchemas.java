package dev.jspirv.ir.metadata;

import static dev.jspirv.ir.metadata.FieldSpecs.bool;
import static dev.jspirv.ir.metadata.FieldSpecs.flags;
import static dev.jspirv.ir.metadata.FieldSpecs.metadata;
import static dev.jspirv.ir.metadata.FieldSpecs.named;
import static dev.jspirv.ir.metadata.FieldSpecs.signed;
import static dev.jspirv.ir.metadata.FieldSpecs.string;
import static dev.jspirv.ir.metadata.FieldSpecs.tag;
import static dev.jspirv.ir.metadata.FieldSpecs.unsigned;
import static dev.jspirv.ir.metadata.MdField.ALIGN;
import static dev.jspirv.ir.metadata.MdField.ANNOTATIONS;
import static dev.jspirv.ir.metadata.MdField.API_NOTES;
import static dev.jspirv.ir.metadata.MdField.ARG;
import static dev.jspirv.ir.metadata.MdField.ATOM_GROUP;
import static dev.jspirv.ir.metadata.MdField.ATOM_RANK;
import static dev.jspirv.ir.metadata.MdField.CHECKSUM;
import static dev.jspirv.ir.metadata.MdField.CHECKSUM_KIND;
import static dev.jspirv.ir.metadata.MdField.COLUMN;
import static dev.jspirv.ir.metadata.MdField.COMMAND_LINE;
import static dev.jspirv.ir.metadata.MdField.CONFIG_MACROS;
import static dev.jspirv.ir.metadata.MdField.CONTAINING_TYPE;
import static dev.jspirv.ir.metadata.MdField.CORO_SUSPEND_IDX;
import static dev.jspirv.ir.metadata.MdField.DEBUG_INFO_FOR_PROFILING;
import static dev.jspirv.ir.metadata.MdField.DECLARATION;
import static dev.jspirv.ir.metadata.MdField.DIRECTORY;
import static dev.jspirv.ir.metadata.MdField.DISCRIMINATOR;
import static dev.jspirv.ir.metadata.MdField.DWO_ID;
import static dev.jspirv.ir.metadata.MdField.ELEMENTS;
import static dev.jspirv.ir.metadata.MdField.EMISSION_KIND;
import static dev.jspirv.ir.metadata.MdField.ENTITY;
import static dev.jspirv.ir.metadata.MdField.ENUMS;
import static dev.jspirv.ir.metadata.MdField.EXPORT_SYMBOLS;
import static dev.jspirv.ir.metadata.MdField.EXPR;
import static dev.jspirv.ir.metadata.MdField.FILE;
import static dev.jspirv.ir.metadata.MdField.FILENAME;
import static dev.jspirv.ir.metadata.MdField.FLAGS;
import static dev.jspirv.ir.metadata.MdField.GLOBALS;
import static dev.jspirv.ir.metadata.MdField.HEADER;
import static dev.jspirv.ir.metadata.MdField.IMPORTS;
import static dev.jspirv.ir.metadata.MdField.INCLUDE_PATH;
import static dev.jspirv.ir.metadata.MdField.INLINED_AT;
import static dev.jspirv.ir.metadata.MdField.IS_ARTIFICIAL;
import static dev.jspirv.ir.metadata.MdField.IS_DECL;
import static dev.jspirv.ir.metadata.MdField.IS_DEFINITION;
import static dev.jspirv.ir.metadata.MdField.IS_IMPLICIT_CODE;
import static dev.jspirv.ir.metadata.MdField.IS_LOCAL;
import static dev.jspirv.ir.metadata.MdField.IS_OPTIMIZED;
import static dev.jspirv.ir.metadata.MdField.KEY_INSTRUCTIONS;
import static dev.jspirv.ir.metadata.MdField.LANGUAGE;
import static dev.jspirv.ir.metadata.MdField.LINE;
import static dev.jspirv.ir.metadata.MdField.LINKAGE_NAME;
import static dev.jspirv.ir.metadata.MdField.MACROS;
import static dev.jspirv.ir.metadata.MdField.MACRO_TYPE;
import static dev.jspirv.ir.metadata.MdField.NAME;
import static dev.jspirv.ir.metadata.MdField.NAME_TABLE_KIND;
import static dev.jspirv.ir.metadata.MdField.NODES;
import static dev.jspirv.ir.metadata.MdField.PRODUCER;
import static dev.jspirv.ir.metadata.MdField.RANGES_BASE_ADDRESS;
import static dev.jspirv.ir.metadata.MdField.RETAINED_NODES;
import static dev.jspirv.ir.metadata.MdField.RETAINED_TYPES;
import static dev.jspirv.ir.metadata.MdField.RUNTIME_VERSION;
import static dev.jspirv.ir.metadata.MdField.SCOPE;
import static dev.jspirv.ir.metadata.MdField.SCOPE_LINE;
import static dev.jspirv.ir.metadata.MdField.SDK;
import static dev.jspirv.ir.metadata.MdField.SOURCE;
import static dev.jspirv.ir.metadata.MdField.SOURCE_LANGUAGE_NAME;
import static dev.jspirv.ir.metadata.MdField.SOURCE_LANGUAGE_VERSION;
import static dev.jspirv.ir.metadata.MdField.SPLIT_DEBUG_FILENAME;
import static dev.jspirv.ir.metadata.MdField.SPLIT_DEBUG_INLINING;
import static dev.jspirv.ir.metadata.MdField.SP_FLAGS;
import static dev.jspirv.ir.metadata.MdField.SYSROOT;
import static dev.jspirv.ir.metadata.MdField.TAG;
import static dev.jspirv.ir.metadata.MdField.TARGET_FUNC_NAME;
import static dev.jspirv.ir.metadata.MdField.TEMPLATE_PARAMS;
import static dev.jspirv.ir.metadata.MdField.THIS_ADJUSTMENT;
import static dev.jspirv.ir.metadata.MdField.THROWN_TYPES;
import static dev.jspirv.ir.metadata.MdField.TYPE;
import static dev.jspirv.ir.metadata.MdField.UNIT;
import static dev.jspirv.ir.metadata.MdField.VALUE;
import static dev.jspirv.ir.metadata.MdField.VAR;
import static dev.jspirv.ir.metadata.MdField.VIRTUAL_INDEX;

/** The schemas of scopes, of what they declare and of locations in them. */
final class ProgramSchemas {
  private static final int START_FILE = 3;

  private ProgramSchemas() {}

  static MdSchema location() {
    return new MdSchema(
            MdKind.LOCATION,
            unsigned(LINE).always(),
            unsigned(COLUMN).upTo(0xffff),
            metadata(SCOPE).required().always(),
            metadata(INLINED_AT),
            bool(IS_IMPLICIT_CODE),
            unsigned(ATOM_GROUP).upTo(-1).addedIn(21),
            unsigned(ATOM_RANK).upTo(0xff).addedIn(21))
        .slots(LINE, COLUMN, SCOPE, INLINED_AT, IS_IMPLICIT_CODE, ATOM_GROUP, ATOM_RANK);
  }

  static MdSchema file() {
    return new MdSchema(
            MdKind.FILE,
            string(FILENAME).required().always(),
            string(DIRECTORY).required().always(),
            named(CHECKSUM_KIND, DwarfNames.CHECKSUM_KIND).upTo(3),
            string(CHECKSUM),
            string(SOURCE))
        .slots(FILENAME, DIRECTORY, CHECKSUM_KIND, CHECKSUM, SOURCE);
  }

  static MdSchema compileUnit() {
    return new MdSchema(
            MdKind.COMPILE_UNIT,
            named(LANGUAGE, DwarfNames.LANGUAGE).upTo(0xffff),
            named(SOURCE_LANGUAGE_NAME, DwarfNames.LANGUAGE_NAME).upTo(0xffff).addedIn(22),
            unsigned(SOURCE_LANGUAGE_VERSION).addedIn(22),
            metadata(FILE).required().always(),
            string(PRODUCER),
            bool(IS_OPTIMIZED).always(),
            string(COMMAND_LINE),
            unsigned(RUNTIME_VERSION).always(),
            string(SPLIT_DEBUG_FILENAME),
            named(EMISSION_KIND, DwarfNames.EMISSION_KIND).upTo(3).always(),
            metadata(ENUMS),
            metadata(RETAINED_TYPES),
            metadata(GLOBALS),
            metadata(IMPORTS),
            metadata(MACROS),
            unsigned(DWO_ID).upTo(-1),
            bool(SPLIT_DEBUG_INLINING).orElse(1),
            bool(DEBUG_INFO_FOR_PROFILING),
            named(NAME_TABLE_KIND, DwarfNames.NAME_TABLE_KIND).upTo(3),
            bool(RANGES_BASE_ADDRESS),
            string(SYSROOT),
            string(SDK))
        .slots(
            null,
            FILE,
            PRODUCER,
            IS_OPTIMIZED,
            COMMAND_LINE,
            RUNTIME_VERSION,
            SPLIT_DEBUG_FILENAME,
            EMISSION_KIND,
            ENUMS,
            RETAINED_TYPES,
            null,
            GLOBALS,
            IMPORTS,
            DWO_ID,
            MACROS,
            SPLIT_DEBUG_INLINING,
            DEBUG_INFO_FOR_PROFILING,
            NAME_TABLE_KIND,
            RANGES_BASE_ADDRESS,
            SYSROOT,
            SDK,
            SOURCE_LANGUAGE_VERSION);
  }

  static MdSchema module() {
    return new MdSchema(
            MdKind.MODULE,
            metadata(SCOPE).required().always(),
            string(NAME).required(),
            string(CONFIG_MACROS),
            string(INCLUDE_PATH),
            string(API_NOTES),
            metadata(FILE),
            unsigned(LINE),
            bool(IS_DECL))
        .operands(FILE)
        .slots(FILE, SCOPE, NAME, CONFIG_MACROS, INCLUDE_PATH, API_NOTES, LINE, IS_DECL);
  }

  static MdSchema subprogram() {
    return new MdSchema(
            MdKind.SUBPROGRAM,
            string(NAME),
            string(LINKAGE_NAME),
            metadata(SCOPE).always(),
            metadata(FILE),
            unsigned(LINE),
            metadata(TYPE),
            unsigned(SCOPE_LINE),
            metadata(CONTAINING_TYPE),
            unsigned(VIRTUAL_INDEX),
            signed(THIS_ADJUSTMENT),
            flags(FLAGS, DwarfNames.FLAG),
            flags(SP_FLAGS, DwarfNames.SUBPROGRAM_FLAG).always(),
            metadata(UNIT),
            metadata(TEMPLATE_PARAMS),
            metadata(DECLARATION),
            metadata(RETAINED_NODES),
            metadata(THROWN_TYPES),
            metadata(ANNOTATIONS),
            string(TARGET_FUNC_NAME),
            bool(KEY_INSTRUCTIONS).addedIn(21))
        .operands(FILE, SCOPE, NAME, LINKAGE_NAME, TYPE, UNIT, DECLARATION, RETAINED_NODES)
        .slots(
            SCOPE,
            NAME,
            LINKAGE_NAME,
            FILE,
            LINE,
            TYPE,
            SCOPE_LINE,
            CONTAINING_TYPE,
            SP_FLAGS,
            VIRTUAL_INDEX,
            FLAGS,
            UNIT,
            TEMPLATE_PARAMS,
            DECLARATION,
            RETAINED_NODES,
            THIS_ADJUSTMENT,
            THROWN_TYPES,
            ANNOTATIONS,
            TARGET_FUNC_NAME,
            KEY_INSTRUCTIONS);
  }

  static MdSchema lexicalBlock() {
    return new MdSchema(
            MdKind.LEXICAL_BLOCK,
            metadata(SCOPE).required().always(),
            metadata(FILE),
            unsigned(LINE),
            unsigned(COLUMN).upTo(0xffff))
        .operands(FILE)
        .slots(SCOPE, FILE, LINE, COLUMN);
  }

  static MdSchema lexicalBlockFile() {
    return new MdSchema(
            MdKind.LEXICAL_BLOCK_FILE,
            metadata(SCOPE).required().always(),
            metadata(FILE),
            unsigned(DISCRIMINATOR).required().always())
        .operands(FILE)
        .slots(SCOPE, FILE, DISCRIMINATOR);
  }

  static MdSchema namespace() {
    return new MdSchema(
            MdKind.NAMESPACE,
            string(NAME),
            metadata(SCOPE).required().always(),
            bool(EXPORT_SYMBOLS).packed(0, 1, 1))
        .slots(SCOPE, NAME);
  }

  static MdSchema commonBlock() {
    return new MdSchema(
            MdKind.COMMON_BLOCK,
            metadata(SCOPE).required().always(),
            metadata(DECLARATION).always(),
            string(NAME),
            metadata(FILE),
            unsigned(LINE))
        .slots(SCOPE, DECLARATION, NAME, FILE, LINE);
  }

  static MdSchema globalVariable() {
    return new MdSchema(
            MdKind.GLOBAL_VARIABLE,
            string(NAME),
            string(LINKAGE_NAME),
            metadata(SCOPE).always(),
            metadata(FILE),
            unsigned(LINE),
            metadata(TYPE),
            bool(IS_LOCAL).always(),
            bool(IS_DEFINITION).orElse(1).always(),
            metadata(DECLARATION),
            metadata(TEMPLATE_PARAMS),
            unsigned(ALIGN),
            metadata(ANNOTATIONS))
        .slots(
            SCOPE,
            NAME,
            LINKAGE_NAME,
            FILE,
            LINE,
            TYPE,
            IS_LOCAL,
            IS_DEFINITION,
            DECLARATION,
            TEMPLATE_PARAMS,
            ALIGN,
            ANNOTATIONS);
  }

  static MdSchema globalVariableExpression() {
    return new MdSchema(
            MdKind.GLOBAL_VARIABLE_EXPRESSION, metadata(VAR).required(), metadata(EXPR).required())
        .slots(VAR, EXPR);
  }

  static MdSchema localVariable() {
    return new MdSchema(
            MdKind.LOCAL_VARIABLE,
            string(NAME),
            unsigned(ARG).upTo(0xffff),
            metadata(SCOPE).required().always(),
            metadata(FILE),
            unsigned(LINE),
            metadata(TYPE),
            flags(FLAGS, DwarfNames.FLAG),
            unsigned(ALIGN),
            metadata(ANNOTATIONS))
        .slots(SCOPE, NAME, FILE, LINE, TYPE, ARG, FLAGS, ALIGN, ANNOTATIONS);
  }

  static MdSchema label() {
    return new MdSchema(
            MdKind.LABEL,
            metadata(SCOPE).required().always(),
            string(NAME).required(),
            metadata(FILE).required(),
            unsigned(LINE).required(),
            unsigned(COLUMN).addedIn(21),
            bool(IS_ARTIFICIAL).packed(0, 1, 1).addedIn(21),
            unsigned(CORO_SUSPEND_IDX).orElse(FieldSpec.ABSENT).addedIn(21))
        .slots(SCOPE, NAME, FILE, LINE, COLUMN, CORO_SUSPEND_IDX);
  }

  static MdSchema importedEntity() {
    return new MdSchema(
            MdKind.IMPORTED_ENTITY,
            tag().required().always(),
            string(NAME),
            metadata(SCOPE).required().always(),
            metadata(ENTITY),
            metadata(FILE),
            unsigned(LINE),
            metadata(ELEMENTS))
        .slots(TAG, SCOPE, ENTITY, LINE, NAME, FILE, ELEMENTS);
  }

  static MdSchema macro() {
    return new MdSchema(
            MdKind.MACRO,
            named(MACRO_TYPE, DwarfNames.MACRO_TYPE).upTo(0xff).required(),
            unsigned(LINE),
            string(NAME).required(),
            string(VALUE))
        .slots(MACRO_TYPE, LINE, NAME, VALUE);
  }

  static MdSchema macroFile() {
    return new MdSchema(
            MdKind.MACRO_FILE,
            named(MACRO_TYPE, DwarfNames.MACRO_TYPE).upTo(0xff).orElse(START_FILE),
            unsigned(LINE),
            metadata(FILE).required().always(),
            metadata(NODES))
        .slots(MACRO_TYPE, LINE, FILE, NODES);
  }

  static MdSchema generic() {
    return new MdSchema(MdKind.GENERIC, tag().required().always(), string(HEADER))
        .slots(TAG, null, HEADER);
  }
}
