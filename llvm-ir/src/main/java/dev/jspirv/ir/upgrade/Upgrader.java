package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.IrModule;
import java.util.List;

/** Rewrites what older versions of LLVM spelled otherwise, as LLVM 22 does when it reads them. */
public final class Upgrader {
  private Upgrader() {}

  /**
   * Upgrades a module that was just read, and has no forward references left.
   *
   * @param calls all of the module's calls in order, which spares a walk over every instruction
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
