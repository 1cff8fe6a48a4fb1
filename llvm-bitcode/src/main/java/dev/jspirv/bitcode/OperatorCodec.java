package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The numbers of operators and of their flags, in both directions. */
@SuppressWarnings("EnumOrdinal") // The reverse tables are indexed by opcode.
final class OperatorCodec {
  private static final Opcode[] INTEGER_BINARIES = {
    Opcode.ADD,
    Opcode.SUB,
    Opcode.MUL,
    Opcode.UDIV,
    Opcode.SDIV,
    Opcode.UREM,
    Opcode.SREM,
    Opcode.SHL,
    Opcode.LSHR,
    Opcode.ASHR,
    Opcode.AND,
    Opcode.OR,
    Opcode.XOR
  };
  private static final @Nullable Opcode[] FLOAT_BINARIES = {
    Opcode.FADD, Opcode.FSUB, Opcode.FMUL, null, Opcode.FDIV, null, Opcode.FREM
  };
  private static final Opcode[] CASTS = {
    Opcode.TRUNC,
    Opcode.ZEXT,
    Opcode.SEXT,
    Opcode.FP_TO_UI,
    Opcode.FP_TO_SI,
    Opcode.UI_TO_FP,
    Opcode.SI_TO_FP,
    Opcode.FP_TRUNC,
    Opcode.FP_EXT,
    Opcode.PTR_TO_INT,
    Opcode.INT_TO_PTR,
    Opcode.BITCAST,
    Opcode.ADDR_SPACE_CAST,
    Opcode.PTR_TO_ADDR
  };

  // The flags of each family of operators, from the lowest bit up.
  private static final int[] WRAP_FLAGS = {Flags.NO_UNSIGNED_WRAP, Flags.NO_SIGNED_WRAP};
  private static final int[] EXACT_FLAGS = {Flags.EXACT};
  private static final int[] OR_FLAGS = {Flags.DISJOINT};
  private static final int[] EXTENSION_FLAGS = {Flags.NON_NEGATIVE};
  private static final int[] COMPARE_FLAGS = {Flags.SAME_SIGN};
  private static final int[] GEP_FLAGS = {
    Flags.IN_BOUNDS, Flags.NO_UNSIGNED_SIGNED_WRAP, Flags.NO_UNSIGNED_WRAP
  };
  private static final int[] NO_FLAGS = {};

  /** The bit that stood for all fast-math flags before LLVM 6. */
  private static final int UNSAFE_ALGEBRA = 1;

  private static final int[] CODES = new int[Opcode.values().length];
  private static final @Nullable Predicate[] PREDICATES = new Predicate[Predicate.SLE.code() + 1];

  static {
    number(INTEGER_BINARIES);
    number(FLOAT_BINARIES);
    number(CASTS);
    for (Predicate predicate : Predicate.values()) {
      PREDICATES[predicate.code()] = predicate;
    }
  }

  private OperatorCodec() {}

  private static void number(@Nullable Opcode[] opcodes) {
    for (int code = 0; code < opcodes.length; code++) {
      Opcode opcode = opcodes[code];
      if (opcode != null) {
        CODES[opcode.ordinal()] = code;
      }
    }
  }

  /** Returns the number of a binary operator or a cast. */
  static int code(Opcode opcode) {
    return CODES[opcode.ordinal()];
  }

  static Opcode binary(long code, Type type) {
    return lookUp(
        type.scalar().isFloatingPoint() ? FLOAT_BINARIES : INTEGER_BINARIES, code, "operator");
  }

  static Opcode unary(long code) {
    Operands.below(code, 1, "operator");
    return Opcode.FNEG;
  }

  static Opcode cast(long code) {
    return lookUp(CASTS, code, "cast");
  }

  static Predicate predicate(long code) {
    return lookUp(PREDICATES, code, "predicate");
  }

  /** Returns the entry of a table that a number from the input selects. */
  static <T> T lookUp(@Nullable T[] table, long code, String what) {
    T entry = table[Operands.below(code, table.length, what)];
    if (entry == null) {
      throw new MalformedBitcodeException("invalid " + what + " " + code);
    }
    return entry;
  }

  static int decodeFlags(Opcode opcode, long bits) {
    if (bits == 0) {
      return 0;
    }
    if (hasFastMath(opcode)) {
      return (bits & UNSAFE_ALGEBRA) != 0 ? Flags.FAST : (int) bits & Flags.FAST;
    }
    int[] family = flagsOf(opcode);
    int flags = 0;
    for (int bit = 0; bit < family.length; bit++) {
      flags |= (bits >>> bit & 1) != 0 ? family[bit] : 0;
    }
    return (flags & Flags.IN_BOUNDS) != 0 ? flags & ~Flags.NO_UNSIGNED_SIGNED_WRAP : flags;
  }

  static int encodeFlags(Opcode opcode, int flags) {
    if (flags == 0 || hasFastMath(opcode)) {
      return flags & Flags.FAST;
    }
    int[] family = flagsOf(opcode);
    int bits = 0;
    for (int bit = 0; bit < family.length; bit++) {
      bits |= (flags & family[bit]) != 0 ? 1 << bit : 0;
    }
    return bits;
  }

  private static boolean hasFastMath(Opcode opcode) {
    return switch (opcode) {
      case FNEG, FADD, FSUB, FMUL, FDIV, FREM, FCMP, FP_TRUNC, FP_EXT, PHI, SELECT, CALL -> true;
      default -> false;
    };
  }

  private static int[] flagsOf(Opcode opcode) {
    return switch (opcode) {
      case ADD, SUB, MUL, SHL, TRUNC -> WRAP_FLAGS;
      case UDIV, SDIV, LSHR, ASHR -> EXACT_FLAGS;
      case OR -> OR_FLAGS;
      case ZEXT, UI_TO_FP -> EXTENSION_FLAGS;
      case ICMP -> COMPARE_FLAGS;
      case GET_ELEMENT_PTR -> GEP_FLAGS;
      default -> NO_FLAGS;
    };
  }
}
