package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.ANY;
import static dev.jspirv.common.builtin.Sort.NUMBERS;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/** {@code read_image*}, with or without a sampler. */
final class ImageReads implements Builtin {
  private static final String SAMPLER = "spirv.Sampler";
  private static final int CHANNELS = 4;

  @Override
  public boolean toSpirv(CallSite site) {
    boolean fits = site.fits(2, NUMBERS, ANY, ANY, NUMBERS, NUMBERS, NUMBERS);
    ImageType image = fits ? ImageType.of(site.type(0)) : null;
    if (image == null) {
      return false;
    }
    boolean literalSampler =
        site.argumentCount() > 2 && site.type(1).isInteger(32) && !image.multisampled();
    if (literalSampler || site.type(1) instanceof TargetType) {
      return site.argumentCount() > 2 && sample(site, image);
    }
    int detail = image.multisampled() ? ImageOperands.Sample : ImageOperands.Lod;
    int mask = (site.argumentCount() > 2 ? detail : 0) | Images.extension(site);
    NewCall call = site.newCall().pass(0).pass(1);
    if (mask != 0) {
      call.add(mask).passFrom(2);
    }
    site.replaceWith(call.toSpirv(Op.ImageRead, site.result()));
    return true;
  }

  private static boolean sample(CallSite site, ImageType properties) {
    TypeTable types = site.types();
    Type samplerType = types.target(SAMPLER, List.of(), List.of());
    TargetType image = (TargetType) site.type(0);
    Type pair =
        types.target("spirv.SampledImage", image.typeParameters(), image.integerParameters());
    Value sampled =
        site.newCall()
            .pass(0)
            .add(sampler(site, samplerType), samplerType)
            .toSpirv(Op.SampledImage, pair)
            .named("TempSampledImage");
    int detail = site.argumentCount() > 4 ? ImageOperands.Grad : ImageOperands.Lod;
    NewCall call = site.newCall().add(sampled).pass(2).add(detail | Images.extension(site));
    addDetail(site, call, properties.rank());
    if (site.argumentCount() == 3) {
      call.add(site.constants().zero(types.f32()));
    }
    // Sampling gives four channels even of a depth image.
    Type texel = types.vector(site.result().scalar(), CHANNELS);
    Value result = call.toSpirv(Op.ImageSampleExplicitLod, texel);
    site.replaceWith(Lanes.fit(site.builder(), result, site.result()));
    return true;
  }

  /** Adds the level of detail, or the gradients with a given number of lanes. */
  private static void addDetail(CallSite site, NewCall call, int lanes) {
    for (int i = 3; i < site.argumentCount(); i++) {
      Value detail = site.argument(i);
      Type type = detail.type();
      call.add(
          type.isVector()
              ? Lanes.fit(site.builder(), detail, site.types().vector(type.scalar(), lanes))
              : detail);
    }
  }

  /** The sampler argument as a handle. In SPIR 1.2 it is an integer. */
  private static Value sampler(CallSite site, Type samplerType) {
    Value sampler = site.argument(1);
    if (!sampler.type().isInteger()) {
      return sampler;
    }
    if (sampler instanceof MemoryAccess load
        && load.opcode() == Opcode.LOAD
        && load.pointer() instanceof GlobalVariable variable
        && variable.initializer() instanceof ConstantInt literal) {
      sampler = literal;
    }
    return site.newCall()
        .mangled(false)
        .add(sampler)
        .toOpenCl(OpaqueTypes.SAMPLER_INITIALIZER, samplerType);
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    int mask = Images.mask(site, 2);
    String suffix = Images.texelSuffix(site.result(), mask);
    if (site.argumentCount() < 2 || suffix == null) {
      return false;
    }
    int operands = Images.significant(mask);
    if (site.instruction() == Op.ImageSampleExplicitLod) {
      return (operands == ImageOperands.Lod || operands == ImageOperands.Grad)
          && readSampled(site, "read_image" + suffix);
    }
    ImageType image = ImageType.of(site.type(0));
    if (image == null || (operands & ~(ImageOperands.Sample | ImageOperands.Lod)) != 0) {
      return false;
    }
    read(site, image, site.newCall().pass(0).pass(1).passFrom(3), "read_image" + suffix);
    return true;
  }

  private static boolean readSampled(CallSite site, String name) {
    if (!(site.argument(0) instanceof Call pair)
        || pair.argumentCount() != 2
        || !SpirvBuiltin.isCallOf(pair, Op.SampledImage)) {
      return false;
    }
    ImageType image = ImageType.of(pair.argument(0).type());
    if (image == null) {
      return false;
    }
    NewCall call = site.newCall().add(pair.argument(0)).add(pair.argument(1)).pass(1);
    boolean baseLevel =
        site.argumentCount() == 4 && site.argument(3) instanceof Constant lod && lod.isZero();
    if (!baseLevel) {
      addDetail(site, call, image.openClLanes());
    }
    read(site, image, call, name);
    return true;
  }

  /** OpenCL gives one channel of a depth image, and four of any other. */
  private static void read(CallSite site, ImageType image, NewCall call, String name) {
    Type wanted = site.result();
    Type scalar = wanted.scalar();
    Value texel =
        call.toOpenCl(name, image.depth() ? scalar : site.types().vector(scalar, CHANNELS));
    site.replaceWith(Lanes.fit(site.builder(), texel, wanted));
  }
}
