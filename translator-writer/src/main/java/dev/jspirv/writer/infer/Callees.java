package dev.jspirv.writer.infer;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import org.jspecify.annotations.Nullable;

/** What each declared function is. Its name is decoded once, however often it is called. */
public final class Callees {
  /** An {@link Intrinsic} or a {@link SpirvBuiltin}. */
  private final SparseArray<Object> meanings = new SparseArray<>();

  public Callees(IrModule module) {
    for (Function function : module.functions()) {
      if (function.isDeclaration()) {
        meanings.put(
            function.index(),
            function.isIntrinsic() ? Intrinsic.of(function) : SpirvBuiltin.of(function));
      }
    }
  }

  public @Nullable Intrinsic intrinsic(Value callee) {
    return meanings.get(callee.index()) instanceof Intrinsic intrinsic ? intrinsic : null;
  }

  public @Nullable SpirvBuiltin builtin(Value callee) {
    return meanings.get(callee.index()) instanceof SpirvBuiltin builtin ? builtin : null;
  }

  public static boolean isSamplerInitializer(Value callee) {
    return callee instanceof Function function
        && function.isDeclaration()
        && function.symbol().equals(OpaqueTypes.SAMPLER_INITIALIZER);
  }
}
