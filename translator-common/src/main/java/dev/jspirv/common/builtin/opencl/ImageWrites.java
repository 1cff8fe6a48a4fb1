package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.Op;

/** {@code write_image*}. OpenCL puts a level of detail before the texel, and SPIR-V after it. */
final class ImageWrites implements Builtin {
  @Override
  public boolean toSpirv(CallSite site) {
    int count = site.argumentCount();
    if ((count != 3 && count != 4) || !Domain.IMAGE.holds(site)) {
      return false;
    }
    int mask = (count == 4 ? ImageOperands.Lod : 0) | Images.extension(site);
    NewCall call = site.newCall().pass(0).pass(1).pass(count - 1);
    if (mask != 0) {
      call.add(mask);
    }
    site.replaceWith((count == 4 ? call.pass(2) : call).toSpirv(Op.ImageWrite, site.result()));
    return true;
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    int mask = Images.mask(site, 3);
    int operands = Images.significant(mask);
    boolean hasLevel = operands == ImageOperands.Lod && site.argumentCount() == 5;
    String suffix = site.argumentCount() < 3 ? null : Images.texelSuffix(site.type(2), mask);
    if (suffix == null || (operands != 0 && !hasLevel) || !Domain.IMAGE.holds(site)) {
      return false;
    }
    Flavor texel = suffix.equals("ui") ? UNSIGNED : PLAIN;
    NewCall call = site.newCall().pass(0).pass(1).flavored(PLAIN, PLAIN, texel);
    if (hasLevel) {
      call.pass(4).flavored(PLAIN, PLAIN, PLAIN, texel);
    }
    site.replaceWith(call.pass(2).toOpenCl("write_image" + suffix, site.result()));
    return true;
  }
}
