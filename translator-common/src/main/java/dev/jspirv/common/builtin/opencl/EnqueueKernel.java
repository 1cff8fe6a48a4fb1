package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/** {@code enqueue_kernel}, which clang lowers to one of four functions. */
final class EnqueueKernel implements Builtin {
  /** By whether there are events, as bit 0, and sizes of local memory, as bit 1. */
  static final List<String> NAMES =
      List.of(
          "__enqueue_kernel_basic",
          "__enqueue_kernel_basic_events",
          "__enqueue_kernel_varargs",
          "__enqueue_kernel_events_varargs");

  private static final int EVENTS = 1;
  private static final int LOCAL_SIZES = 2;

  // Positions among SPIR-V's operands.
  private static final int RANGE = 2;
  private static final int EVENT_COUNT = 3;
  private static final int BLOCK = 6;
  private static final int FIRST_SIZE = 10;

  /** A block has a parameter for each, and a function has no more than this. */
  private static final int MAX_SIZES = 0xFFFF;

  @Override
  public boolean toSpirv(CallSite site) {
    int form = NAMES.indexOf(site.name());
    int block = (form & EVENTS) != 0 ? BLOCK : EVENT_COUNT;
    if (site.argumentCount() != block + ((form & LOCAL_SIZES) != 0 ? 4 : 2)) {
      return false;
    }
    NewCall call = site.newCall();
    for (int i = 0; i < block; i++) {
      call.pass(i);
    }
    if ((form & EVENTS) == 0) {
      Value none = site.constants().zero(site.types().pointer(AddressSpaces.GENERIC));
      call.add(0).add(none).add(none);
    }
    Blocks.addOperands(site, block, call, /* preferredAlignment= */ false);
    if ((form & LOCAL_SIZES) != 0) {
      addSizes(site, block + 2, call);
    }
    site.replaceWith(call.toSpirv(Op.EnqueueKernel, site.result()));
    return true;
  }

  /** Clang passes a count and an array, and drivers expect a pointer to each element. */
  private static void addSizes(CallSite site, int position, NewCall call) {
    if (!(site.argument(position) instanceof ConstantInt count) || count.unsigned() > MAX_SIZES) {
      throw new IrException("the number of local sizes must be a small constant", site.call());
    }
    Value array = Addresses.withoutZeroOffset(site.argument(position + 1));
    Type size = site.sizeType();
    Type arrayType = site.types().array(size, count.unsigned());
    for (int i = 0; i < count.intValue(); i++) {
      call.add(element(site, arrayType, array, i), site.types().typedPointer(size, 0));
    }
  }

  private static Value element(CallSite site, Type arrayType, Value array, int index) {
    ConstantTable constants = site.constants();
    return site.builder()
        .getElementPtr(arrayType, 0, array, constants.i32(0), constants.i32(index));
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    if (!Blocks.hasOperands(site, BLOCK) || !hasUniformSizes(site)) {
      return false;
    }
    boolean hasEvents = false;
    for (int i = EVENT_COUNT; i < BLOCK; i++) {
      hasEvents |= !(site.argument(i) instanceof Constant constant && constant.isZero());
    }
    NewCall call = site.newCall().mangled(false);
    for (int i = 0; i < (hasEvents ? BLOCK : EVENT_COUNT); i++) {
      call.add(i == RANGE ? site.inMemory(site.argument(i)) : site.argument(i));
    }
    Blocks.addArguments(site, BLOCK, call);
    int sizes = site.argumentCount() - FIRST_SIZE;
    if (sizes > 0) {
      call.add(sizes).add(sizeArray(site, sizes));
    }
    String name = NAMES.get((hasEvents ? EVENTS : 0) | (sizes > 0 ? LOCAL_SIZES : 0));
    site.replaceWith(call.toOpenCl(name, site.result()));
    return true;
  }

  private static boolean hasUniformSizes(CallSite site) {
    for (int i = FIRST_SIZE; i < site.argumentCount(); i++) {
      Type type = site.argument(i).type();
      if (!(type.isPointer() || type.isInteger())
          || type.isPointer() != site.argument(FIRST_SIZE).type().isPointer()) {
        return false;
      }
    }
    return true;
  }

  /** The sizes are either pointers into one array, or integers as the specification has them. */
  private static Value sizeArray(CallSite site, int count) {
    if (site.argument(FIRST_SIZE).type().isPointer()) {
      return site.argument(FIRST_SIZE);
    }
    Type size = site.sizeType();
    Type arrayType = site.types().array(size, count);
    Value array = site.alloca(arrayType);
    for (int i = 0; i < count; i++) {
      Value value = site.builder().resize(site.argument(FIRST_SIZE + i), size, false);
      site.builder().store(value, element(site, arrayType, array, i), site.alignment(size));
    }
    return array;
  }
}
