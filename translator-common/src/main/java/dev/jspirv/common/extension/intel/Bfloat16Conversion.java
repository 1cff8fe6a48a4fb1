package dev.jspirv.common.extension.intel;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Conversions between {@code float} and the bits of a bfloat16 in an {@code i16}: {@code
 * __spirv_ConvertFToBF16INTEL} and {@code __spirv_ConvertBF16ToFINTEL}, or in OpenCL C {@code
 * intel_convert_bfloat16N_as_ushortN} and {@code intel_convert_as_bfloat16N_floatN}.
 */
@SpirvExtension(
    name = Bfloat16Conversion.NAME,
    summary = "Conversions between float and bfloat16 bits",
    symbols = {"__spirv_ConvertFToBF16INTEL", "__spirv_ConvertBF16ToFINTEL", "intel_convert_"})
public final class Bfloat16Conversion implements CheckedInstructions {
  static final String NAME = "SPV_INTEL_bfloat16_conversion";
  private static final List<String> LENGTHS = List.of("", "2", "3", "4", "8", "16");

  @Override
  public boolean checks(Op op) {
    return op == Op.ConvertFToBF16INTEL || op == Op.ConvertBF16ToFINTEL;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    boolean narrows = op == Op.ConvertFToBF16INTEL;
    Shape input = operands.get(0);
    if (!holds(result, narrows)) {
      return "Result value must be a scalar or vector of " + describe(narrows);
    } else if (!holds(input, !narrows)) {
      return "Input value must be a scalar or vector of " + describe(!narrows);
    }
    return input.lanes() == result.lanes()
        ? null
        : "Input type must have the same number of components as result type";
  }

  private static boolean holds(Shape shape, boolean bits) {
    return bits ? shape.holds(Shape.Kind.INTEGER, 16) : shape.holds(Shape.Kind.FLOAT, 32);
  }

  private static String describe(boolean bits) {
    return bits ? "integer 16-bit type" : "floating-point 32-bit type";
  }

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    for (String length : LENGTHS) {
      new OpenClFunction(true, length).addTo(table);
      new OpenClFunction(false, length).addTo(table);
    }
    return table;
  }

  /** The function for one direction and one length, which is empty for scalars and matrices. */
  private record OpenClFunction(boolean narrows, String length) implements Builtin {
    void addTo(BuiltinTable table) {
      table.add(this, List.of(name()), op());
    }

    private Op op() {
      return narrows ? Op.ConvertFToBF16INTEL : Op.ConvertBF16ToFINTEL;
    }

    private String name() {
      return narrows
          ? "intel_convert_bfloat16" + length + "_as_ushort" + length
          : "intel_convert_as_bfloat16" + length + "_float" + length;
    }

    private boolean hasLength(Type type) {
      return length.equals(type.isVector() ? Long.toString(type.memberCount()) : "");
    }

    @Override
    public boolean toSpirv(CallSite site) {
      if (site.argumentCount() != 1
          || !holds(Shape.of(site.result()), narrows)
          || !holds(Shape.of(site.type(0)), !narrows)) {
        throw misuse("Op", length.isEmpty() ? "" : "N", site);
      } else if (!hasLength(site.result()) || !hasLength(site.type(0))) {
        throw misuse(length.isEmpty() ? "Op" : "", length, site);
      }
      site.newCall().passAll().renameToSpirv(op());
      return true;
    }

    /** The refusal, in llvm-spirv's words. */
    private IrException misuse(String prefix, String lanes, CallSite site) {
      String bits = lanes.isEmpty() ? "i16" : "<" + lanes + " x i16>";
      String number = lanes.isEmpty() ? "float" : "<" + lanes + " x float>";
      String rule =
          narrows
              ? "ConvertBFloat16"
                  + lanes
                  + "AsUShort"
                  + lanes
                  + " must be of "
                  + bits
                  + " and take "
                  + number
              : "ConvertAsBFloat16"
                  + lanes
                  + "Float"
                  + lanes
                  + " must be of "
                  + number
                  + " and take "
                  + bits;
      return new IrException(prefix + rule, site.call());
    }

    @Override
    public boolean toOpenCl(CallSite site) {
      if (hasLength(site.result())) {
        site.newCall().passAll().renameToOpenCl(name());
      }
      return hasLength(site.result());
    }
  }
}
