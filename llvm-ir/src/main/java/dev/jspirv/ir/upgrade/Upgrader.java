package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.IrModule;

/** Rewrites what older versions of LLVM spelled otherwise, as LLVM 22 does when it reads them. */
public final class Upgrader {
  private Upgrader() {}

  /** Upgrades a module that was just read, and has no forward references left. */
  public static void upgrade(IrModule module) {
    OldExpressions.expand(module);
  }
}
