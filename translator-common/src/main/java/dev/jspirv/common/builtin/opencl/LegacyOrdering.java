package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.spirv.generated.MemorySemantics.Acquire;
import static dev.jspirv.spirv.generated.MemorySemantics.AcquireRelease;
import static dev.jspirv.spirv.generated.MemorySemantics.Release;
import static dev.jspirv.spirv.generated.MemorySemantics.SequentiallyConsistent;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.ConstantInt;

/**
 * The atomic functions of OpenCL 1.2 are relaxed, so fences around one keep the order that its
 * instruction asks for. This takes no call: it leaves the access itself to the rows that follow.
 */
final class LegacyOrdering implements Builtin {
  private static final int SEMANTICS = 2;
  private static final int BOTH_WAYS = AcquireRelease | SequentiallyConsistent;
  private static final int LOCAL_AND_GLOBAL = 3;

  @Override
  public boolean toOpenCl(CallSite site) {
    if (site.options().targetEnvironment() != TargetEnvironment.OPENCL_1_2
        || site.argumentCount() <= SEMANTICS) {
      return false;
    }
    int semantics =
        site.argument(SEMANTICS) instanceof ConstantInt known ? known.intValue() : BOTH_WAYS;
    if ((semantics & (Release | BOTH_WAYS)) != 0) {
      fence(site);
    }
    if ((semantics & (Acquire | BOTH_WAYS)) != 0) {
      site.builder().moveAfter(site.call());
      fence(site);
      site.builder().moveBefore(site.call());
    }
    return false;
  }

  private static void fence(CallSite site) {
    site.newCall()
        .flavored(Flavor.UNSIGNED)
        .add(LOCAL_AND_GLOBAL)
        .toOpenCl("mem_fence", site.types().voidType());
  }
}
