package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.ANY;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.POINTER;
import static dev.jspirv.common.builtin.Sort.VOID;
import static dev.jspirv.common.mangle.Flavor.CONST_UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.Sort;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/**
 * {@code ndrange_1D} to {@code ndrange_3D}. OpenCL takes an optional offset, a global size and an
 * optional local size, through pointers if they are arrays. SPIR-V takes all three by value, with
 * the offset last.
 */
final class NdRanges implements Builtin {
  static final List<String> NAMES = List.of("ndrange_1D", "ndrange_2D", "ndrange_3D");

  @Override
  public boolean toSpirv(CallSite site) {
    Attribute returned = site.call().attributes().parameter(0).get(AttributeKind.SRET);
    if (returned == null && site.call().callee() instanceof Function callee) {
      returned = callee.attributes().parameter(0).get(AttributeKind.SRET);
    }
    int first = returned == null ? 0 : 1;
    int count = site.argumentCount() - first;
    int rank = NAMES.indexOf(site.name()) + 1;
    Sort extent = rank == 1 ? INTEGER : POINTER;
    boolean fits =
        returned == null
            ? site.result().isAggregate() && site.fits(1, ANY, extent, extent, extent)
            : site.fits(2, VOID, POINTER, extent, extent, extent);
    if (!fits) {
      return false;
    }
    Value[] extents = new Value[count];
    for (int i = 0; i < count; i++) {
      extents[i] = rank == 1 ? site.argument(first + i) : load(site, first + i, rank);
    }
    Value none = site.constants().zero(extents[0].type());
    NewCall call =
        count == 3
            ? site.newCall().add(extents[1]).add(extents[2]).add(extents[0])
            : site.newCall().add(extents[0]).add(count == 2 ? extents[1] : none).add(none);
    Type type = returned == null ? site.result() : returned.type();
    Value range = call.toSpirv(Op.BuildNDRange, type);
    if (returned != null) {
      site.builder().store(range, site.argument(0), site.alignment(type));
    }
    site.replaceWith(range);
    return true;
  }

  private static Value load(CallSite site, int position, int rank) {
    Type size =
        site.type(position) instanceof TypedPointerType pointer
            ? pointer.pointee()
            : site.sizeType();
    Value array = Addresses.withoutZeroOffset(site.argument(position));
    return site.builder().load(site.types().array(size, rank), array, site.alignment(size));
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    long rank = site.argumentCount() == 3 ? Math.max(1, site.type(0).memberCount()) : 0;
    if (rank < 1 || rank > NAMES.size()) {
      return false;
    }
    NewCall call = site.newCall().flavored(CONST_UNSIGNED);
    for (int position : new int[] {2, 0, 1}) {
      Value extent = site.argument(position);
      if (extent.type().isAggregate()) {
        call.add(site.inMemory(extent), site.types().typedPointer(extent.type().member(0), 0));
      } else {
        call.add(extent);
      }
    }
    site.replaceWith(call.toOpenCl(NAMES.get((int) rank - 1), site.result()));
    return true;
  }
}
