package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.type.IntegerType;
import dev.jspirv.ir.upgrade.AttributeCollector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The operands of one attribute in a group's record, in both directions. */
final class AttributeCodec {
  // The first operand of an attribute says what follows.
  private static final int FLAG = 0;
  private static final int INTEGER = 1;
  private static final int KEY = 3;
  private static final int KEY_AND_VALUE = 4;
  private static final int NO_TYPE = 5;
  private static final int TYPE = 6;
  private static final int RANGE = 7;
  private static final int RANGE_LIST = 8;

  /** Set in {@code memory} since LLVM 21, which added a location before the default one. */
  private static final long MEMORY_VERSION_1 = 1L << 56;

  private static final int OLD_DEFAULT_MEMORY_SHIFT = 4;
  private static final long OLD_NAMED_LOCATIONS = 0xf;
  private static final long LOCATIONS_OF_LLVM_21 = 0xff;
  private static final int ASYNCHRONOUS_UNWIND_TABLE = 2;

  private AttributeCodec() {}

  /** Takes one attribute. One that LLVM 22 does not know is skipped with a warning. */
  static void read(Operands in, TypeReader types, IrModule module, AttributeCollector set) {
    int form = in.nextBelow(RANGE_LIST + 1, "form of attribute");
    if (form == KEY || form == KEY_AND_VALUE) {
      String key = in.nextTerminatedString();
      set.add(Attribute.of(key, form == KEY ? "" : in.nextTerminatedString()));
      return;
    }
    long code = in.next();
    AttributeKind kind = AttributeKind.forCode(code);
    // Later versions can limit dead_on_return to some bytes, which makes it another attribute.
    if (kind != null && (kind != AttributeKind.DEAD_ON_RETURN || form == FLAG)) {
      set.add(readPayload(in, form, kind, types));
      return;
    }
    AttributeCollector.Retired retired = AttributeCollector.Retired.forCode(code);
    if (retired != null) {
      set.add(retired);
    } else {
      ReadContext.warnOfNewer(module, "the attribute with code " + code);
    }
    switch (form) {
      case INTEGER, TYPE -> in.skip(1);
      case RANGE -> readRanges(in, 1);
      case RANGE_LIST -> readRanges(in, in.next());
      default -> {}
    }
  }

  private static Attribute readPayload(
      Operands in, int form, AttributeKind kind, TypeReader types) {
    if (kind == AttributeKind.UW_TABLE && form == FLAG) {
      return Attribute.of(kind, ASYNCHRONOUS_UNWIND_TABLE);
    }
    if (form != formOf(kind)) {
      throw new MalformedBitcodeException(
          "attribute " + kind.keyword() + (form == NO_TYPE ? " has no type" : " is malformed"));
    }
    return switch (form) {
      case INTEGER -> Attribute.of(kind, readInteger(kind, in.next()));
      case TYPE -> Attribute.of(kind, types.next());
      case RANGE -> {
        int width = (int) in.peek();
        List<BigInteger> bounds = readRanges(in, 1);
        yield Attribute.range(width, bounds.get(0), bounds.get(1));
      }
      case RANGE_LIST -> Attribute.initializes(readRanges(in, in.next()));
      default -> Attribute.of(kind);
    };
  }

  private static long readInteger(AttributeKind kind, long value) {
    boolean isAlignment = kind == AttributeKind.ALIGN || kind == AttributeKind.ALIGN_STACK;
    if (isAlignment && (Long.bitCount(value) != 1 || value >>> Integer.SIZE > 1)) {
      throw new MalformedBitcodeException("invalid alignment " + Long.toUnsignedString(value));
    }
    if (kind != AttributeKind.MEMORY) {
      return value;
    }
    if (value >= MEMORY_VERSION_1) {
      return value & MemoryEffects.everywhere(MemoryEffects.READ_WRITE);
    }
    int otherAccess = (int) (value >>> OLD_DEFAULT_MEMORY_SHIFT) & MemoryEffects.READ_WRITE;
    return (value & OLD_NAMED_LOCATIONS)
        | (MemoryEffects.everywhere(otherAccess) & ~OLD_NAMED_LOCATIONS);
  }

