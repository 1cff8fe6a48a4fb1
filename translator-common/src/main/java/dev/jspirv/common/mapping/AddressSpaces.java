package dev.jspirv.common.mapping;

import dev.jspirv.spirv.generated.StorageClass;
import org.jspecify.annotations.Nullable;

/** Pairs the address spaces of SPIR targets with storage classes. */
public final class AddressSpaces {
  public static final int PRIVATE = 0;
  public static final int GLOBAL = 1;
  public static final int CONSTANT = 2;
  public static final int LOCAL = 3;
  public static final int GENERIC = 4;
  public static final int GLOBAL_DEVICE = 5;
  public static final int GLOBAL_HOST = 6;
  public static final int INPUT = 7;
  public static final int OUTPUT = 8;
  public static final int CODE_SECTION = 9;

  /** By address space. */
  private static final StorageClass[] CLASSES = {
    StorageClass.Function,
    StorageClass.CrossWorkgroup,
    StorageClass.UniformConstant,
    StorageClass.Workgroup,
    StorageClass.Generic,
    StorageClass.DeviceOnlyINTEL,
    StorageClass.HostOnlyINTEL,
    StorageClass.Input,
    StorageClass.Output,
    StorageClass.CodeSectionINTEL,
  };

  private AddressSpaces() {}

  public static @Nullable StorageClass storageClass(int addressSpace) {
    return addressSpace >= 0 && addressSpace < CLASSES.length ? CLASSES[addressSpace] : null;
  }

  /** Whether an address space is the device's or the host's part of global memory. */
  public static boolean isPartOfGlobal(int addressSpace) {
    return addressSpace == GLOBAL_DEVICE || addressSpace == GLOBAL_HOST;
  }

  /** The address space of a storage class, or -1 if kernels have none for it. */
  public static int addressSpace(StorageClass storageClass) {
    for (int addressSpace = 0; addressSpace < CLASSES.length; addressSpace++) {
      if (CLASSES[addressSpace] == storageClass) {
        return addressSpace;
      }
    }
    return storageClass == StorageClass.Private ? PRIVATE : -1;
  }
}
