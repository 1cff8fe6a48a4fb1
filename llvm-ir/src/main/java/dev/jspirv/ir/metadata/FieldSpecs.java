package dev.jspirv.ir.metadata;

/** The vocabulary in which schemas declare their fields. */
final class FieldSpecs {
  private FieldSpecs() {}

  static FieldSpec unsigned(MdField field) {
    return new FieldSpec(field, FieldFormat.UNSIGNED);
  }

  static FieldSpec signed(MdField field) {
    return new FieldSpec(field, FieldFormat.SIGNED);
  }

  static FieldSpec bool(MdField field) {
    return new FieldSpec(field, FieldFormat.BOOLEAN);
  }

  static FieldSpec string(MdField field) {
    return new FieldSpec(field, FieldFormat.STRING);
  }

  static FieldSpec metadata(MdField field) {
    return new FieldSpec(field, FieldFormat.METADATA);
  }

  static FieldSpec size(MdField field) {
    return new FieldSpec(field, FieldFormat.SIZE);
  }

  static FieldSpec bound(MdField field) {
    return new FieldSpec(field, FieldFormat.BOUND);
  }

  static FieldSpec expressionBound(MdField field) {
    return new FieldSpec(field, FieldFormat.EXPRESSION_BOUND);
  }

  static FieldSpec wide(MdField field) {
    return new FieldSpec(field, FieldFormat.WIDE_INTEGER);
  }

  static FieldSpec named(MdField field, DwarfNames names) {
    return new FieldSpec(field, FieldFormat.NAMED).namedBy(names);
  }

  static FieldSpec flags(MdField field, DwarfNames names) {
    return new FieldSpec(field, FieldFormat.FLAGS).namedBy(names);
  }

  static FieldSpec tag() {
    return named(MdField.TAG, DwarfNames.TAG).upTo(0xffff);
  }
}
