package dev.jspirv.common.extension.ext;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Conversion;
import dev.jspirv.common.extension.numeric.ConversionExtension;
import dev.jspirv.common.extension.numeric.NumberFormat;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The formats E2M1, E2M3, E3M2, E8M0 and MXInt8, which LLVM IR holds in integers of their widths.
 *
 * <p>{@code __builtin_spirv_ConvertE2M1ToFP16EXT} and its like convert them, and {@code
 * __spirv_BitcastExtractEXT} takes their bits out of wider numbers.
 */
@SpirvExtension(
    name = OcpMicroscalingTypes.NAME,
    summary = "The 4-bit, 6-bit and scale types of OCP microscaling formats",
    symbols = {Conversion.PREFIX, "__spirv_BitcastExtractEXT"})
public final class OcpMicroscalingTypes extends ConversionExtension implements CheckedInstructions {
  static final String NAME = "SPV_EXT_ocp_microscaling_types";

  @Override
  protected boolean defines(Conversion conversion) {
    return isOwn(conversion.from()) || isOwn(conversion.to());
  }

  private static boolean isOwn(NumberFormat format) {
    return switch (format) {
      case E2M1, E2M3, E3M2, E8M0, MXINT8 -> true;
      default -> false;
    };
  }

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().withResult(), Op.BitcastExtractEXT);
    return table;
  }

  @Override
  public boolean checks(Op op) {
    return op == Op.BitcastExtractEXT;
  }

  @Override
  public @Nullable String fault(Op op, Shape result, List<Shape> operands) {
    Shape base = operands.get(0);
    Shape offset = operands.get(1);
    if (!result.isNumeric() || !base.isNumeric() || base.lanes() != result.lanes()) {
      return "Base and result must be numeric, with the same number of components";
    } else if (base.bits() <= result.bits()) {
      return "Base must have wider components than the result";
    }
    return offset.kind() == Shape.Kind.INTEGER && offset.lanes() == 1
        ? null
        : "Offset must be a scalar integer";
  }
}
