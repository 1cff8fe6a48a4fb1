package dev.jspirv.bitcode.stream;

import static dev.jspirv.bitcode.stream.Encoding.OPERAND_WIDTH;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes blocks and records. A record's operands are added to {@link #operands()}, and one of the
 * {@code emit} methods then writes and clears them.
 */
public final class BitstreamWriter {
  /** An abbreviation that the stream has defined, with the id that it got there. */
  public static final class Layout {
    private final Abbreviation abbreviation;
    private final int id;

    private Layout(Abbreviation abbreviation, int id) {
      this.abbreviation = abbreviation;
      this.id = id;
    }
  }

  /** What to restore when a block ends, and where its length goes. */
  private record Outer(int idWidth, int nextId, BitWriter.Length length) {}

  private final BitWriter bits = new BitWriter();
  private final Operands operands = new Operands();
  private final ArrayDeque<Outer> outers = new ArrayDeque<>();
  private final Map<Integer, Integer> nextSharedIds = new HashMap<>();
  private int idWidth = Encoding.TOP_LEVEL_ID_WIDTH;
  private int nextId = Encoding.FIRST_ABBREVIATION;
  private int sharedBlockId = -1;

  public BitstreamWriter(int magic) {
    bits.fixed(Integer.toUnsignedLong(magic), Integer.SIZE);
  }

  /** Returns the operands of the next record. It is always the same object. */
  public Operands operands() {
    return operands;
  }

  /** Starts a block whose records name their abbreviation in so many bits. */
  public void enterBlock(int blockId, int innerIdWidth) {
    bits.fixed(Encoding.ENTER_BLOCK, idWidth);
    bits.vbr(blockId, Encoding.BLOCK_ID_WIDTH);
    bits.vbr(innerIdWidth, Encoding.ID_WIDTH_WIDTH);
    bits.alignToWord();
    outers.push(new Outer(idWidth, nextId, bits.reserveLength()));
    idWidth = innerIdWidth;
    nextId = nextSharedIds.getOrDefault(blockId, Encoding.FIRST_ABBREVIATION);
  }

  public void exitBlock() {
    bits.fixed(Encoding.END_BLOCK, idWidth);
    bits.alignToWord();
    Outer outer = outers.pop();
    bits.settle(outer.length());
    idWidth = outer.idWidth();
    nextId = outer.nextId();
  }

  /** Starts the block in which {@link #share} may be called. */
  public void enterBlockInfo() {
    enterBlock(Encoding.BLOCK_INFO_BLOCK, Encoding.TOP_LEVEL_ID_WIDTH);
  }

  /** Defines an abbreviation for all later blocks with an id. */
  public Layout share(int blockId, Abbreviation abbreviation) {
    if (sharedBlockId != blockId) {
      sharedBlockId = blockId;
      operands.add(blockId);
      emit(Encoding.SET_BLOCK_ID);
    }
    int id = nextSharedIds.getOrDefault(blockId, Encoding.FIRST_ABBREVIATION);
    nextSharedIds.put(blockId, id + 1);
    return define(abbreviation, id);
  }

  /** Defines an abbreviation for the current block. */
  public Layout define(Abbreviation abbreviation) {
    return define(abbreviation, nextId++);
  }

  private Layout define(Abbreviation abbreviation, int id) {
    bits.fixed(Encoding.DEFINE_ABBREVIATION, idWidth);
    bits.vbr(abbreviation.kinds.length, Encoding.FIELD_COUNT_WIDTH);
    for (int i = 0; i < abbreviation.kinds.length; i++) {
      int kind = abbreviation.kinds[i];
      if (kind == Abbreviation.LITERAL) {
        bits.fixed(1, 1);
        bits.vbr(abbreviation.data[i], Encoding.LITERAL_WIDTH);
      } else {
        bits.fixed(0, 1);
        bits.fixed(kind, Encoding.FIELD_KIND_WIDTH);
        if (kind == Abbreviation.FIXED || kind == Abbreviation.VBR) {
          bits.vbr(abbreviation.data[i], Encoding.FIELD_WIDTH_WIDTH);
        }
      }
    }
    return new Layout(abbreviation, id);
  }

  /** Writes a record without abbreviation. */
  public void emit(int code) {
    bits.fixed(Encoding.UNABBREVIATED, idWidth);
    bits.vbr(code, OPERAND_WIDTH);
    bits.vbr(operands.size, OPERAND_WIDTH);
    bits.write(Abbreviation.NONE, 0, 0, operands.values, 0, operands.size);
    operands.size = 0;
  }

  /** Writes a record in a layout, or without abbreviation if its operands do not fit that. */
  public void emit(Layout layout) {
    if (layout.abbreviation.fits(operands)) {
      emitFitting(layout);
    } else {
      emit(layout.abbreviation.code());
    }
  }

  /** Writes a record in a layout that ends with a blob, which is the bytes of these strings. */
  public void emit(Layout layout, List<String> blob) {
    long length = 0;
    for (String part : blob) {
      length += part.length();
    }
    emitFitting(layout);
    bits.vbr(length, OPERAND_WIDTH);
    bits.alignToWord();
    bits.bytes(blob);
  }

  private void emitFitting(Layout layout) {
    Abbreviation abbreviation = layout.abbreviation;
    int scalars = abbreviation.scalarCount - 1;
    bits.fixed(layout.id, idWidth);
    bits.write(abbreviation, 1, 1, operands.values, 0, scalars);
    if (abbreviation.endsWithArray) {
      bits.vbr(operands.size - scalars, OPERAND_WIDTH);
      bits.write(abbreviation, scalars + 2, 0, operands.values, scalars, operands.size);
    }
    operands.size = 0;
  }

  /** Returns the current place, which must be just after a block. */
  public int mark() {
    return bits.mark();
  }

  /** Moves the blocks written since one mark back to an earlier mark in the same block. */
  public void moveBack(int start, int place) {
    bits.moveBack(start, place);
  }

  public Bitstream finish() {
    return bits.finish();
  }
}
