package dev.jspirv.writer.infer;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import org.jspecify.annotations.Nullable;

/** What each declared function is. Its name is decoded once, however often it is called. */
public final class Callees {

  /** By index: an {@link Intrinsic}, a {@link SpirvBuiltin} or null. */
  private final @Nullable Object[] meanings;

  public Callees(IrModule module) {
    int limit = 0;
    for (Function function : module.functions()) {
      limit = function.isDeclaration() ? Math.max(limit, function.index() + 1) : limit;
    }
    meanings = new Object[limit];
    for (Function function : module.functions()) {
      if (function.isDeclaration()) {
        meanings[function.index()] =
            function.isIntrinsic() ? Intrinsic.of(function) : SpirvBuiltin.of(function);
      }
    }
  }

  public @Nullable Intrinsic intrinsic(Value callee) {
    return meaning(callee) instanceof Intrinsic intrinsic ? intrinsic : null;
  }

  public @Nullable SpirvBuiltin builtin(Value callee) {
    return meaning(callee) instanceof SpirvBuiltin builtin ? builtin : null;
  }

  public static boolean isSamplerInitializer(Value callee) {
    return callee instanceof Function function
        && function.isDeclaration()
        && function.symbol().equals(OpaqueTypes.SAMPLER_INITIALIZER);
  }

  private @Nullable Object meaning(Value callee) {
    return callee.index() < meanings.length ? meanings[callee.index()] : null;
  }
}
