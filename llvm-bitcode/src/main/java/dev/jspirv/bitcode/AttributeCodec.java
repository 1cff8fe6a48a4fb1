package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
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
    long named = (1 << OLD_DEFAULT_MEMORY_SHIFT) - 1;
    int otherAccess = (int) (value >>> OLD_DEFAULT_MEMORY_SHIFT) & MemoryEffects.READ_WRITE;
    return (value & named) | (MemoryEffects.everywhere(otherAccess) & ~named);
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
