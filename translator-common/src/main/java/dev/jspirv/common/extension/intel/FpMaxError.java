package dev.jspirv.common.extension.intel;

import com.google.common.primitives.Floats;
import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The greatest error, in units of the last place, that a result may have.
 *
 * <p>A call, usually of {@code llvm.fpbuiltin.*}, has the attribute {@code
 * "fpbuiltin-max-error"="2.5"}; any other instruction has {@code !fpbuiltin-max-error !{!"2.5"}}.
 * Without the extension the plain operation is written, with a warning if OpenCL promises less.
 * {@code !fpmath} is only a permission, and is stated if the extension is enabled.
 */
@SpirvExtension(
    name = FpMaxError.NAME,
    summary = "The largest error allowed in a floating-point operation",
    whenEnabled = true,
    metadata = {FpMaxError.KEY},
    attributes = {FpMaxError.KEY})
public final class FpMaxError implements Extension {
  static final String NAME = "SPV_INTEL_fp_max_error";
  static final String KEY = "fpbuiltin-max-error";

  /** As many as C's {@code %f} prints. */
  private static final int DECIMALS = 6;

  /** An attribute would not outlive a call that becomes an instruction, but metadata does. */
  @Override
  public void lower(Translation translation) {
    IrModule module = translation.module();
    if (!module.attributes().functionKeys().contains(KEY)) {
      return;
    }
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          String text = instruction instanceof Call call ? attribute(call) : null;
          if (text != null) {
            instruction.setMetadata(KEY, node(module, text));
          }
        }
      }
    }
  }

  private static @Nullable String attribute(Call call) {
    String own = call.attributes().function().string(KEY);
    return own == null && call.callee() instanceof Function callee
        ? callee.attributes().function().string(KEY)
        : own;
  }

  private static MdNode node(IrModule module, String text) {
    return module.metadata().tuple(module.metadata().string(text));
  }

  @Override
  public boolean watches(Opcode opcode) {
    return true;
  }

  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    if (id == 0 || instruction.attachments().isEmpty()) {
      return;
    }
    ModuleBuilder spirv = emitter.spirv();
    MdNode demanded = instruction.metadata(KEY);
    MdNode permitted = instruction.metadata("fpmath");
    if (demanded != null) {
      demand(parse(demanded, instruction), instruction, id, emitter);
    } else if (permitted != null
        && permitted.operandCount() == 1
        && spirv.gate().allows(NAME)
        && ValueMetadata.unwrap(permitted.operand(0)) instanceof ConstantFloat error
        && error.type().kind() == TypeKind.FLOAT) {
      spirv.decorate(id, Decoration.FPMaxErrorDecorationINTEL, (int) error.bits());
    }
  }

  private static void demand(float error, Instruction instruction, int id, Emitter emitter) {
    Translation translation = emitter.translation();
    if (translation.options().allows(NAME) || !translation.options().legalize()) {
      emitter
          .spirv()
          .decorate(id, Decoration.FPMaxErrorDecorationINTEL, Float.floatToRawIntBits(error));
    } else if (error < guaranteedError(instruction, emitter)) {
      translation
          .problems()
          .warning(
              "a device may be less accurate than "
                  + KEY
                  + " asks; --spirv-ext=+"
                  + NAME
                  + " tells it the bound",
              instruction);
    }
  }

  /** The bound that OpenCL sets. For most functions this takes the loosest that any has. */
  private static float guaranteedError(Instruction instruction, Emitter emitter) {
    boolean isSingle = instruction.type().scalar().kind() == TypeKind.FLOAT;
    if (emitter.builtinOf(instruction) == OpenClStd.sqrt) {
      return isSingle ? 3 : 0.5f;
    }
    return switch (instruction.opcode()) {
      case FDIV -> isSingle ? 2.5f : 0.5f;
      case CALL -> 16;
      default -> 0.5f;
    };
  }

  private static float parse(MdNode node, Instruction culprit) {
    String text = node.operandCount() == 1 ? node.stringAt(0) : null;
    Float error = text == null ? null : Floats.tryParse(text);
    if (error == null || !isValid(error)) {
      throw new IrException(KEY + " must be a finite number that is not negative", culprit);
    }
    return error;
  }

  private static boolean isValid(float error) {
    return Float.isFinite(error) && error >= 0;
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    for (Annotation decoration : decorations) {
      if (decoration.decoration() != Decoration.FPMaxErrorDecorationINTEL) {
        continue;
      }
      String text = print(decoration);
      if (value instanceof Call call) {
        AttributeList attributes = call.attributes();
        call.setAttributes(
            in.module()
                .attributes()
                .intern(
                    attributes.withFunction(attributes.function().with(Attribute.of(KEY, text)))));
      } else if (value instanceof Instruction instruction) {
        instruction.setMetadata(KEY, node(in.module(), text));
      }
    }
  }

  /** Prints as llvm-spirv does, unless that would change the number. */
  private static String print(Annotation decoration) {
    float error = Float.intBitsToFloat(decoration.operand(0));
    if (!isValid(error)) {
      throw decoration.instruction().error("must give an error that is finite and not negative");
    }
    BigDecimal exact = new BigDecimal(error);
    BigDecimal rounded = exact.setScale(DECIMALS, RoundingMode.HALF_EVEN);
    return (rounded.floatValue() == error ? rounded : exact).toPlainString();
  }
}
