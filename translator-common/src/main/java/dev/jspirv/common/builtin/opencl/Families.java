package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;

/** Finds the family of a builtin by the look of its name, so that no other family is loaded. */
final class Families {
  private Families() {}

  static List<Builtin> named(String name) {
    return familyOf(name).named(name);
  }

  static List<Builtin> denoting(Enumerant instruction) {
    return familyOf(instruction).denoting(instruction);
  }

  private static BuiltinFamily familyOf(String name) {
    if (name.contains("image")) {
      return Images.TABLE;
    } else if (name.contains("_pipe") || name.equals("is_valid_reserve_id")) {
      return Pipes.TABLE;
    } else if (containsAny(name, "barrier", "fence", "async_", "wait_group", "__to_")) {
      return Synchronization.TABLE;
    } else if (startsWithAny(name, "ndrange_", "enqueue_", "__enqueue_", "__get_kernel_")
        || containsAny(name, "_event", "_queue")) {
      return DeviceEnqueue.TABLE;
    } else if (name.startsWith("get_")) {
      return WorkItems.TABLE;
    } else if (startsWithAny(name, "work_group_", "sub_group_")) {
      return Groups.TABLE;
    } else if (name.startsWith("atom")) {
      return AtomicAccesses.TABLE;
    } else if (name.startsWith("convert_")) {
      return Conversions.FAMILY;
    } else if (startsWithAny(name, "vload", "vstore")) {
      return VectorAccesses.TABLE;
    } else if (startsWithAny(name, "is", "signbit", "any", "all", "dot", "popcount")) {
      return Relations.TABLE;
    }
    return StandardLibrary.FAMILY;
  }

  private static BuiltinFamily familyOf(Enumerant instruction) {
    String name = instruction.name();
    if (instruction instanceof BuiltIn) {
      return WorkItems.TABLE;
    } else if (instruction instanceof OpenClStd) {
      return startsWithAny(name, "vload", "vstore") ? VectorAccesses.TABLE : StandardLibrary.FAMILY;
    } else if (name.contains("Image")) {
      return Images.TABLE;
    } else if (containsAny(name, "Pipe", "ReserveId")) {
      return Pipes.TABLE;
    } else if (containsAny(name, "Barrier", "Generic", "GroupAsync", "GroupWait")) {
      return Synchronization.TABLE;
    } else if (containsAny(name, "NDRange", "Enqueue", "GetKernel", "Event", "Queue")) {
      return DeviceEnqueue.TABLE;
    } else if (name.startsWith("Group")) {
      return Groups.TABLE;
    } else if (name.startsWith("Atomic")) {
      return AtomicAccesses.TABLE;
    }
    return name.contains("Convert") ? Conversions.FAMILY : Relations.TABLE;
  }

  private static boolean startsWithAny(String name, String... prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  private static boolean containsAny(String name, String... parts) {
    for (String part : parts) {
      if (name.contains(part)) {
        return true;
      }
    }
    return false;
  }
}
