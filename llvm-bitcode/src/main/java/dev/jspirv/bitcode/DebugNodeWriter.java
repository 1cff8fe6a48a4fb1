package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.metadata.FieldFormat;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdSchema;
import java.math.BigInteger;

/** Lays out the record of a node of debug information, by the schema of its kind. */
final class DebugNodeWriter {
  private final Operands operands;
  private final MetadataNumbering numbering;
  private final int llvmVersion;

  DebugNodeWriter(WriteContext context) {
    this.operands = context.out.operands();
    this.numbering = context.metadata;
    this.llvmVersion = context.llvmVersion;
  }

  /** Adds the operands of a node's record, without the fields that the target version lacks. */
  void describe(MdNode node) {
    MdKind kind = node.kind();
    long sizesBit = DebugNodeCodec.sizesAreMetadataBit(kind);
    boolean sizesAreMetadata = sizesBit != 0 && node.hasComputedSize();
    operands.add(
        (node.isDistinct() ? DebugNodeCodec.DISTINCT : 0)
            | DebugNodeCodec.layoutBits(kind)
            | (sizesAreMetadata ? sizesBit : 0));
    MdSchema schema = kind.schema();
    for (int i = 0; i < schema.fieldCount(); i++) {
      FieldSpec spec = schema.field(i);
      // A file has a source if its record is long enough to hold one.
      boolean absent = spec.field() == MdField.SOURCE && spec.isDefaultIn(node);
      if (spec.slot() != FieldSpec.NO_SLOT && spec.since() <= llvmVersion && !absent) {
        operands.or(spec.slot(), spec.pack(slotValue(node, spec, sizesAreMetadata)));
      }
    }
    addIrregularFields(node);
  }

  private long slotValue(MdNode node, FieldSpec spec, boolean sizesAreMetadata) {
    if (!spec.isOperand()) {
      return DebugNodeCodec.encode(spec.field(), node.integerAt(spec.position()));
    }
    return spec.format() == FieldFormat.SIZE && !sizesAreMetadata
        ? node.integer(spec.field())
        : numbering.optionalId(node.operand(spec.position()));
  }

  private void addIrregularFields(MdNode node) {
    switch (node.kind()) {
      case EXPRESSION -> {
        for (int i = 0; i < node.integerCount(); i++) {
          operands.add(node.integerAt(i));
        }
      }
      case COMPILE_UNIT ->
          operands.or(
              1,
              node.has(MdField.SOURCE_LANGUAGE_NAME)
                  ? node.integer(MdField.SOURCE_LANGUAGE_NAME) | DebugNodeCodec.LANGUAGE_IS_NAME
                  : node.integer(MdField.LANGUAGE));
      case ENUMERATOR -> {
        BigInteger value = wideInteger(node, MdField.VALUE);
        int width = width(value, !node.flag(MdField.IS_UNSIGNED));
        operands.or(1, width);
        operands.addWide(value, width);
      }
      case FIXED_POINT_TYPE -> {
        addCounted(wideInteger(node, MdField.NUMERATOR));
        addCounted(wideInteger(node, MdField.DENOMINATOR));
      }
      case GENERIC -> {
        for (int i = node.kind().schema().operandCount(); i < node.operandCount(); i++) {
          operands.add(numbering.optionalId(node.operand(i)));
        }
      }
      default -> {}
    }
  }

  private static BigInteger wideInteger(MdNode node, MdField field) {
    return node.get(field) instanceof MdInteger number ? number.value() : BigInteger.ZERO;
  }

  private static int width(BigInteger value, boolean signed) {
    return Math.max(Long.SIZE, value.bitLength() + (signed ? 1 : 0));
  }

  private void addCounted(BigInteger value) {
    int width = width(value, true);
    operands.add((long) Operands.wordCount(value, width) << Integer.SIZE | width);
    operands.addWide(value, width);
  }
}
