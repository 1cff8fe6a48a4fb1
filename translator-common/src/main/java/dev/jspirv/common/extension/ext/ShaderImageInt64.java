package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.grammar.Version;

/**
 * Images of 64-bit integers: a {@code target("spirv.Image")} whose sampled type is {@code i64}. The
 * grammar gates their two formats, 40 and 41.
 */
@SpirvExtension(
    name = ShaderImageInt64.NAME,
    summary = "Images of 64-bit integers",
    inAll = false,
    whenEnabled = true)
public final class ShaderImageInt64 implements Extension {
  static final String NAME = "SPV_EXT_shader_image_int64";

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (type instanceof TargetType image
        && image.name().equals(OpaqueTypes.IMAGE)
        && !image.typeParameters().isEmpty()
        && image.typeParameters().get(0).isInteger(Long.SIZE)) {
      emitter.spirv().gate().require(Capability.Int64ImageEXT);
      emitter.spirv().gate().requireVersion(Version.V1_3, NAME);
    }
    return 0;
  }
}
