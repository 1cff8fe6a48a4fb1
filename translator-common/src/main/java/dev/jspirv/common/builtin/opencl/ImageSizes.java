package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.ANY;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.INTEGERS;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/** The queries of an image's size. SPIR-V gives every extent at once, with the layers last. */
final class ImageSizes implements Builtin {
  private static final String WIDTH = "get_image_width";
  private static final String DIM = "get_image_dim";
  private static final String ARRAY_SIZE = "get_image_array_size";

  /** The first three give the lane of their position. */
  static final List<String> NAMES =
      List.of(WIDTH, "get_image_height", "get_image_depth", DIM, ARRAY_SIZE);

  @Override
  public boolean toSpirv(CallSite site) {
    ImageType image = site.fits(INTEGERS, ANY) ? ImageType.of(site.type(0)) : null;
    if (image == null) {
      return false;
    }
    int lanes = image.rank() + (image.arrayed() ? 1 : 0);
    if (site.result().isVector() && lanes == 1) {
      return false;
    }
    Type scalar = site.result().scalar();
    Type type = lanes == 1 ? scalar : site.types().vector(scalar, lanes);
    NewCall call = site.newCall().pass(0);
    Value size =
        image.isBuffer() || image.multisampled()
            ? call.toSpirv(Op.ImageQuerySize, type)
            : call.add(0).toSpirv(Op.ImageQuerySizeLod, type);
    if (type.isVector() && !site.result().isVector()) {
      int lane = site.name().equals(ARRAY_SIZE) ? lanes - 1 : NAMES.indexOf(site.name());
      size = site.builder().extractElement(size, site.constants().i32(lane));
    } else if (!type.equals(site.result())) {
      int count = (int) site.result().memberCount();
      Constant filler = count > lanes ? site.constants().zero(type) : site.constants().undef(type);
      size = Lanes.take(site.builder(), size, filler, count);
    }
    site.replaceWith(size);
    return true;
  }

  /** OpenCL C can ask only for the size of the base level. */
  @Override
  public boolean toOpenCl(CallSite site) {
    ImageType image = site.fits(1, INTEGERS, ANY, INTEGER) ? ImageType.of(site.type(0)) : null;
    if (image == null
        || (site.argumentCount() > 1
            && !(site.argument(1) instanceof Constant level && level.isZero()))) {
      return false;
    }
    IrBuilder builder = site.builder();
    Type scalar = site.result().scalar();
    Type extents =
        image.rank() == 1 ? site.i32() : site.types().vector(site.i32(), image.openClLanes());
    Value size = site.newCall().pass(0).toOpenCl(image.rank() == 1 ? WIDTH : DIM, extents);
    size = builder.resize(size, site.types().withScalar(extents, scalar), false);
    size = Lanes.fit(builder, size, site.result());
    if (image.arrayed() && site.result().isVector()) {
      Value layers = site.newCall().pass(0).toOpenCl(ARRAY_SIZE, site.sizeType());
      Value lane = site.constants().i32(image.rank());
      size = builder.insertElement(size, builder.resize(layers, scalar, false), lane);
    }
    site.replaceWith(size);
    return true;
  }
}
