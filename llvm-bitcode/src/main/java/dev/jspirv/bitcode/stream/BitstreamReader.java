package dev.jspirv.bitcode.stream;

import static dev.jspirv.bitcode.stream.Encoding.OPERAND_WIDTH;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Walks the blocks and records of a bitstream. Every length is checked against the bits that remain
 * before anything is allocated for it.
 */
public final class BitstreamReader {
  /** What {@link #next} returns once it has left the current block. */
  public static final int END = -1;

  /** What {@link #next} returns at the start of a block, which must be entered or skipped. */
  public static final int BLOCK = -2;

  /** Literal fields take no bits, so without this bound reading could take quadratic time. */
  private static final int MAX_FIELDS = 256;

  /** The width of the smallest abbreviation id that can stand for a whole record. */
  private static final int MIN_RECORD_BITS = 3;

  private static final int MAX_CAPACITY = 1 << 28;

  private static final Abbreviation[] NO_ABBREVIATIONS = {};

  /** The abbreviations of a block. They are copied only when the block adds to them. */
  private static final class Scope {
    final int idWidth;
    Abbreviation[] abbreviations;
    int count;

    Scope(int idWidth, Abbreviation[] abbreviations) {
      this.idWidth = idWidth;
      this.abbreviations = abbreviations;
      this.count = abbreviations.length;
    }

    void add(Abbreviation abbreviation) {
      if (count == abbreviations.length) {
        abbreviations = Arrays.copyOf(abbreviations, count * 2 + 4);
      }
      abbreviations[count++] = abbreviation;
    }
  }

  private final byte[] bytes;
  private final int offset;
  private final BitReader bits;
  private final Operands operands = new Operands();
  private final Map<Integer, Abbreviation[]> sharedAbbreviations = new HashMap<>();
  private final ArrayDeque<Scope> outerScopes = new ArrayDeque<>();
  private Scope scope = new Scope(Encoding.TOP_LEVEL_ID_WIDTH, NO_ABBREVIATIONS);
  private long entryPosition;
  private int blockId;
  private int blockIdWidth;
  private long blockBits;
  private int blobOffset;
  private int blobLength;

  /** Starts to read a stretch of bytes that follows the stream's magic number. */
  public BitstreamReader(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.bits = new BitReader(bytes, offset, length);
  }

  /** Returns the operands of the last record. It is always the same object. */
  public Operands operands() {
    return operands;
  }

  public int blockId() {
    return blockId;
  }

  /** Returns a stretch of the last record's blob as a string. */
  public String blobString(int start, int end) {
    return new String(bytes, blobOffset + start, end - start, StandardCharsets.ISO_8859_1);
  }

  /** Returns a reader of the first bytes of the last record's blob. */
  public BitReader blobBits(int length) {
    return new BitReader(bytes, blobOffset, length);
  }

  public int blobLength() {
    return blobLength;
  }

  /** Returns where in the input the last record or block starts. */
  public int byteOffset() {
    return offset + (int) (entryPosition / Byte.SIZE);
  }

  /** Returns a bound on how many things the rest of the input can define. */
  public int capacity() {
    return capacity(bits.remaining());
  }

  /** Returns a bound on how many things the block about to be entered can define. */
  public int blockCapacity() {
    return capacity(Math.min(blockBits, bits.remaining()));
  }

  private static int capacity(long bitCount) {
    return (int) Math.min(bitCount / MIN_RECORD_BITS, MAX_CAPACITY) + 1;
  }

  /** Tells whether, outside all blocks, another block follows. Some tools pad their output. */
  public boolean hasTopLevelBlock() {
    if (bits.remaining() < Long.SIZE) {
      return false;
    }
    long position = bits.position();
    boolean found = bits.fixed(scope.idWidth) == Encoding.ENTER_BLOCK;
    bits.seek(position);
    return found;
  }

  /** Returns a place outside all blocks, for {@link #rewind}. */
  public long mark() {
    return bits.position();
  }

  public void rewind(long mark) {
    bits.seek(mark);
  }

  /** Advances, and returns {@link #END}, {@link #BLOCK} or the code of a record. */
  public int next() {
    while (true) {
      entryPosition = bits.position();
      long id = bits.fixed(scope.idWidth);
      if (id >= Encoding.FIRST_ABBREVIATION) {
        int index = Operands.below(id - Encoding.FIRST_ABBREVIATION, scope.count, "abbreviation");
        return readRecord(scope.abbreviations[index]);
      } else if (id == Encoding.UNABBREVIATED) {
        return readRecord();
      } else if (id == Encoding.END_BLOCK) {
        bits.alignToWord();
        scope = outerScopes.pop();
        return END;
      } else if (id == Encoding.DEFINE_ABBREVIATION) {
        scope.add(readAbbreviation());
      } else {
        readBlockHeader();
        if (blockId != Encoding.BLOCK_INFO_BLOCK || outerScopes.isEmpty()) {
          return BLOCK;
        }
        readBlockInfo();
      }
    }
  }

  /** Like {@link #next}, but skips any block. */
  public int nextRecord() {
    int code = next();
    while (code == BLOCK) {
      skipBlock();
      code = next();
    }
    return code;
  }

  public void enterBlock() {
    outerScopes.push(scope);
    scope = new Scope(blockIdWidth, sharedAbbreviations.getOrDefault(blockId, NO_ABBREVIATIONS));
  }

