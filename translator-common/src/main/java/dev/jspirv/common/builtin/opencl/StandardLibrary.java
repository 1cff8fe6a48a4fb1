package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.broadcast;
import static dev.jspirv.common.mangle.Flavor.CONST;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Condition;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The math, integer, common and geometric functions. They are the instructions of OpenCL.std, whose
 * names follow a pattern, so the rows of a name are made when it is asked for.
 */
final class StandardLibrary implements BuiltinFamily {
  static final BuiltinFamily FAMILY = new StandardLibrary();

  private static final String SIGNED_PREFIX = "s_";
  private static final String UNSIGNED_PREFIX = "u_";

  private StandardLibrary() {}

  @Override
  public List<Builtin> named(String name) {
    return rows(name).named(name);
  }

  @Override
  public List<Builtin> denoting(Enumerant instruction) {
    return rows(openClName((OpenClStd) instruction)).denoting(instruction);
  }

  private static String openClName(OpenClStd instruction) {
    String name = instruction.name();
    return switch (instruction) {
      case fclamp -> "clamp";
      case fmax_common -> "max";
      case fmin_common -> "min";
      default ->
          name.startsWith(SIGNED_PREFIX) || name.startsWith(UNSIGNED_PREFIX)
              ? name.substring(SIGNED_PREFIX.length())
              : name;
    };
  }

  private static BuiltinTable rows(String name) {
    BuiltinTable table = new BuiltinTable();
    if (name.equals(Printf.NAME)) {
      table.add(new Printf(), List.of(name), OpenClStd.printf);
      return table;
    }
    OpenClStd signed = OpenClStd.byName(SIGNED_PREFIX + name);
    OpenClStd unsigned = OpenClStd.byName(UNSIGNED_PREFIX + name);
    if (signed != null && unsigned != null) {
      add(table, name, signed, Domain.SIGNED);
      add(table, name, unsigned, Domain.UNSIGNED);
    }
    if (name.equals("max") || name.equals("min")) {
      // As in llvm-spirv, these become fmax and fmin, which only define more of the results.
      add(table, name, name.equals("max") ? OpenClStd.fmax : OpenClStd.fmin, Domain.FLOAT);
    }
    OpenClStd common = OpenClStd.byName(name.equals("clamp") ? "fclamp" : "f" + name + "_common");
    if (common != null) {
      add(table, name, common, Domain.FLOAT);
    }
    OpenClStd namesake = OpenClStd.byName(name);
    if (namesake != null && openClName(namesake).equals(name)) {
      add(table, name, namesake, domain(namesake));
    }
    return table;
  }

  private static void add(
      BuiltinTable table, String name, OpenClStd instruction, @Nullable Domain domain) {
    if (takesScalars(name)) {
      Operand[] operands = new Operand[instruction.facts().operandCount()];
      for (int i = 0; i < operands.length; i++) {
        operands[i] = broadcast(i);
      }
      table.add(name, instruction, operands).alias().when(new Overload(instruction, domain, true));
    }
    table
        .add(name, instruction)
        .flavors(flavors(instruction, domain))
        .when(new Overload(instruction, domain, false));
  }

  /** What an instruction that has its function's own name works on, or null for any number. */
  private static @Nullable Domain domain(OpenClStd instruction) {
    return switch (instruction) {
      case clz, ctz, rotate, popcount -> Domain.INTEGER;
      case nan, shuffle, shuffle2, select, bitselect, prefetch -> null;
      default -> Domain.FLOAT;
    };
  }

  /** Whether a function of vectors has overloads that take a scalar for some of them. */
  private static boolean takesScalars(String name) {
    return switch (name) {
      case "fmin", "fmax", "min", "max", "clamp", "mix", "step", "smoothstep", "ldexp" -> true;
      default -> false;
    };
  }

  private static Flavor[] flavors(OpenClStd instruction, @Nullable Domain domain) {
    return switch (instruction) {
      case nan, shuffle, shuffle2 -> new Flavor[] {UNSIGNED};
      case s_upsample -> new Flavor[] {PLAIN, UNSIGNED};
      case prefetch -> new Flavor[] {CONST, UNSIGNED};
      default -> new Flavor[] {domain == Domain.UNSIGNED ? UNSIGNED : PLAIN};
    };
  }

  /**
   * Tells a builtin's overloads from a user's function of the same name.
   *
   * @param mixed whether the overload has a scalar among its vectors
   */
  private record Overload(OpenClStd instruction, @Nullable Domain domain, boolean mixed)
      implements Condition {
    @Override
    public boolean holds(CallSite site) {
      if (domain != null && !domain.holds(site)) {
        return false;
      }
      boolean sameShape = true;
      for (int i = 0; i < site.argumentCount(); i++) {
        sameShape &= site.type(i).isVector() == site.result().isVector();
        if (hasOneType() && !site.type(i).scalar().equals(site.result().scalar())) {
          return false;
        }
      }
      return !mixed || !sameShape;
    }

    /** Whether the elements of the result and of every operand are of one type. */
    private boolean hasOneType() {
      return switch (instruction) {
        case fract, frexp, lgamma_r, modf, remquo, sincos, prefetch -> false;
        case ilogb, ldexp, nan, pown, rootn, s_upsample, u_upsample -> false;
        case select, shuffle, shuffle2 -> false;
        default -> true;
      };
    }
  }
}
