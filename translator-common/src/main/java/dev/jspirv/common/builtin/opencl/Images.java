package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.Intermediate;
import dev.jspirv.common.builtin.Result;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The image functions. */
final class Images {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    TABLE.add(new ImageReads(), texelNames("read_image"), Op.ImageRead, Op.ImageSampleExplicitLod);
    TABLE.add(new ImageWrites(), texelNames("write_image"), Op.ImageWrite);
    TABLE.add(new ImageSizes(), ImageSizes.NAMES, Op.ImageQuerySize, Op.ImageQuerySizeLod);
    TABLE.add(new Intermediate(), List.of(), Op.SampledImage);
    query("channel_order", Op.ImageQueryOrder).returning(Result.CHANNEL_ORDER);
    query("channel_data_type", Op.ImageQueryFormat).returning(Result.CHANNEL_DATA_TYPE);
    query("num_mip_levels", Op.ImageQueryLevels);
    query("num_samples", Op.ImageQuerySamples);
  }

  private Images() {}

  private static List<String> texelNames(String prefix) {
    return List.of(prefix + "f", prefix + "h", prefix + "i", prefix + "ui");
  }

  private static Row query(String property, Op op) {
    return TABLE.add("get_image_" + property, op).when(Domain.IMAGE);
  }

  /**
   * The image operand that says how the named function extends integer texels, if SPIR-V has one.
   */
  static int extension(CallSite site) {
    if (!site.options().maxVersion().isAtLeast(Version.V1_4) || !site.name().endsWith("i")) {
      return 0;
    }
    return site.name().endsWith("ui") ? ImageOperands.ZeroExtend : ImageOperands.SignExtend;
  }

  /** The image operands at a position: 0 if there are none, and all if they are not constant. */
  static int mask(CallSite site, int position) {
    if (position >= site.argumentCount()) {
      return 0;
    }
    return site.argument(position) instanceof ConstantInt mask ? mask.intValue() : -1;
  }

  /** The image operands that OpenCL C has to spell as arguments. */
  static int significant(int mask) {
    return mask
        & ~(ImageOperands.SignExtend | ImageOperands.ZeroExtend | ImageOperands.Nontemporal);
  }

  /** The end of the name of a function that reads or writes a texel, or null if there is none. */
  static @Nullable String texelSuffix(Type texel, int mask) {
    Type scalar = texel.scalar();
    if (scalar.isInteger(32)) {
      return (mask & ImageOperands.ZeroExtend) != 0 ? "ui" : "i";
    }
    return scalar.kind() == TypeKind.FLOAT ? "f" : scalar.kind() == TypeKind.HALF ? "h" : null;
  }
}
