package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The physical layout of a module: bytes, header and instruction framing. */
public final class SpirvBinary {
  public static final int MAGIC = 0x07230203;

  /** Offsets of the header's words. */
  public static final int VERSION = 1;

  public static final int GENERATOR = 2;
  public static final int BOUND = 3;
  public static final int SCHEMA = 4;
  public static final int HEADER_WORDS = 5;

  /** The most words of one instruction, its first word included. */
  public static final int MAX_WORD_COUNT = 0xffff;

  /** An id bound may exceed the module's number of words by this, the specification's limit. */
  private static final int MAX_UNUSED_IDS = 4_194_303;

  private SpirvBinary() {}

  /** Whether the bytes start with the magic number, in either byte order. */
  public static boolean isBinary(byte[] bytes) {
    return byteOrder(bytes) != null;
  }

  /** Decodes a module of either byte order. */
  public static int[] toWords(byte[] bytes) {
    ByteOrder order = byteOrder(bytes);
    if (order == null) {
      throw badMagic();
    }
    if (bytes.length % 4 != 0) {
      throw SpirvException.invalidModule(bytes.length / 4, "the file ends inside a word");
    }
    int[] words = new int[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(order).asIntBuffer().get(words);
    return words;
  }

  /** Encodes a module, little-endian. */
  public static byte[] toBytes(int[] words) {
    byte[] bytes = new byte[Math.multiplyExact(words.length, 4)];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(words);
    return bytes;
  }

  /** Checks a module's header and returns its version. */
  public static Version checkHeader(int[] words) {
    if (words.length == 0 || words[0] != MAGIC) {
      throw badMagic();
    }
    if (words.length < HEADER_WORDS) {
      throw SpirvException.invalidModule(words.length, "the file ends inside the header");
    }
    Version version = Version.fromWord(words[VERSION]);
    if (version == null) {
      throw SpirvException.invalidModule(
          VERSION,
          "unsupported SPIR-V version number 'unknown ("
              + Integer.toUnsignedString(words[VERSION])
              + ")'. Range of supported/known SPIR-V versions is "
              + describe(Version.V1_0)
              + " - "
              + describe(Version.LATEST));
    }
    int maxBound = maxBound(words.length);
    if (Integer.toUnsignedLong(words[BOUND]) > maxBound) {
      String bound = Integer.toUnsignedString(words[BOUND]);
      throw SpirvException.invalidModule(
          BOUND, "the id bound " + bound + " is above the limit of " + maxBound);
    }
    if (words[SCHEMA] != 0) {
      throw SpirvException.invalidModule(SCHEMA, "unsupported instruction schema");
    }
    return version;
  }

  /** The highest id bound that a module of this size may have. It limits arrays by id. */
  public static int maxBound(int wordCount) {
    return MAX_UNUSED_IDS + wordCount;
  }

  /** Refuses a module whose version is above the one that the user allows. */
  public static void checkVersion(Version version, Version maximum) {
    if (!maximum.isAtLeast(version)) {
      throw SpirvException.invalidModule(
          VERSION,
          "incorrect SPIR-V version number "
              + describe(version)
              + " - it conflicts with maximum allowed version which is set to "
              + describe(maximum));
    }
  }

  /** Returns the offset after the instruction at {@code offset}, which must fit the module. */
  public static int end(int[] words, int offset) {
    int count = words[offset] >>> 16;
    if (count == 0) {
      throw SpirvException.invalidModule(offset, "an instruction has a word count of 0");
    }
    if (count > words.length - offset) {
      throw SpirvException.invalidModule(offset, "the file ends inside an instruction");
    }
    return offset + count;
  }

  /** Returns the opcode of the instruction at {@code offset}, which must be known. */
  public static Op op(int[] words, int offset) {
    Op op = Op.byValue(words[offset] & 0xffff);
    if (op == null) {
      throw unknownOpcode(words, offset);
    }
    return op;
  }

  private static SpirvException unknownOpcode(int[] words, int offset) {
    int opcode = words[offset] & 0xffff;
    return SpirvException.atWord(offset, "UnimplementedOpCode: Unimplemented opcode " + opcode);
  }

  public static int firstWord(Op op, int wordCount) {
    return wordCount << 16 | op.value();
  }

  /** The instruction that carries on an overlong {@code op}, if there is one. */
  public static @Nullable Op continuation(Op op) {
    if (op == Op.TypeStruct) {
      return Op.TypeStructContinuedINTEL;
    } else if (op == Op.ConstantComposite) {
      return Op.ConstantCompositeContinuedINTEL;
    } else if (op == Op.SpecConstantComposite) {
      return Op.SpecConstantCompositeContinuedINTEL;
    }
    return op == Op.CompositeConstruct ? Op.CompositeConstructContinuedINTEL : null;
  }

  /** The byte order that the magic number shows, or null if the bytes do not start with it. */
  public static @Nullable ByteOrder byteOrder(byte[] bytes) {
    int first = bytes.length < 4 ? 0 : ByteBuffer.wrap(bytes).getInt();
    if (first == MAGIC) {
      return ByteOrder.BIG_ENDIAN;
    }
    return first == Integer.reverseBytes(MAGIC) ? ByteOrder.LITTLE_ENDIAN : null;
  }

  private static SpirvException badMagic() {
    return SpirvException.invalidModule(
        0,
        "invalid magic number; the file does not start as SPIR-V does, in binary, text or assembly");
  }

  private static String describe(Version version) {
    return version + " (" + version.word() + ")";
  }
}
