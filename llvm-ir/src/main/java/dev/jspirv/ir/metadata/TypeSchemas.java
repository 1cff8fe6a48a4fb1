package dev.jspirv.ir.metadata;

import static dev.jspirv.ir.metadata.FieldSpecs.bool;
import static dev.jspirv.ir.metadata.FieldSpecs.bound;
import static dev.jspirv.ir.metadata.FieldSpecs.expressionBound;
import static dev.jspirv.ir.metadata.FieldSpecs.flags;
import static dev.jspirv.ir.metadata.FieldSpecs.metadata;
import static dev.jspirv.ir.metadata.FieldSpecs.named;
import static dev.jspirv.ir.metadata.FieldSpecs.signed;
import static dev.jspirv.ir.metadata.FieldSpecs.size;
import static dev.jspirv.ir.metadata.FieldSpecs.string;
import static dev.jspirv.ir.metadata.FieldSpecs.tag;
import static dev.jspirv.ir.metadata.FieldSpecs.unsigned;
import static dev.jspirv.ir.metadata.FieldSpecs.wide;
import static dev.jspirv.ir.metadata.MdField.ALIGN;
import static dev.jspirv.ir.metadata.MdField.ALLOCATED;
import static dev.jspirv.ir.metadata.MdField.ANNOTATIONS;
import static dev.jspirv.ir.metadata.MdField.ASSOCIATED;
import static dev.jspirv.ir.metadata.MdField.ATTRIBUTES;
import static dev.jspirv.ir.metadata.MdField.BASE_TYPE;
import static dev.jspirv.ir.metadata.MdField.BIAS;
import static dev.jspirv.ir.metadata.MdField.BIT_STRIDE;
import static dev.jspirv.ir.metadata.MdField.CC;
import static dev.jspirv.ir.metadata.MdField.COUNT;
import static dev.jspirv.ir.metadata.MdField.DATA_LOCATION;
import static dev.jspirv.ir.metadata.MdField.DATA_SIZE;
import static dev.jspirv.ir.metadata.MdField.DEFAULTED;
import static dev.jspirv.ir.metadata.MdField.DENOMINATOR;
import static dev.jspirv.ir.metadata.MdField.DISCRIMINATOR;
import static dev.jspirv.ir.metadata.MdField.DWARF_ADDRESS_SPACE;
import static dev.jspirv.ir.metadata.MdField.ELEMENTS;
import static dev.jspirv.ir.metadata.MdField.ENCODING;
import static dev.jspirv.ir.metadata.MdField.ENUM_KIND;
import static dev.jspirv.ir.metadata.MdField.EXTRA_DATA;
import static dev.jspirv.ir.metadata.MdField.FACTOR;
import static dev.jspirv.ir.metadata.MdField.FILE;
import static dev.jspirv.ir.metadata.MdField.FLAGS;
import static dev.jspirv.ir.metadata.MdField.GETTER;
import static dev.jspirv.ir.metadata.MdField.IDENTIFIER;
import static dev.jspirv.ir.metadata.MdField.IS_UNSIGNED;
import static dev.jspirv.ir.metadata.MdField.KIND;
import static dev.jspirv.ir.metadata.MdField.LINE;
import static dev.jspirv.ir.metadata.MdField.LOWER_BOUND;
import static dev.jspirv.ir.metadata.MdField.NAME;
import static dev.jspirv.ir.metadata.MdField.NUMERATOR;
import static dev.jspirv.ir.metadata.MdField.NUM_EXTRA_INHABITANTS;
import static dev.jspirv.ir.metadata.MdField.OFFSET;
import static dev.jspirv.ir.metadata.MdField.PTR_AUTH_AUTHENTICATES_NULL_VALUES;
import static dev.jspirv.ir.metadata.MdField.PTR_AUTH_EXTRA_DISCRIMINATOR;
import static dev.jspirv.ir.metadata.MdField.PTR_AUTH_ISA_POINTER;
import static dev.jspirv.ir.metadata.MdField.PTR_AUTH_IS_ADDRESS_DISCRIMINATED;
import static dev.jspirv.ir.metadata.MdField.PTR_AUTH_KEY;
import static dev.jspirv.ir.metadata.MdField.RANK;
import static dev.jspirv.ir.metadata.MdField.RUNTIME_LANG;
import static dev.jspirv.ir.metadata.MdField.SCOPE;
import static dev.jspirv.ir.metadata.MdField.SETTER;
import static dev.jspirv.ir.metadata.MdField.SIZE;
import static dev.jspirv.ir.metadata.MdField.SPECIFICATION;
import static dev.jspirv.ir.metadata.MdField.STRIDE;
import static dev.jspirv.ir.metadata.MdField.STRING_LENGTH;
import static dev.jspirv.ir.metadata.MdField.STRING_LENGTH_EXPRESSION;
import static dev.jspirv.ir.metadata.MdField.STRING_LOCATION_EXPRESSION;
import static dev.jspirv.ir.metadata.MdField.TAG;
import static dev.jspirv.ir.metadata.MdField.TEMPLATE_PARAMS;
import static dev.jspirv.ir.metadata.MdField.TYPE;
import static dev.jspirv.ir.metadata.MdField.TYPES;
import static dev.jspirv.ir.metadata.MdField.UPPER_BOUND;
import static dev.jspirv.ir.metadata.MdField.VALUE;
import static dev.jspirv.ir.metadata.MdField.VTABLE_HOLDER;

