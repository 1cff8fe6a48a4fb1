package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An extension that defines some {@link Conversion}s. Their calls take and return scalars, vectors
 * or cooperative matrices. One side may instead be packed: any integer or vector of integers with
 * as many bits as the other side has components of its format. Reading never packs.
 */
public abstract class ConversionExtension implements Extension {
  /** By the index of the declaration. */
  private @Nullable Conversion[] declared = new Conversion[0];

  /** A conversion between the formats of two extensions may be claimed by both. */
  protected abstract boolean defines(Conversion conversion);

  @Override
  public void lower(Translation translation) {
    for (Function function : translation.module().functions()) {
      Conversion conversion = Conversion.of(function, translation.options());
      if (conversion != null && defines(conversion)) {
        NativeTypes.require(translation, conversion, function);
      }
    }
  }

  /** Legalization may have declared the functions anew since {@link #lower}. */
  @Override
  public void beginModule(Emitter emitter) {
    Translation translation = emitter.translation();
    for (Function function : translation.module().functions()) {
      Conversion conversion = Conversion.of(function, translation.options());
      if (conversion != null && defines(conversion)) {
        if (function.index() >= declared.length) {
          declared = Arrays.copyOf(declared, 2 * function.index() + 1);
        }
        declared[function.index()] = conversion;
      }
    }
  }

  private @Nullable Conversion conversionOf(Value callee) {
    return callee.index() < declared.length ? declared[callee.index()] : null;
  }

  @Override
  public boolean translatesCallsOf(Function declaration) {
    return conversionOf(declaration) != null;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Call call) {
      Conversion conversion = conversionOf(call.callee());
      if (conversion != null) {
        new ConversionWriter(conversion, call, emitter).write();
        return true;
      }
    }
    return false;
  }

  @Override
  public List<Op> readOpcodes() {
    List<Op> opcodes = new ArrayList<>(ConversionReader.OPCODES);
    opcodes.add(Op.TypeFloat);
    return opcodes;
  }

  @Override
  public @Nullable Type readType(Importer in, SpirvInstruction type) {
    NumberFormat format = NumberFormat.of(type, false);
    return format != null && format.isDisguised() ? format.carrier(in.module().types()) : null;
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    return instruction.op() != Op.TypeFloat && new ConversionReader(in, instruction).read(this);
  }
}
