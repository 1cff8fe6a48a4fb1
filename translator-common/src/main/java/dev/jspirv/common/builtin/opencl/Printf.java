package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.spirv.generated.OpenClStd;

/** {@code printf}, which is variadic in OpenCL C and has no mangled name. */
final class Printf implements Builtin {
  static final String NAME = "printf";

  @Override
  public boolean toSpirv(CallSite site) {
    if (site.argumentCount() == 0 || !site.argument(0).type().isPointer()) {
      return false;
    }
    String symbol = SpirvCalls.baseName(OpenClStd.printf);
    site.replaceWith(site.newCall().passAll().toVariadic(symbol, site.result()));
    return true;
  }

  /** OpenCL C has no {@code printf} for a format outside the constant address space. */
  @Override
  public boolean toOpenCl(CallSite site) {
    if (site.argumentCount() == 0
        || !site.argument(0).type().equals(site.types().pointer(AddressSpaces.CONSTANT))) {
      return false;
    }
    site.replaceWith(site.newCall().passAll().toVariadic(NAME, site.result()));
    return true;
  }
}
