package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;

/**
 * Pointers known to lead to device memory, in address space 5, or to host memory, in 6.
 *
 * <p>{@link AddressSpaces} has both, and an {@code addrspacecast} goes between them and global
 * memory. Without the extension they are global memory.
 */
@SpirvExtension(
    name = UsmStorageClasses.NAME,
    summary = "Pointers known to lead to device or to host memory",
    aliases = {"SPV_ALTERA_usm_storage_classes"})
public final class UsmStorageClasses implements Extension {
  static final String NAME = "SPV_INTEL_usm_storage_classes";
}
