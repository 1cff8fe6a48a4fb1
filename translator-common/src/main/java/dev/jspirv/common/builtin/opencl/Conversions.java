package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mangle.Scalar;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions {@code convert_TYPE[_sat][_ROUNDING]}. */
final class Conversions implements BuiltinFamily, Builtin {
  static final Conversions FAMILY = new Conversions();

  private static final String PREFIX = "convert_";
  private static final String SATURATED = "_sat";

  private Conversions() {}

  @Override
  public List<Builtin> named(String name) {
    return List.of(this);
  }

  @Override
  public List<Builtin> denoting(Enumerant instruction) {
    return switch ((Op) instruction) {
      case ConvertFToU, ConvertFToS, ConvertSToF, ConvertUToF -> List.of(this);
      case UConvert, SConvert, FConvert, SatConvertSToU, SatConvertUToS -> List.of(this);
      default -> List.of();
    };
  }

  @Override
  public boolean toSpirv(CallSite site) {
    String name = site.name();
    if (!isConversion(site) || !site.isMangled()) {
      return false;
    }
    boolean toUnsigned = name.startsWith("u", PREFIX.length());
    boolean saturated = name.contains(SATURATED);
    int rounding = SpirvBuiltin.ROUNDING_SUFFIXES.indexOf(name.substring(name.length() - 4));
    if (!name.equals(name(site.result(), toUnsigned, saturated, rounding))) {
      return false;
    }
    Op op = instruction(site.type(0), site.isUnsigned(0), site.result(), toUnsigned, saturated);
    if (op == null) {
      site.replaceWith(site.argument(0));
    } else {
      boolean decorated = saturated && !saturates(op);
      site.newCall().passAll().renameToSpirv(op, decorated, rounds(site) ? rounding : -1);
    }
    return true;
  }

  /** The instruction for a conversion, or null if it changes nothing. */
  private static @Nullable Op instruction(
      Type from, boolean fromUnsigned, Type to, boolean toUnsigned, boolean saturated) {
    boolean toFloat = to.scalar().isFloatingPoint();
    if (from.scalar().isFloatingPoint()) {
      Op toInteger = toUnsigned ? Op.ConvertFToU : Op.ConvertFToS;
      return from.equals(to) ? null : toFloat ? Op.FConvert : toInteger;
    } else if (toFloat) {
      return fromUnsigned ? Op.ConvertUToF : Op.ConvertSToF;
    } else if (saturated && fromUnsigned != toUnsigned) {
      return fromUnsigned ? Op.SatConvertUToS : Op.SatConvertSToU;
    }
    return from.equals(to) ? null : fromUnsigned ? Op.UConvert : Op.SConvert;
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    if (!isConversion(site)) {
      return false;
    }
    Op op = (Op) site.instruction();
    boolean saturated = saturates(op) || site.spirv().isSaturated();
    if (saturated && !site.result().scalar().isInteger()) {
      return false;
    }
    boolean fromUnsigned = op == Op.UConvert || op == Op.ConvertUToF || op == Op.SatConvertUToS;
    int rounding = rounds(site) ? site.spirv().roundingMode() : -1;
    boolean toUnsigned =
        op == Op.ConvertFToU || op == Op.SatConvertSToU || (op == Op.UConvert && saturated);
    String name = name(site.result(), toUnsigned, saturated, rounding);
    site.newCall().passAll().flavored(fromUnsigned ? UNSIGNED : PLAIN).renameToOpenCl(name);
    return true;
  }

  private static boolean saturates(Op op) {
    return op == Op.SatConvertSToU || op == Op.SatConvertUToS;
  }

  private static boolean rounds(CallSite site) {
    return site.type(0).scalar().isFloatingPoint() || site.result().scalar().isFloatingPoint();
  }

  private static boolean isConversion(CallSite site) {
    return site.argumentCount() == 1 && converts(site.type(0), site.result());
  }

  /** Whether OpenCL C has a conversion between two types. */
  static boolean converts(Type from, Type to) {
    return isNumeric(from) && isNumeric(to) && from.memberCount() == to.memberCount();
  }

  private static boolean isNumeric(Type type) {
    Scalar scalar = TypeBridge.scalar(type.scalar());
    long lanes = type.memberCount();
    boolean shaped = !type.isVector() || (lanes >= 2 && lanes <= 4) || lanes == 8 || lanes == 16;
    return shaped && scalar != null && scalar.bits() >= 8 && scalar != Scalar.BFLOAT;
  }

  private static String name(Type to, boolean unsigned, boolean saturated, int rounding) {
    return PREFIX
        + SpirvCalls.typeName(to, unsigned)
        + (saturated ? SATURATED : "")
        + (rounding < 0 ? "" : SpirvBuiltin.ROUNDING_SUFFIXES.get(rounding));
  }
}