/** The schemas of types and of their parts. */
final class TypeSchemas {
  private static final int STRING_TYPE_TAG = 0x12;
  private static final int BASE_TYPE_TAG = 0x24;
  private static final int TEMPLATE_VALUE_TAG = 0x30;

  private TypeSchemas() {}

  static MdSchema basicType() {
    return new MdSchema(
            MdKind.BASIC_TYPE,
            tag().orElse(BASE_TYPE_TAG),
            string(NAME),
            size(SIZE),
            unsigned(ALIGN),
            unsigned(DATA_SIZE).addedIn(22),
            named(ENCODING, DwarfNames.ENCODING).upTo(0xff),
            unsigned(NUM_EXTRA_INHABITANTS).addedIn(20),
            flags(FLAGS, DwarfNames.FLAG))
        .slots(TAG, NAME, SIZE, ALIGN, ENCODING, FLAGS, NUM_EXTRA_INHABITANTS, DATA_SIZE);
  }

  static MdSchema fixedPointType() {
    return new MdSchema(
            MdKind.FIXED_POINT_TYPE,
            tag().orElse(BASE_TYPE_TAG),
            string(NAME),
            size(SIZE),
            unsigned(ALIGN),
            named(ENCODING, DwarfNames.ENCODING).upTo(0xff),
            flags(FLAGS, DwarfNames.FLAG),
            named(KIND, DwarfNames.FIXED_POINT_KIND).upTo(2).always(),
            signed(FACTOR),
            wide(NUMERATOR),
            wide(DENOMINATOR))
        .slots(TAG, NAME, SIZE, ALIGN, ENCODING, FLAGS, KIND, FACTOR);
  }

  static MdSchema stringType() {
    return new MdSchema(
            MdKind.STRING_TYPE,
            tag().orElse(STRING_TYPE_TAG),
            string(NAME),
            metadata(STRING_LENGTH),
            metadata(STRING_LENGTH_EXPRESSION),
            metadata(STRING_LOCATION_EXPRESSION),
            size(SIZE),
            unsigned(ALIGN),
            named(ENCODING, DwarfNames.ENCODING).upTo(0xff))
        .operands(NAME, SIZE)
        .slots(
            TAG,
            NAME,
            STRING_LENGTH,
            STRING_LENGTH_EXPRESSION,
            STRING_LOCATION_EXPRESSION,
            SIZE,
            ALIGN,
            ENCODING);
  }

  static MdSchema subroutineType() {
    return new MdSchema(
            MdKind.SUBROUTINE_TYPE,
            flags(FLAGS, DwarfNames.FLAG),
            named(CC, DwarfNames.CALLING_CONVENTION).upTo(0xff),
            metadata(TYPES).required().always())
        .slots(FLAGS, TYPES, CC);
  }

  static MdSchema derivedType() {
    return new MdSchema(
            MdKind.DERIVED_TYPE,
            tag().required().always(),
            string(NAME),
            metadata(SCOPE),
            metadata(FILE),
            unsigned(LINE),
            metadata(BASE_TYPE).required().always(),
            size(SIZE),
            unsigned(ALIGN),
            size(OFFSET),
            flags(FLAGS, DwarfNames.FLAG),
            metadata(EXTRA_DATA),
            unsigned(DWARF_ADDRESS_SPACE).orElse(FieldSpec.ABSENT),
            metadata(ANNOTATIONS),
            unsigned(PTR_AUTH_KEY).upTo(7).packed(14, 0, 4).addedIn(19),
            bool(PTR_AUTH_IS_ADDRESS_DISCRIMINATED).packed(14, 4, 1).addedIn(19),
            unsigned(PTR_AUTH_EXTRA_DISCRIMINATOR).upTo(0xffff).packed(14, 5, 16).addedIn(19),
            bool(PTR_AUTH_ISA_POINTER).packed(14, 21, 1).addedIn(19),
            bool(PTR_AUTH_AUTHENTICATES_NULL_VALUES).packed(14, 22, 1).addedIn(19))
        .operands(FILE, SCOPE, NAME, SIZE, OFFSET)
        .slots(
            TAG,
            NAME,
            FILE,
            LINE,
            SCOPE,
            BASE_TYPE,
            SIZE,
            ALIGN,
            OFFSET,
            FLAGS,
            EXTRA_DATA,
            DWARF_ADDRESS_SPACE,
            ANNOTATIONS);
  }

