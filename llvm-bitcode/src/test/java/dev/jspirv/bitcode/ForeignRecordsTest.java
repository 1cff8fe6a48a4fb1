package dev.jspirv.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.IrWarning;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Records that no writer of LLVM 22 produces: those of a newer LLVM, and absurd ones. */
class ForeignRecordsTest {
  private static IrModule read(Consumer<BitstreamWriter> moduleContent) {
    BitstreamWriter out = new BitstreamWriter(ModuleCode.MAGIC);
    out.enterBlock(BlockId.IDENTIFICATION, 3);
    out.operands().add("LLVM30.1");
    out.emit(ModuleCode.PRODUCER);
    out.exitBlock();
    out.enterBlock(BlockId.MODULE, 3);
    moduleContent.accept(out);
    out.exitBlock();
    out.enterBlock(BlockId.STRING_TABLE, 3);
    out.exitBlock();
    return BitcodeReader.read(out.finish().toBytes());
  }

  /** Writes a block of records, each of which is a code and then its operands. */
  private static void block(BitstreamWriter out, int id, long[]... records) {
    out.enterBlock(id, 3);
    for (long[] record : records) {
      for (int i = 1; i < record.length; i++) {
        out.operands().add(record[i]);
      }
      out.emit((int) record[0]);
    }
    out.exitBlock();
  }

  private static long[] of(long... record) {
    return record;
  }

  private static String refusal(int blockId, long[]... records) {
    return assertThrows(IrException.class, () -> read(out -> block(out, blockId, records)))
        .getMessage();
  }

  @Test
  void additionsThatCannotChangeTheMeaningAreSkippedWithAWarning() {
    IrModule module =
        read(
            out -> {
              block(out, 40, of(1, 2, 3));
              block(out, 40);
              block(out, BlockId.ATTRIBUTE_GROUPS, of(ModuleCode.ATTRIBUTE_GROUP, 1, 0, 1, 200, 9));
              block(
                  out,
                  BlockId.METADATA,
                  of(MdKind.LEXICAL_BLOCK.code(), 0, 0, 0, 7, 8, 99),
                  of(MetadataCode.NAME, 'n'),
                  of(MetadataCode.NAMED_NODES, 0));
            });

    assertEquals(
        List.of(
            "skipped bitcode block 40, which LLVM 22 does not have",
            "skipped the attribute with code 200, which LLVM 22 does not have",
            "skipped a field of DILexicalBlock, which LLVM 22 does not have"),
        module.warnings().stream().map(IrWarning::message).toList());
    assertEquals(8, module.namedNodes("n").get(0).integer(MdField.COLUMN));
  }

  @Test
  void anyOtherAdditionIsAnErrorThatNamesTheProducer() {
    assertEquals(
        "invalid bitcode at byte 42: unknown kind of metadata 90"
            + " (written by LLVM30.1, read as LLVM 22)",
        refusal(BlockId.METADATA, of(MetadataCode.TUPLE), of(90)).replaceFirst("\\d+", "42"));
  }

  @Test
  void aCountIsNotBelievedBeyondTheSizeOfTheFile() {
    assertTrue(
        refusal(BlockId.TYPES, of(TypeCode.COUNT, Integer.MAX_VALUE - 9))
            .contains("invalid number of types"));
    assertTrue(
        refusal(BlockId.METADATA, of(MetadataCode.TUPLE, 1 << 30)).contains("invalid metadata"));
  }

  @Test
  void aStructCannotContainItself() {
    assertTrue(
        refusal(BlockId.TYPES, of(TypeCode.COUNT, 1), of(TypeCode.IDENTIFIED_STRUCT, 0, 0))
            .contains("a type contains itself"));
  }

  @Test
  void aConstantCannotContainItself() {
    assertTrue(
        refusal(BlockId.CONSTANTS, of(ConstantCode.BINARY, 0, 0, 0))
            .contains("a constant contains itself"));
  }
}
