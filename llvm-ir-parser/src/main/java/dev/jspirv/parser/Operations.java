package dev.jspirv.parser;

import dev.jspirv.ir.Flags;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.HashMap;
import java.util.Map;

/** What instructions and constant expressions have in common: flags, predicates, result types. */
final class Operations {
  private static final int WRAPS = Flags.NO_UNSIGNED_WRAP | Flags.NO_SIGNED_WRAP;
  private static final Map<String, Predicate> INTEGER_PREDICATES = new HashMap<>();
  private static final Map<String, Predicate> FLOAT_PREDICATES = new HashMap<>();

  static {
    for (Predicate predicate : Predicate.values()) {
      (predicate.isFloatingPoint() ? FLOAT_PREDICATES : INTEGER_PREDICATES)
          .put(predicate.keyword(), predicate);
    }
  }

  private Operations() {}

  /** Returns flags that must be among those that an opcode can have. */
  static int flags(Opcode opcode, int flags, int offset) {
    if (flags != 0 && (flags & ~allowedFlags(opcode)) != 0) {
      throw new IrException("invalid flag for '" + opcode.keyword() + "'", offset);
    }
    return flags;
  }

  private static int allowedFlags(Opcode opcode) {
    return switch (opcode) {
      case ADD, SUB, MUL, SHL, TRUNC -> WRAPS;
      case UDIV, SDIV, LSHR, ASHR -> Flags.EXACT;
      case OR -> Flags.DISJOINT;
      case ZEXT, UI_TO_FP -> Flags.NON_NEGATIVE;
      case ICMP -> Flags.SAME_SIGN;
      case GET_ELEMENT_PTR ->
          Flags.IN_BOUNDS | Flags.NO_UNSIGNED_SIGNED_WRAP | Flags.NO_UNSIGNED_WRAP;
      case FNEG, FADD, FSUB, FMUL, FDIV, FREM, FP_TRUNC, FP_EXT, FCMP, PHI, SELECT, CALL ->
          Flags.FAST;
      default -> 0;
    };
  }

  static Predicate predicate(Source source, long opcode, long word) {
    boolean integer = Keywords.opcode(opcode) == Opcode.ICMP;
    Predicate predicate = (integer ? INTEGER_PREDICATES : FLOAT_PREDICATES).get(source.text(word));
    if (predicate == null) {
      String expected = integer ? "icmp predicate (e.g. 'eq')" : "fcmp predicate (e.g. 'oeq')";
      throw source.error(word, "expected " + expected);
    }
    return predicate;
  }

  /** The type of an operation that its operands' types decide. */
  static Type resultType(TypeTable types, Opcode opcode, Value[] operands) {
    Type first = operands[0].type();
    return switch (opcode) {
      case SELECT -> operands[1].type();
      case EXTRACT_ELEMENT -> first.scalar();
      case SHUFFLE_VECTOR -> types.withScalar(operands[2].type(), first.scalar());
      default -> first;
    };
  }
}
