package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import java.util.List;

/** Rewrites what older versions of LLVM spelled otherwise, as LLVM 22 does when it reads them. */
public final class Upgrader {
  private Upgrader() {}

  /** Whether a call that was just read may be of an intrinsic, as only those are upgraded. */
  public static boolean mayChange(Call call) {
    return !(call.callee() instanceof Function callee && callee.name() != null)
        || callee.isIntrinsic();
  }

  /**
   * Upgrades a module that was just read, and has no forward references left.
   *
   * @param calls in order, at least those that it {@link #mayChange}, which spares a walk
   */
  public static void upgrade(IrModule module, List<Call> calls) {
    OldExpressions.expand(module);
    new IntrinsicUpgrade(module).run(calls);
    MetadataUpgrade.run(module);
    upgradeDataLayout(module);
  }

  /** Since LLVM 19, the layouts of OpenCL's targets put globals into address space 1. */
  private static void upgradeDataLayout(IrModule module) {
    String triple = module.triple();
    String layout = module.dataLayoutText();
    boolean logical =
        triple.equals("spirv") || triple.startsWith("spirv-") || triple.startsWith("spirv1");
    boolean stated = layout.startsWith("G") || layout.contains("-G");
    if (triple.startsWith("spir") && !logical && !stated && !layout.isEmpty()) {
      module.setDataLayoutText(layout + "-G1");
    }
  }
}
