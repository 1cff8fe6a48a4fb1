package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.intel.FloatControlWord.Setting;
import dev.jspirv.common.extension.khr.FloatControls;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.write.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Further rounding and floating-point modes. A kernel states them in {@code !spirv.ExecutionMode},
 * and any function in {@link FloatControlWord "VCFloatControl"}, which becomes three decorations
 * for each width. Without the extension the modes are left out, as in {@link FloatControls}.
 */
@SpirvExtension(
    name = FloatControls2.NAME,
    summary = "Further rounding and floating-point modes for functions and kernels",
    metadata = {ExecutionModeNode.LIST},
    attributes = {FloatControlWord.KEY})
public final class FloatControls2 implements Extension {
  static final String NAME = "SPV_INTEL_float_controls2";

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    if (!function.attributes().function().has(FloatControlWord.KEY)) {
      return;
    } else if (!emitter.spirv().gate().allows(NAME)) {
      String message = "a function's \"" + FloatControlWord.KEY + "\" needs --spirv-ext=+" + NAME;
      emitter.translation().problems().warning(message, function);
      return;
    }
    for (int width : FloatControlWord.WIDTHS) {
      for (Setting setting : FloatControlWord.inForce(function, width)) {
        emitter
            .spirv()
            .beginDecoration(id, setting.decoration())
            .add(width)
            .add(setting.operand())
            .intern(Section.DECORATIONS);
      }
    }
  }

  @Override
  public boolean emitExecutionMode(ExecutionModeNode node, int kernel, Emitter emitter) {
    ExecutionMode mode = ExecutionMode.byValue(node.mode());
    return mode != null
        && isOwn(mode)
        && FloatControls.leavesOut(mode, NAME, node.kernel(), emitter);
  }

  private static boolean isOwn(ExecutionMode mode) {
    return switch (mode) {
      case RoundingModeRTPINTEL,
          RoundingModeRTNINTEL,
          FloatingPointModeALTINTEL,
          FloatingPointModeIEEEINTEL ->
          true;
      default -> false;
    };
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    if (!(value instanceof Function function)) {
      return;
    }
    FloatControlWord word = new FloatControlWord(function);
    for (Annotation decoration : decorations) {
      Setting setting = decoration.operandCount() == 2 ? settingOf(decoration) : null;
      if (setting != null && !word.apply(setting)) {
        throw decoration.instruction().error("differs between widths, which LLVM IR cannot say");
      }
    }
  }

  private static @Nullable Setting settingOf(Annotation decoration) {
    for (Setting setting : FloatControlWord.settingsFor(decoration.operand(0))) {
      if (setting.decoration() == decoration.decoration()
          && setting.operand().value() == decoration.operand(1)) {
        return setting;
      }
    }
    return null;
  }
}
