package dev.jspirv.common.hook;

import dev.jspirv.spirv.read.SpirvModule;

/**
 * An {@link Extension} whose specification restricts the operands of its instructions. A module
 * that declares it is checked before it is read, and when it is made from text.
 */
public interface ModuleRules {
  /** Throws a {@link dev.jspirv.spirv.binary.SpirvException} at the first fault. */
  void check(SpirvModule module);
}
