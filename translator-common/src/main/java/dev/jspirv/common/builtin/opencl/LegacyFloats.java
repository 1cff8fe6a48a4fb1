package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.FLOAT;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.POINTER;
import static dev.jspirv.common.builtin.Sort.VOID;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;

/**
 * The only atomic function of OpenCL 1.2 for floating point exchanges a {@code float}. Loads, and
 * anything on a {@code double}, work on the integer that has the same bits.
 */
final class LegacyFloats implements Builtin {
  private static final int VALUE = 3;

  @Override
  public boolean toOpenCl(CallSite site) {
    if (site.options().targetEnvironment() != TargetEnvironment.OPENCL_1_2) {
      return false;
    }
    if (site.instruction() == Op.AtomicLoad) {
      return site.fits(FLOAT, POINTER, INTEGER, INTEGER) && load(site);
    }
    boolean stores = site.instruction() == Op.AtomicStore;
    return site.fits(stores ? VOID : FLOAT, POINTER, INTEGER, INTEGER, FLOAT) && exchange(site);
  }

  private static boolean load(CallSite site) {
    int bits = site.result().bits();
    if (bits < Integer.SIZE) {
      return false;
    }
    Value zero = site.constants().zero(site.types().integer(bits));
    replace(site, bits == Long.SIZE ? "atom_add" : "atomic_add", zero);
    return true;
  }

  private static boolean exchange(CallSite site) {
    Value number = site.argument(VALUE);
    if (number.type().bits() != Long.SIZE) {
      return false;
    }
    replace(site, "atom_xchg", site.builder().cast(Opcode.BITCAST, number, site.types().i64()));
    return true;
  }

  private static void replace(CallSite site, String name, Value operand) {
    Value pointer = site.argument(0);
    Type integer = operand.type();
    Type described =
        site.types().typedPointer(integer, ((PointerType) pointer.type()).addressSpace());
    Value old =
        site.newCall()
            .flavored(Flavor.VOLATILE)
            .add(pointer, described)
            .add(operand)
            .toOpenCl(name, integer);
    site.replaceWith(
        site.result().isVoid() ? old : site.builder().cast(Opcode.BITCAST, old, site.result()));
  }
}