  static MdSchema subrangeType() {
    return new MdSchema(
            MdKind.SUBRANGE_TYPE,
            string(NAME),
            metadata(SCOPE),
            metadata(FILE),
            unsigned(LINE),
            size(SIZE),
            unsigned(ALIGN),
            flags(FLAGS, DwarfNames.FLAG),
            metadata(BASE_TYPE).always(),
            bound(LOWER_BOUND),
            bound(UPPER_BOUND),
            bound(STRIDE),
            bound(BIAS))
        .operands(FILE, SCOPE)
        .slots(
            NAME,
            FILE,
            LINE,
            SCOPE,
            SIZE,
            ALIGN,
            FLAGS,
            BASE_TYPE,
            LOWER_BOUND,
            UPPER_BOUND,
            STRIDE,
            BIAS);
  }

  static MdSchema compositeType() {
    return new MdSchema(
            MdKind.COMPOSITE_TYPE,
            tag().required().always(),
            string(NAME),
            metadata(SCOPE),
            metadata(FILE),
            unsigned(LINE),
            metadata(BASE_TYPE),
            size(SIZE),
            unsigned(ALIGN),
            size(OFFSET),
            unsigned(NUM_EXTRA_INHABITANTS).addedIn(20),
            flags(FLAGS, DwarfNames.FLAG),
            metadata(ELEMENTS),
            named(RUNTIME_LANG, DwarfNames.LANGUAGE).upTo(0xffff),
            metadata(VTABLE_HOLDER),
            metadata(TEMPLATE_PARAMS),
            string(IDENTIFIER),
            metadata(DISCRIMINATOR),
            metadata(DATA_LOCATION),
            metadata(ASSOCIATED),
            metadata(ALLOCATED),
            bound(RANK),
            metadata(ANNOTATIONS),
            metadata(SPECIFICATION).addedIn(20),
            named(ENUM_KIND, DwarfNames.ENUM_KIND).orElse(FieldSpec.ABSENT).addedIn(21),
            metadata(BIT_STRIDE).addedIn(21))
        .operands(FILE, SCOPE, NAME, SIZE, OFFSET)
        .slots(
            TAG,
            NAME,
            FILE,
            LINE,
            SCOPE,
            BASE_TYPE,
            SIZE,
            ALIGN,
            OFFSET,
            FLAGS,
            ELEMENTS,
            RUNTIME_LANG,
            VTABLE_HOLDER,
            TEMPLATE_PARAMS,
            IDENTIFIER,
            DISCRIMINATOR,
            DATA_LOCATION,
            ASSOCIATED,
            ALLOCATED,
            RANK,
            ANNOTATIONS,
            NUM_EXTRA_INHABITANTS,
            SPECIFICATION,
            ENUM_KIND,
            BIT_STRIDE);
  }

  static MdSchema subrange() {
    return new MdSchema(
            MdKind.SUBRANGE, bound(COUNT), bound(LOWER_BOUND), bound(UPPER_BOUND), bound(STRIDE))
        .slots(COUNT, LOWER_BOUND, UPPER_BOUND, STRIDE);
  }

  static MdSchema genericSubrange() {
    return new MdSchema(
            MdKind.GENERIC_SUBRANGE,
            expressionBound(COUNT),
            expressionBound(LOWER_BOUND),
            expressionBound(UPPER_BOUND),
            expressionBound(STRIDE))
        .slots(COUNT, LOWER_BOUND, UPPER_BOUND, STRIDE);
  }

  static MdSchema enumerator() {
    return new MdSchema(
            MdKind.ENUMERATOR,
            string(NAME).required().always(),
            wide(VALUE).required().always(),
            bool(IS_UNSIGNED).packed(0, 1, 1))
        .slots(null, NAME);
  }

  static MdSchema templateTypeParameter() {
    return new MdSchema(
            MdKind.TEMPLATE_TYPE_PARAMETER,
            string(NAME),
            metadata(TYPE).required().always(),
            bool(DEFAULTED))
        .slots(NAME, TYPE, DEFAULTED);
  }

  static MdSchema templateValueParameter() {
    return new MdSchema(
            MdKind.TEMPLATE_VALUE_PARAMETER,
            tag().orElse(TEMPLATE_VALUE_TAG),
            string(NAME),
            metadata(TYPE),
            bool(DEFAULTED),
            metadata(VALUE).required().always())
        .slots(TAG, NAME, TYPE, DEFAULTED, VALUE);
  }

  static MdSchema objcProperty() {
    return new MdSchema(
            MdKind.OBJC_PROPERTY,
            string(NAME),
            metadata(FILE),
            unsigned(LINE),
            string(SETTER),
            string(GETTER),
            unsigned(ATTRIBUTES),
            metadata(TYPE))
        .slots(NAME, FILE, LINE, SETTER, GETTER, ATTRIBUTES, TYPE);
  }
}
