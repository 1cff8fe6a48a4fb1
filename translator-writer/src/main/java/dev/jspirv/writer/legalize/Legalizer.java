package dev.jspirv.writer.legalize;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.NativeForms;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.TypeKind;
import java.util.List;

/** The entry points of legalization. */
public final class Legalizer {
  private Legalizer() {}

  /** Replaces aliases by what they name. It comes first, since other stages look at callees. */
  public static void resolveAliases(
      Translation translation, List<? extends NativeForms> extensions) {
    if (!translation.module().aliases().isEmpty()) {
      Aliases.resolve(new Target(translation, extensions));
    }
  }

  /** Makes handles of the parameters that are samplers in the guise of integers, as in SPIR 1.2. */
  public static void retypeSamplers(IrModule module) {
    IntegerSamplers.retype(module);
  }

  /** Replaces the allocas that are only loaded and stored by the values that they hold. */
  public static void promoteAllocas(IrModule module) {
    AllocaPromotion.run(module);
  }

  /**
   * Legalizes a verified module. If the options turn legalization off, only what llvm-spirv also
   * accepts is rewritten, and the rest is left for emission to refuse.
   */
  public static void run(Translation translation, List<? extends NativeForms> extensions) {
    Target target = new Target(translation, extensions);
    target.checkLimits();
    boolean hasPrivateGlobals = !PrivateGlobals.relocateIfTraced(target);
    // The odd integers that expansions bring in are never the user's to answer for.
    boolean splitsIntegers = target.legalizes() || !target.hasOdd(TypeKind.INTEGER);
    new Operations(target).run();
    if (hasPrivateGlobals) {
      // The intrinsics that their addresses may have been lost in are plain accesses now.
      PrivateGlobals.relocate(target);
    }
    if (target.hasEmptyArray()) {
      new EmptyArraySplitter(target).run();
    }
    if (target.hasOdd(TypeKind.VECTOR)) {
      boolean reinterpreted = VectorSplitter.loadVariablesAsDeclared(target);
      if (target.legalizes() || reinterpreted) {
        new VectorSplitter(target).run();
      } else {
        VectorSplitter.refuseBitcastsAndIntrinsics(target);
      }
    }
    if (splitsIntegers && target.hasOdd(TypeKind.INTEGER)) {
      new WideOperations(target).run();
      new IntegerSplitter(target).run();
    }
    if (StructPadding.isNeeded(target)) {
      new StructPadding(target).run();
    }
  }

  /**
   * Gives booleans in memory the layout that LLVM gives them, since SPIR-V gives them none. This
   * follows {@link #run}, and is not part of the IR that {@code -s} shows.
   */
  public static void storeBooleansAsBytes(IrModule module) {
    BooleanMemory.run(module);
  }
}
