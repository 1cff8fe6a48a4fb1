package dev.jspirv.common.builtin;

import dev.jspirv.ir.Function;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is worked out once for all the calls of one declaration. */
final class Callee {
  private final String name;
  private final boolean mangled;
  private final Signature signature;
  private final @Nullable SpirvBuiltin spirv;
  private final List<Builtin> candidates;
  private @Nullable Function substitute;

  Callee(
      Function function,
      String name,
      Signature signature,
      @Nullable SpirvBuiltin spirv,
      List<Builtin> candidates) {
    this.name = name;
    this.mangled = function.symbol().startsWith("_Z");
    this.signature = signature;
    this.spirv = spirv;
    this.candidates = candidates;
  }

  String name() {
    return name;
  }

  boolean isMangled() {
    return mangled;
  }

  Signature signature() {
    return signature;
  }

  @Nullable SpirvBuiltin spirv() {
    return spirv;
  }

  List<Builtin> candidates() {
    return candidates;
  }

  /** The function that every call is to call instead, with the same arguments, if there is one. */
  @Nullable Function substitute() {
    return substitute;
  }

  void setSubstitute(Function substitute) {
    this.substitute = substitute;
  }
}
