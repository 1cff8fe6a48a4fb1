package dev.jspirv.common.builtin;

/**
 * An instruction that OpenCL C has no function for, such as the one that pairs an image with a
 * sampler. The builtins that use it take its operands instead, so it goes once it is unused.
 */
public final class Intermediate implements Builtin {
  @Override
  public boolean toOpenCl(CallSite site) {
    site.discard(site.call());
    return true;
  }
}
