package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.IrModule;

/** Rewrites what older versions of LLVM spelled otherwise, as LLVM 22 does when it reads them. */
public final class Upgrader {
  private Upgrader() {}

  /** Upgrades a module that was just read, and has no forward references left. */
  public static void upgrade(IrModule module) {
    OldExpressions.expand(module);
    new IntrinsicUpgrade(module).run();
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
