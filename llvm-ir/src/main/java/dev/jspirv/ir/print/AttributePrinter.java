package dev.jspirv.ir.print;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes attributes. */
final class AttributePrinter {
  // The first LLVMs that have captures(...) and errnomem, and the memory of targets.
  private static final int CAPTURES_VERSION = 21;
  private static final int TARGET_MEMORY_VERSION = 22;

  private static final long LOW_HALF = 0xFFFF_FFFFL;

  private final Text out;
  private final TypePrinter types;
  private final int llvmVersion;
  private final Map<AttributeSet, byte[]> spellings = new HashMap<>();

  AttributePrinter(Text out, TypePrinter types, int llvmVersion) {
    this.out = out;
    this.types = types;
    this.llvmVersion = llvmVersion;
  }

  /** Writes the attributes of a parameter or result, each after a space. */
  void inline(AttributeSet set) {
    if (set.isEmpty()) {
      return;
    }
    byte[] spelling = spellings.get(set);
    if (spelling != null) {
      out.add(spelling);
      return;
    }
    int start = out.length();
    for (Attribute attribute : set) {
      attribute(attribute, false);
    }
    spellings.put(set, out.copyFrom(start));
  }

  void group(int number, AttributeSet set) {
    out.add("attributes #").number(number).add(" = {");
    for (Attribute attribute : set) {
      attribute(attribute, true);
    }
    out.add(" }\n");
  }

  /** Writes the comment above a function, which lists its attributes but for the strings. */
  void comment(AttributeSet set) {
    if (!set.isEmpty() && !set.at(0).isString()) {
      out.add("; Function Attrs:");
      for (int i = 0; i < set.size() && !set.at(i).isString(); i++) {
        attribute(set.at(i), false);
      }
      out.add('\n');
    }
  }

  private void attribute(Attribute attribute, boolean inGroup) {
    AttributeKind kind = attribute.kind();
    if (kind == AttributeKind.CAPTURES && llvmVersion < CAPTURES_VERSION) {
      out.add(attribute.integer() == Captures.NONE ? " nocapture" : "");
      return;
    }
    out.add(' ').add(kind.keyword());
    switch (kind.shape()) {
      case FLAG -> {}
      case STRING -> {
        out.quoted(attribute.key());
        if (!attribute.value().isEmpty()) {
          out.add('=').quoted(attribute.value());
        }
      }
      case TYPE -> {
        out.add('(');
        types.type(attribute.type()).add(')');
      }
      case RANGE -> bounds("(i" + attribute.bitWidth() + " ", attribute.bounds(), ")");
      case RANGE_LIST -> bounds("((", attribute.bounds(), "))");
      case INTEGER -> integer(kind, attribute.integer(), inGroup);
    }
  }

  private void bounds(String open, List<BigInteger> bounds, String close) {
    for (int i = 0; i < bounds.size(); i++) {
      out.add(i == 0 ? open : i % 2 == 0 ? "), (" : ", ").add(bounds.get(i).toString());
    }
    out.add(close);
  }

  private void integer(AttributeKind kind, long number, boolean inGroup) {
    if (kind == AttributeKind.ALIGN || (kind == AttributeKind.ALIGN_STACK && inGroup)) {
      out.add(inGroup ? '=' : ' ').number(number);
    } else if (kind != AttributeKind.UW_TABLE || "sync".equals(unwindTable(number))) {
      out.add('(');
      arguments(kind, number);
      out.add(')');
    }
  }

  private static @Nullable String unwindTable(long number) {
    return Vocabulary.UNWIND_TABLES.word(number);
  }

  private void arguments(AttributeKind kind, long number) {
    switch (kind) {
      case UW_TABLE -> out.add(requireNonNull(unwindTable(number)));
      case ALLOC_SIZE, VSCALE_RANGE -> {
        out.number(number >>> 32);
        if (kind == AttributeKind.VSCALE_RANGE || (number & LOW_HALF) != LOW_HALF) {
          out.add(',').number(number & LOW_HALF);
        }
      }
      case ALLOC_KIND -> {
        out.add('"');
        Vocabulary.ALLOCATION_KINDS.write(number, "", ",", out);
        out.add('"');
      }
      case NO_FP_CLASS -> Vocabulary.FLOAT_CLASSES.write(number, "", " ", out);
      case MEMORY -> memory(number);
      case CAPTURES -> captures(Captures.other(number), Captures.returned(number));
      default -> out.unsigned(number);
    }
  }

  private void memory(long effects) {
    int usual = MemoryEffects.access(effects, MemoryEffects.Location.OTHER);
    int count = 0;
    if (usual != MemoryEffects.NONE || MemoryEffects.access(effects) == usual) {
      out.separate(count++).add(access(usual));
    }
    for (MemoryEffects.Location location : MemoryEffects.Location.values()) {
      int access = MemoryEffects.access(effects, location);
      if (access != usual && exists(location)) {
        out.separate(count++).add(location.keyword()).add(": ").add(access(access));
      }
    }
  }

  private boolean exists(MemoryEffects.Location location) {
    return switch (location) {
      case ERRNO -> llvmVersion >= CAPTURES_VERSION;
      case TARGET_0, TARGET_1 -> llvmVersion >= TARGET_MEMORY_VERSION;
      default -> true;
    };
  }

  private static String access(int access) {
    return requireNonNull(Vocabulary.MEMORY_ACCESSES.word(access));
  }

  private void captures(int other, int returned) {
    if (other != Captures.NONE || other == returned) {
      components(other);
    }
    if (other != returned) {
      out.add(other == Captures.NONE ? "ret: " : ", ret: ");
      components(returned);
    }
  }

  private void components(int components) {
    out.add(components == Captures.NONE ? "none" : "");
    Vocabulary.CAPTURES.write(components, "", ", ", out);
  }
}