  /** Takes a width and then the bounds of so many ranges. */
  static List<BigInteger> readRanges(Operands in, long count) {
    int width = Operands.below(in.next() - 1, IntegerType.MAX_BITS, "width of a range") + 1;
    List<BigInteger> bounds = new ArrayList<>();
    for (long left = count; left != 0; left--) {
      if (width <= Long.SIZE) {
        bounds.add(BigInteger.valueOf(in.nextSigned()));
        bounds.add(BigInteger.valueOf(in.nextSigned()));
      } else {
        long wordCounts = in.next();
        bounds.add(in.nextWide(wordCounts & 0xffff_ffffL, width));
        bounds.add(in.nextWide(wordCounts >>> Integer.SIZE, width));
      }
    }
    return bounds;
  }

  /** Adds one attribute, as a version of LLVM encodes it. */
  static void write(Attribute attribute, Operands out, TypeWriter types, int llvmVersion) {
    AttributeKind kind = attribute.kind();
    if (attribute.isString()) {
      if (attribute.key().indexOf(0) >= 0 || attribute.value().indexOf(0) >= 0) {
        throw new IrException(
            "bitcode cannot hold the NUL in the attribute \"" + attribute.key() + "\"");
      }
      out.add(attribute.value().isEmpty() ? KEY : KEY_AND_VALUE).add(attribute.key()).add(0);
      if (!attribute.value().isEmpty()) {
        out.add(attribute.value()).add(0);
      }
      return;
    }
    if (llvmVersion < 21 && attribute.equals(Captures.NOTHING)) {
      out.add(FLAG).add(AttributeCollector.Retired.NO_CAPTURE.code());
      return;
    }
    out.add(formOf(kind)).add(kind.code());
    switch (kind.shape()) {
      case INTEGER -> {
        long value = attribute.integer();
        out.add(kind == AttributeKind.MEMORY ? encodeMemory(value, llvmVersion) : value);
      }
      case TYPE -> out.add(types.id(attribute.type()));
      case RANGE -> writeRanges(attribute.bitWidth(), attribute.bounds(), out);
      case RANGE_LIST ->
          writeRanges(
              attribute.bitWidth(), attribute.bounds(), out.add(attribute.bounds().size() / 2));
      default -> {}
    }
  }

  private static long encodeMemory(long effects, int llvmVersion) {
    if (llvmVersion >= 22) {
      return effects | MEMORY_VERSION_1;
    }
    long other = MemoryEffects.access(effects, MemoryEffects.Location.OTHER);
    return llvmVersion == 21
        ? (effects & LOCATIONS_OF_LLVM_21) | MEMORY_VERSION_1
        : (effects & OLD_NAMED_LOCATIONS) | other << OLD_DEFAULT_MEMORY_SHIFT;
  }

  static void writeRanges(int width, List<BigInteger> bounds, Operands out) {
    out.add(width);
    for (int i = 0; i < bounds.size(); i += 2) {
      BigInteger lower = bounds.get(i);
      BigInteger upper = bounds.get(i + 1);
      if (width <= Long.SIZE) {
        out.addSigned(lower.longValue()).addSigned(upper.longValue());
      } else {
        long upperWords = Operands.wordCount(upper, width);
        out.add(upperWords << Integer.SIZE | Operands.wordCount(lower, width));
        out.addWide(lower, width).addWide(upper, width);
      }
    }
  }

  private static int formOf(AttributeKind kind) {
    return switch (kind.shape()) {
      case FLAG -> FLAG;
      case INTEGER -> INTEGER;
      case TYPE -> TYPE;
      case RANGE -> RANGE;
      case RANGE_LIST -> RANGE_LIST;
      case STRING -> KEY;
    };
  }
}
