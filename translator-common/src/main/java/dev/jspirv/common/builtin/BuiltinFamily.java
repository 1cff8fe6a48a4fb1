package dev.jspirv.common.builtin;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Related builtins, looked up from either side. Most are a {@link BuiltinTable}. Lookups happen
 * once per declaration.
 */
public interface BuiltinFamily {
  /** The builtins that an OpenCL C function of this unmangled name may be, best first. */
  default List<Builtin> named(String name) {
    return List.of();
  }

  /** The builtins that may spell an instruction or a builtin variable in OpenCL C, best first. */
  default List<Builtin> denoting(Enumerant instruction) {
    return List.of();
  }

  /** How SPIR-V friendly IR declares an instruction, or null for the standard way. */
  default @Nullable Spelling spelling(Op op) {
    return null;
  }
}
