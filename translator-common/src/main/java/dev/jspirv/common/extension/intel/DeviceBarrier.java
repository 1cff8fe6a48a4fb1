package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;

/**
 * Barriers across a whole device: {@code __spirv_ControlBarrier} whose execution scope is, or may
 * be, {@code Device}. With the extension off such a call is passed through, as llvm-spirv passes
 * it. The variable {@code __spirv_BuiltInDeviceBarrierValidINTEL} comes from the grammar.
 */
@SpirvExtension(
    name = DeviceBarrier.NAME,
    summary = "Barriers across a whole device",
    symbols = {"__spirv_ControlBarrier"})
public final class DeviceBarrier implements Extension {
  static final String NAME = "SPV_INTEL_device_barrier";

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Call call
        && emitter.builtinOf(call) == Op.ControlBarrier
        && call.argumentCount() > 0
        && mayBeDevice(call.argument(0))
        && emitter.spirv().gate().allows(NAME)) {
      emitter.spirv().gate().require(Capability.DeviceBarrierINTEL);
    }
  }

  private static boolean mayBeDevice(Value scope) {
    return !(scope instanceof ConstantInt constant) || constant.intValue() == Scope.Device.value();
  }
}
