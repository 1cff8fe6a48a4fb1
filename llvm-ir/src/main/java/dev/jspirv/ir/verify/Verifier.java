package dev.jspirv.ir.verify;

import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.upgrade.DebugInfo;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a malformed module. In one that passes, no type holds itself or nests deeper than {@link
 * Limits#NESTING}, operands have the types that their instructions need, intrinsics have their
 * signatures, phis match their blocks' edges, and definitions dominate their uses.
 */
public final class Verifier {
  private Verifier() {}

  /** Throws an {@link IrException} at the first fault. */
  public static void verify(IrModule module) {
    ModuleFlagRules.check(module);
    verify(module, module.functions());
    ConstantRules constants = new ConstantRules(module);
    for (ValueMetadata wrapper : module.valuesInMetadata()) {
      if (wrapper.value() instanceof CompoundConstant constant) {
        constants.check(constant, constant);
      }
    }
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

  /**
   * Removes all debug information if any of it is malformed, as LLVM does: the code is still good.
   * What remains has the right kind of node in each field, and local scopes that end in
   * subprograms.
   *
   * @return a warning that names the first fault, or null if there is none
   */
  public static @Nullable String dropInvalidDebugInfo(IrModule module) {
    if (!DebugInfo.isIn(module)) {
      return null;
    }
    try {
      new DebugRules(module).check();
      return null;
    } catch (IrException fault) {
      DebugInfo.strip(module);
      Value culprit = fault.culprit() instanceof Instruction at ? at.function() : fault.culprit();
      String place = culprit instanceof GlobalValue global ? " in @" + global.symbol() : "";
      return "ignoring invalid debug info" + place + ": " + fault.getMessage();
    }
  }

  static void require(boolean condition, String message, Value culprit) {
    if (!condition) {
      throw new IrException(message, culprit);
    }
  }
}
