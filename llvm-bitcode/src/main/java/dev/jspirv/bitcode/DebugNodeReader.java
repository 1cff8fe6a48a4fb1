package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.FieldSpec;
import dev.jspirv.ir.metadata.MdBuilder;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdSchema;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.type.IntegerType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a node of debug information from its record, by the schema of its kind. */
final class DebugNodeReader {
  /** A {@code DIStringType} had this many operands before LLVM 14 put another in the middle. */
  private static final int OLD_STRING_TYPE_SIZE = 8;

  private static final int STRING_LOCATION_SLOT = 5;

  private final IrModule module;
  private final MetadataTable table;
  private final MetadataList list;
  private final Operands in;

  DebugNodeReader(IrModule module, MetadataList list, Operands in) {
    this.module = module;
    this.table = module.metadata();
    this.list = list;
    this.in = in;
  }

  MdNode read(MdKind kind) {
    long header = in.next();
    boolean distinct = (header & DebugNodeCodec.DISTINCT) != 0;
    long layout = DebugNodeCodec.layoutBits(kind);
    if ((header & layout) != layout) {
      throw new MalformedBitcodeException(kind.keyword() + " has a layout older than LLVM 13's");
    }
    if (kind == MdKind.LOCATION) {
      return list.readLocation(in, distinct, 0);
    }
    if (kind == MdKind.STRING_TYPE && in.size() == OLD_STRING_TYPE_SIZE) {
      in.insertZero(STRING_LOCATION_SLOT);
    }
    MdBuilder node = table.builder(kind).distinct(distinct);
    boolean sizesAreMetadata = (header & DebugNodeCodec.sizesAreMetadataBit(kind)) != 0;
    MdSchema schema = kind.schema();
    int slotCount = 1;
    for (int i = 0; i < schema.fieldCount(); i++) {
      FieldSpec spec = schema.field(i);
      slotCount = Math.max(slotCount, spec.slot() + 1);
      if (isStated(spec)) {
        readField(node, kind, spec, sizesAreMetadata);
      }
    }
    in.skip(Math.min(slotCount, in.size()) - 1);
    readIrregularFields(node, kind);
    if (in.hasNext()) {
      ReadContext.warnOfNewer(module, "a field of " + kind.keyword());
    }
    return node.build();
  }

  /** Whether the record has the field's slot and, for an operand, something in it. */
  private boolean isStated(FieldSpec spec) {
    int slot = spec.slot();
    return slot != FieldSpec.NO_SLOT
        && slot < in.size()
        && !(spec.isOperand() && in.get(slot) == 0);
  }

  private void readField(MdBuilder node, MdKind kind, FieldSpec spec, boolean sizesAreMetadata) {
    MdField field = spec.field();
    long slot = spec.unpack(in.get(spec.slot()));
    switch (spec.format()) {
      case STRING -> {
        Metadata string = list.optional(slot);
        if (string != null && !(string instanceof MdString)) {
          throw new MalformedBitcodeException("field " + field.keyword() + " is not a string");
        }
        node.set(field, string);
      }
      case METADATA, EXPRESSION_BOUND -> node.set(field, list.operand(slot));
      case SIZE -> node.set(field, sizesAreMetadata ? number(slot, false) : table.integer(slot));
      case BOUND ->
          node.set(field, kind == MdKind.SUBRANGE_TYPE ? list.operand(slot) : number(slot, true));
      default -> node.set(field, DebugNodeCodec.decode(spec, slot));
    }
  }

  /** Returns an operand, as a plain number if it is an integer constant. */
  private @Nullable Metadata number(long idPlusOne, boolean signed) {
    Metadata operand = list.operand(idPlusOne);
    ConstantInt constant = ValueMetadata.integer(operand);
    if (constant == null) {
      return operand;
    }
    return table.integer(signed ? constant.signed() : constant.unsigned());
  }

  private void readIrregularFields(MdBuilder node, MdKind kind) {
    switch (kind) {
      case EXPRESSION -> node.elements(in.rest());
      case COMPILE_UNIT -> {
        long language = in.get(1);
        boolean isName = (language & DebugNodeCodec.LANGUAGE_IS_NAME) != 0;
        node.set(isName ? MdField.SOURCE_LANGUAGE_NAME : MdField.LANGUAGE, language & 0xffff);
      }
      case ENUMERATOR -> {
        FieldSpec isUnsigned = kind.schema().get(MdField.IS_UNSIGNED);
        boolean signed = isUnsigned.unpack(in.get(0)) == 0;
        node.set(MdField.VALUE, wideInteger(in.remaining(), in.get(1), signed));
      }
      case FIXED_POINT_TYPE -> {
        node.set(MdField.NUMERATOR, countedInteger());
        node.set(MdField.DENOMINATOR, countedInteger());
      }
      case GENERIC -> {
        List<@Nullable Metadata> operands = new ArrayList<>();
        while (in.hasNext()) {
          operands.add(list.operand(in.next()));
        }
        node.trailingOperands(operands);
      }
      default -> {}
    }
  }

  private MdInteger countedInteger() {
    long counts = in.next();
    return wideInteger(counts >>> Integer.SIZE, counts & 0xffff_ffffL, true);
  }

  private MdInteger wideInteger(long wordCount, long bitWidth, boolean signed) {
    int width = Operands.below(bitWidth - 1, IntegerType.MAX_BITS, "integer width") + 1;
    BigInteger value = in.nextWide(wordCount, width);
    boolean negative = signed && value.testBit(width - 1);
    return table.integer(negative ? value.subtract(BigInteger.ONE.shiftLeft(width)) : value);
  }
}
