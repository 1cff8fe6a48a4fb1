package dev.jspirv.ir.verify;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Value;

/**
 * Refuses a malformed module. In one that passes, no type holds itself or nests deeper than {@link
 * Limits#NESTING}, operands have the types that their instructions need, intrinsics have their
 * signatures, phis match their blocks' edges, and definitions dominate their uses.
 */
public final class Verifier {
  private Verifier() {}

  /** Throws an {@link IrException} at the first fault. */
  public static void verify(IrModule module) {
    verify(module, module.functions());
  }

  /** As {@link #verify(IrModule)}, but checks the bodies of only these functions. */
  public static void verify(IrModule module, Iterable<Function> functions) {
    TypeNesting.check(module.types());
    ConstantRules constants = new ConstantRules(module);
    new GlobalRules(module, constants).check();
    BodyRules bodies = new BodyRules(module, constants);
    for (Function function : functions) {
      if (!function.isDeclaration()) {
        bodies.check(function);
      }
    }
  }

  static void require(boolean condition, String message, Value culprit) {
    if (!condition) {
      throw new IrException(message, culprit);
    }
  }
}
