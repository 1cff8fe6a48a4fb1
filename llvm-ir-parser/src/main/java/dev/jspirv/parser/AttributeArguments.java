package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.List;

/** Makes the attributes that have arguments. A keyword gives the kind. */
final class AttributeArguments {
  private static final long NO_COUNT_ARGUMENT = 0xFFFF_FFFFL;

  private final Source source;

  AttributeArguments(Source source) {
    this.source = source;
  }

  private static AttributeKind kind(long keyword) {
    return (AttributeKind) Keywords.meaning(keyword);
  }

  Attribute typed(long keyword, Type type) {
    return Attribute.of(kind(keyword), type);
  }

  Attribute alignment(long keyword, long bytes) {
    return Attribute.of(kind(keyword), source.alignment(bytes));
  }

  Attribute size(long keyword, long bytes) {
    if (source.unsigned(bytes) == 0) {
      throw source.error(bytes, "dereferenceable bytes must be non-zero");
    }
    return Attribute.of(kind(keyword), source.unsigned(bytes));
  }

  /** {@code allocsize} or {@code vscale_range}, whose second number may be left out. */
  Attribute pair(long keyword, long first, long second) {
    long high = Integer.toUnsignedLong(source.unsigned32(first));
    long absent = kind(keyword) == AttributeKind.ALLOC_SIZE ? NO_COUNT_ARGUMENT : high;
    long low = second == Token.NONE ? absent : Integer.toUnsignedLong(source.unsigned32(second));
    return Attribute.of(kind(keyword), high << 32 | low);
  }

  Attribute unwindTable(long word) {
    return Attribute.of(
        AttributeKind.UW_TABLE,
        word == Token.NONE
            ? Vocabulary.UNWIND_TABLES.number("async")
            : source.number(word, Vocabulary.UNWIND_TABLES, "unwind table kind"));
  }

  Attribute allocationKind(long string) {
    String list = source.string(string) + ",";
    int mask = 0;
    for (int from = 0; from < list.length(); from = list.indexOf(',', from) + 1) {
      String word = list.substring(from, list.indexOf(',', from));
      int bit = Vocabulary.ALLOCATION_KINDS.number(word);
      if (bit == Vocabulary.UNKNOWN) {
        throw source.error(string, "unknown allockind " + word);
      }
      mask |= bit;
    }
    return Attribute.of(AttributeKind.ALLOC_KIND, mask);
  }

  Attribute range(Type type, long lower, long upper) {
    if (!type.isInteger()) {
      throw source.error(lower, "the range must have integer type!");
    }
    Attribute range = Attribute.range(type.bits(), bound(type, lower), bound(type, upper));
    List<BigInteger> bounds = range.bounds();
    if (bounds.get(0).equals(bounds.get(1)) && bounds.get(0).signum() != 0) {
      throw source.error(lower, "the range represent the empty set but limits aren't 0!");
    }
    return range;
  }

  private BigInteger bound(Type type, long token) {
    BigInteger bound = source.big(token);
    if (bound.bitLength() > type.bits()) {
      throw source.error(token, "integer is too large for the bit width of specified type");
    }
    return bound;
  }

  Attribute initializes(List<BigInteger> bounds, int offset) {
    for (int i = 0; i < bounds.size(); i++) {
      if (bounds.get(i).bitLength() >= Long.SIZE
          || (i > 0 && bounds.get(i - 1).compareTo(bounds.get(i)) >= 0)) {
        throw new IrException("Invalid (unordered or overlapping) range list", offset);
      }
    }
    return Attribute.initializes(bounds);
  }

  long floatClassMask(long integer) {
    if (source.unsigned(integer, Vocabulary.FLOAT_CLASSES.number("all")) == 0) {
      throw source.error(integer, "invalid mask value for 'nofpclass'");
    }
    return source.unsigned(integer);
  }

  long floatClass(long word) {
    return source.number(word, Vocabulary.FLOAT_CLASSES, "nofpclass test mask");
  }

  /** Adds one part of {@code memory(...)}, which is the default if it names no location. */
  long memoryEffect(long earlier, long location, long word) {
    int access =
        source.number(
            word, Vocabulary.MEMORY_ACCESSES, "access kind (none, read, write, readwrite)");
    if (location == Token.NONE) {
      return MemoryEffects.everywhere(access);
    }
    for (MemoryEffects.Location candidate : MemoryEffects.Location.values()) {
      if (candidate.keyword().equals(source.text(location))) {
        return MemoryEffects.with(earlier, candidate, access);
      }
    }
    // A location of a newer LLVM is part of what this one calls other memory.
    return earlier | MemoryEffects.only(MemoryEffects.Location.OTHER, access);
  }
}
