package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.upgrade.Upgrader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Reads the bitcode of LLVM 13 and later into a module of LLVM 22's dialect. */
public final class BitcodeReader {
  private static final int WRAPPER_MAGIC = 0x0b17c0de;
  private static final int WRAPPER_OFFSET = 8;
  private static final int WRAPPER_LENGTH = 12;
  private static final int WRAPPER_SIZE = 20;

  private final BitstreamReader in;
  private @Nullable String producer;
  private @Nullable ModuleReader moduleReader;

  private BitcodeReader(BitstreamReader in) {
    this.in = in;
  }

  /** Tells whether a file starts as bitcode does, bare or in a wrapper. */
  public static boolean isBitcode(byte[] bytes) {
    return bytes.length >= Integer.BYTES
        && (word(bytes, 0) == ModuleCode.MAGIC || word(bytes, 0) == WRAPPER_MAGIC);
  }

  /**
   * Reads a module. What a newer LLVM added and can safely be left out is listed in {@link
   * IrModule#warnings()}.
   *
   * @throws IrException if the bytes are not a module that can be read
   */
  public static IrModule read(byte[] bytes) {
    ReadContext read = new BitcodeReader(unwrap(bytes)).readLocatingErrors();
    Upgrader.upgrade(read.module, read.calls);
    return read.module;
  }

  private static BitstreamReader unwrap(byte[] bytes) {
    int offset = 0;
    int length = bytes.length;
    if (length >= WRAPPER_SIZE && word(bytes, 0) == WRAPPER_MAGIC) {
      offset = word(bytes, WRAPPER_OFFSET);
      length = word(bytes, WRAPPER_LENGTH);
      if (offset < 0 || length < 0 || length > bytes.length - offset) {
        throw new IrException("invalid bitcode: its wrapper points past the end of the file");
      }
    }
    if (length < Integer.BYTES || word(bytes, offset) != ModuleCode.MAGIC) {
      throw new IrException("invalid bitcode: the magic number is missing");
    }
    return new BitstreamReader(bytes, offset + Integer.BYTES, length - Integer.BYTES);
  }

  private static int word(byte[] bytes, int offset) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
  }

  private ReadContext readLocatingErrors() {
    try {
      return readFile();
    } catch (MalformedBitcodeException e) {
      throw new IrException(
          "invalid bitcode at byte "
              + in.byteOffset()
              + (moduleReader == null ? "" : moduleReader.place())
              + ": "
              + e.getMessage()
              + (producer == null ? "" : " (written by " + producer + ", read as LLVM 22)"));
    }
  }

  /** The names of a module's globals follow it, so the module is skipped and then revisited. */
  private ReadContext readFile() {
    long moduleStart = -1;
    String names = null;
    while (in.hasTopLevelBlock()) {
      long start = in.mark();
      in.next();
      if (in.blockId() == BlockId.IDENTIFICATION) {
        readIdentification();
      } else if (in.blockId() == BlockId.STRING_TABLE && moduleStart >= 0 && names == null) {
        names = readStringTable();
      } else if (in.blockId() == BlockId.MODULE) {
        if (moduleStart >= 0) {
          throw new MalformedBitcodeException("the file holds more than one module");
        }
        moduleStart = start;
        in.skipBlock();
      } else {
        in.skipBlock();
      }
    }
    if (moduleStart < 0) {
      throw new MalformedBitcodeException("the file holds no module");
    }
    in.rewind(moduleStart);
    in.next();
    moduleReader = new ModuleReader(in, names == null ? "" : names);
    return moduleReader.read();
  }

  private void readIdentification() {
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code == ModuleCode.PRODUCER) {
        producer = in.operands().restAsString();
      } else if (code == ModuleCode.EPOCH) {
        in.operands().nextBelow(1, "epoch");
      }
    }
  }

  private String readStringTable() {
    String table = "";
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code == ModuleCode.STRING_TABLE) {
        table = in.blobString(0, in.blobLength());
      }
    }
    return table;
  }
}
