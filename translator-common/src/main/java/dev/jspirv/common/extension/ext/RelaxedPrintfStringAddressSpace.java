package dev.jspirv.common.extension.ext;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.write.Gate;

/**
 * A format string outside the constant address space, in a call of {@code printf} or {@code
 * __spirv_ocl_printf}. Reading keeps the second name for such a call, since OpenCL C has no
 * overload.
 */
@SpirvExtension(
    name = RelaxedPrintfStringAddressSpace.NAME,
    summary = "Format strings of printf outside constant memory",
    symbols = {"printf", "__spirv_ocl_printf"})
public final class RelaxedPrintfStringAddressSpace implements Extension {
  static final String NAME = "SPV_EXT_relaxed_printf_string_address_space";

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (emitter.builtinOf(instruction) != OpenClStd.printf
        || !(instruction.operand(0).type() instanceof PointerType format)
        || format.addressSpace() == AddressSpaces.CONSTANT) {
      return;
    }
    Gate gate = emitter.spirv().gate();
    if (gate.allows(NAME)) {
      gate.requireExtension(NAME, "printf");
    } else {
      emitter
          .translation()
          .problems()
          .missingExtension(
              NAME,
              " extension should be allowed to translate this module, because this LLVM module contains"
                  + " the printf function with format string, whose address space is not equal to 2 (constant).",
              instruction);
    }
  }
}
