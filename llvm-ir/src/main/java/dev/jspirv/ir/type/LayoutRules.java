package dev.jspirv.ir.type;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The specifications in a data layout string, over LLVM's defaults. */
final class LayoutRules {
  private static final int MAX_NUMBER = (1 << 24) - 1;

  /** What one specification says. Alignments are in bytes. */
  record Rule(int bits, int alignment, int preferred, int indexBits) {}

  private final TreeMap<Integer, Rule> integers = new TreeMap<>();
  private final Map<Integer, Rule> floats = new HashMap<>();
  private final Map<Integer, Rule> vectors = new HashMap<>();
  private final Map<Integer, Rule> pointers = new HashMap<>();
  private Rule defaultPointer = new Rule(64, 8, 8, 64);
  Rule aggregate = new Rule(0, 1, 8, 0);
  boolean bigEndian;
  int allocaAddressSpace;
  int programAddressSpace;
  int globalAddressSpace;

  LayoutRules(String text) {
    for (int bits = 8; bits <= 32; bits *= 2) {
      integers.put(bits, natural(bits));
    }
    integers.put(64, new Rule(64, 4, 8, 0));
    if (!text.isEmpty()) {
      for (String specification : split(text, '-')) {
        read(specification);
      }
    }
  }

  /** The rule of the narrowest listed integer that is wide enough, or else of the widest. */
  Rule integer(int bits) {
    Map.Entry<Integer, Rule> wider = integers.ceilingEntry(bits);
    return (wider != null ? wider : integers.lastEntry()).getValue();
  }

  Rule floating(int bits) {
    return floats.getOrDefault(bits, natural(bits));
  }

  Rule vector(long bits) {
    return vectors.getOrDefault((int) Math.min(bits, MAX_NUMBER + 1), natural(bits));
  }

  Rule pointer(int addressSpace) {
    return pointers.getOrDefault(addressSpace, defaultPointer);
  }

  private static Rule natural(long bits) {
    int bytes = (int) Math.min((bits + 7) / 8, 1 << 30);
    int alignment = bytes <= 1 ? 1 : Integer.highestOneBit(bytes - 1) * 2;
    return new Rule(0, alignment, alignment, 0);
  }

  private void read(String specification) {
    require(!specification.isEmpty(), "empty specification is not allowed");
    char letter = specification.charAt(0);
    String rest = specification.substring(1);
    switch (letter) {
      case 'e', 'E' -> {
        require(rest.isEmpty(), "malformed specification, must be just 'e' or 'E'");
        bigEndian = letter == 'E';
      }
      case 'i' -> readPrimitive(letter, split(rest, ':'), integers);
      case 'f' -> readPrimitive(letter, split(rest, ':'), floats);
      case 'v' -> readPrimitive(letter, split(rest, ':'), vectors);
      case 'a' -> readAggregate(split(rest, ':'));
      case 'p' -> readPointer(split(rest, ':'));
      case 'A' -> allocaAddressSpace = number(rest, "address space");
      case 'P' -> programAddressSpace = number(rest, "address space");
      case 'G' -> globalAddressSpace = number(rest, "address space");
      case 'S' -> alignment(rest, true);
      case 'F' -> {
        require(rest.startsWith("i") || rest.startsWith("n"), form("F<type><abi>"));
        alignment(rest.substring(1), false);
      }
      case 'm' -> require(rest.length() == 2 && rest.charAt(0) == ':', form("m:<mangling>"));
      case 'n' -> {
        for (String item : split(rest.startsWith("i:") ? rest.substring(2) : rest, ':')) {
          size(item);
        }
      }
      case 's' -> {} // The alignment of stack objects, which LLVM too accepts and ignores.
      default -> throw new IllegalArgumentException("unknown specifier '" + letter + "'");
    }
  }

  private static void readPrimitive(char letter, List<String> fields, Map<Integer, Rule> rules) {
    require(fields.size() == 2 || fields.size() == 3, form(letter + "<size>:<abi>[:<pref>]"));
    int bits = size(fields.get(0));
    Rule rule = rule(bits, fields.subList(1, fields.size()), bits);
    require(letter != 'i' || bits != 8 || rule.alignment() == 1, "i8 must be 8-bit aligned");
    rules.put(bits, rule);
  }

  private void readAggregate(List<String> fields) {
    require(fields.size() == 2 || fields.size() == 3, form("a:<abi>[:<pref>]"));
    require(fields.get(0).isEmpty() || number(fields.get(0), "size") == 0, "size must be zero");
    aggregate = rule(0, fields.subList(1, fields.size()), 0);
  }

  private void readPointer(List<String> fields) {
    require(fields.size() >= 3 && fields.size() <= 5, form("p[<n>]:<size>:<abi>[:<pref>[:<idx>]]"));
    int bits = size(fields.get(1));
    int indexBits = fields.size() == 5 ? size(fields.get(4)) : bits;
    require(indexBits <= bits, "index size cannot be larger than the pointer size");
    Rule rule = rule(bits, fields.subList(2, fields.size()), indexBits);
    int addressSpace = pointerAddressSpace(fields.get(0));
    if (addressSpace == 0) {
      defaultPointer = rule;
    } else {
      pointers.put(addressSpace, rule);
    }
  }

  /** Skips the flags before the number and the name after it, which do not affect layout. */
  private static int pointerAddressSpace(String field) {
    int start = 0;
    while (field.startsWith("u", start) || field.startsWith("e", start)) {
      start++;
    }
    int end = field.endsWith(")") && field.contains("(") ? field.indexOf('(') : field.length();
    return start == end ? 0 : number(field.substring(start, end), "address space");
  }

  private static Rule rule(int bits, List<String> alignments, int indexBits) {
    int abi = alignment(alignments.get(0), bits == 0);
    int preferred = alignments.size() > 1 ? alignment(alignments.get(1), false) : abi;
    require(preferred >= abi, "preferred alignment cannot be less than the ABI alignment");
    return new Rule(bits, abi, preferred, indexBits);
  }

  private static int alignment(String text, boolean mayBeZero) {
    int bits = number(text, "alignment");
    if (bits == 0 && mayBeZero) {
      return 1;
    }
    require(
        bits >= 8 && bits < 1 << 16 && Integer.bitCount(bits) == 1,
        "alignment must be a power of two times the byte width");
    return bits / 8;
  }

  private static int size(String text) {
    int bits = number(text, "size");
    require(bits != 0, "size must be a non-zero 24-bit integer");
    return bits;
  }

  private static int number(String text, String what) {
    boolean valid = !text.isEmpty();
    int value = 0;
    for (int i = 0; valid && i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      value = value * 10 + digit;
      valid = digit >= 0 && digit <= 9 && value <= MAX_NUMBER;
    }
    if (!valid) {
      throw new IllegalArgumentException(what + " must be a 24-bit integer");
    }
    return value;
  }

  private static String form(String expected) {
    return "malformed specification, must be of the form \"" + expected + "\"";
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  private static List<String> split(String text, char separator) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
      fields.add(text.substring(start, end));
    }
    fields.add(text.substring(start));
    return fields;
  }
}
