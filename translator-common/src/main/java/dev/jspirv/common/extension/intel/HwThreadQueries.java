package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;

/**
 * The IDs of the hardware thread and the sub-device: the builtin variables {@code
 * __spirv_BuiltInGlobalHWThreadIDINTEL} and {@code __spirv_BuiltInSubDeviceIDINTEL}, as globals or
 * as calls. Intel has deprecated the extension, and the refusal says so.
 */
@SpirvExtension(
    name = HwThreadQueries.NAME,
    summary = "The IDs of the hardware thread and the sub-device",
    symbols = {HwThreadQueries.THREAD, HwThreadQueries.SUB_DEVICE})
public final class HwThreadQueries implements Extension {
  static final String NAME = "SPV_INTEL_hw_thread_queries";

  static final String THREAD = "__spirv_BuiltInGlobalHWThreadIDINTEL";
  static final String SUB_DEVICE = "__spirv_BuiltInSubDeviceIDINTEL";

  /** The words of llvm-spirv, which its users match. */
  private static final String REFUSAL =
      "DeprecatedExtension: Feature requires the following deprecated SPIR-V extension:\n"
          + NAME
          + "\nPlease report to https://github.com/intel/llvm in case if you see this error.\n"
          + "Ref LLVM Value:\n";

  @Override
  public void lower(Translation translation) {
    if (translation.options().allows(NAME)) {
      return;
    }
    IrModule module = translation.module();
    for (GlobalVariable variable : module.variables()) {
      if (isQuery(variable.symbol())) {
        String text = IrPrinter.variable(module, variable);
        translation.problems().errorSolvedBy(NAME, REFUSAL + text, variable);
      }
    }
    for (Function function : module.functions()) {
      if (function.isDeclaration() && isQuery(SpirvBuiltin.nameOf(function))) {
        String text = IrPrinter.declaration(module, function);
        translation.problems().errorSolvedBy(NAME, REFUSAL + text, function);
      }
    }
  }

  private static boolean isQuery(String name) {
    return name.equals(THREAD) || name.equals(SUB_DEVICE);
  }
}