  public void skipBlock() {
    bits.skip(blockBits);
  }

  private void readBlockHeader() {
    blockId = Operands.below(bits.vbr(Encoding.BLOCK_ID_WIDTH), Integer.MAX_VALUE, "block id");
    blockIdWidth = width(bits.vbr(Encoding.ID_WIDTH_WIDTH), 2);
    bits.alignToWord();
    blockBits = bits.fixed(Integer.SIZE) * Integer.SIZE;
  }

  private static int width(long width, int least) {
    if (width < least || width > Integer.SIZE) {
      throw new MalformedBitcodeException("invalid bit width " + width);
    }
    return (int) width;
  }

  /** Reads the abbreviations that all blocks with some id start with. */
  private void readBlockInfo() {
    int target = -1;
    for (long id; (id = bits.fixed(blockIdWidth)) != Encoding.END_BLOCK; ) {
      if (id == Encoding.UNABBREVIATED) {
        if (readRecord() == Encoding.SET_BLOCK_ID) {
          target = operands.nextBelow(Integer.MAX_VALUE, "block id");
        }
        continue;
      }
      Abbreviation[] known = sharedAbbreviations.getOrDefault(target, NO_ABBREVIATIONS);
      if (id != Encoding.DEFINE_ABBREVIATION || target < 0 || known.length == MAX_FIELDS) {
        throw new MalformedBitcodeException("invalid entry in the block of abbreviations");
      }
      Abbreviation[] more = Arrays.copyOf(known, known.length + 1);
      more[known.length] = readAbbreviation();
      sharedAbbreviations.put(target, more);
    }
    bits.alignToWord();
  }

  private Abbreviation readAbbreviation() {
    int count = Operands.below(bits.vbr(Encoding.FIELD_COUNT_WIDTH), MAX_FIELDS, "field count");
    int[] kinds = new int[count];
    long[] data = new long[count];
    for (int i = 0; i < count; i++) {
      if (bits.fixed(1) != 0) {
        data[i] = bits.vbr(Encoding.LITERAL_WIDTH);
        continue;
      }
      int kind = (int) bits.fixed(Encoding.FIELD_KIND_WIDTH);
      if (kind == Abbreviation.FIXED || kind == Abbreviation.VBR) {
        long width = bits.vbr(Encoding.FIELD_WIDTH_WIDTH);
        if (width == 0) {
          continue; // A field of no bits is the literal 0.
        }
        data[i] = width(width, kind == Abbreviation.VBR ? 2 : 1);
      } else if (kind == Abbreviation.CHAR6) {
        data[i] = Encoding.CHAR6_WIDTH;
      } else if (kind == Abbreviation.LITERAL || kind > Abbreviation.BLOB) {
        throw new MalformedBitcodeException("invalid field encoding " + kind);
      }
      kinds[i] = kind;
    }
    return checked(new Abbreviation(kinds, data));
  }

  private static Abbreviation checked(Abbreviation abbreviation) {
    int[] kinds = abbreviation.kinds;
    int tail = kinds.length - abbreviation.scalarCount;
    boolean valid = abbreviation.scalarCount > 0;
    if (abbreviation.endsWithArray) {
      int element = kinds[kinds.length - 1];
      valid &= tail == 2;
      valid &= element != Abbreviation.LITERAL && element != Abbreviation.ARRAY;
      valid &= element != Abbreviation.BLOB;
    } else {
      valid &= tail <= 1;
    }
    if (!valid) {
      throw new MalformedBitcodeException("invalid abbreviation");
    }
    return abbreviation;
  }

  private int readRecord() {
    long code = bits.vbr(OPERAND_WIDTH);
    int count = length(OPERAND_WIDTH);
    bits.read(Abbreviation.NONE, 0, 0, startRecord(count), 0, count);
    return Operands.below(code, Integer.MAX_VALUE, "record code");
  }

  private int readRecord(Abbreviation abbreviation) {
    long code = abbreviation.data[0];
    if (abbreviation.kinds[0] != Abbreviation.LITERAL) {
      bits.read(abbreviation, 0, 1, startRecord(1), 0, 1);
      code = operands.next();
    }
    int count = abbreviation.scalarCount - 1;
    bits.read(abbreviation, 1, 1, startRecord(count), 0, count);
    if (abbreviation.endsWithArray) {
      int element = count + 2;
      int end = count + length((int) abbreviation.data[element]);
      bits.read(abbreviation, element, 0, startRecord(end), count, end);
    } else if (abbreviation.endsWithBlob) {
      readBlob();
    }
    return Operands.below(code, Integer.MAX_VALUE, "record code");
  }

  private long[] startRecord(int count) {
    operands.reserve(count);
    operands.size = count;
    operands.position = 0;
    blobLength = 0;
    return operands.values;
  }

  private void readBlob() {
    blobLength = length(Byte.SIZE);
    bits.alignToWord();
    blobOffset = offset + (int) (bits.position() / Byte.SIZE);
    bits.skip((long) blobLength * Byte.SIZE);
    bits.alignToWord();
  }

  /** Reads how many elements follow, each of which has at least so many bits. */
  private int length(int elementWidth) {
    long length = bits.vbr(OPERAND_WIDTH);
    if (length >>> 30 != 0 || length * elementWidth > bits.remaining()) {
      throw BitReader.truncated();
    }
    return (int) length;
  }
}
