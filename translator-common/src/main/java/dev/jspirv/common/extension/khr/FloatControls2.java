package dev.jspirv.common.extension.khr;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.FastMath;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.FPFastMathMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.Gate;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * LLVM's fast-math flags, exactly: an operation is strict unless its own flags say otherwise.
 *
 * <p>Each kernel gets an {@code FPFastMathDefault} for each floating-point type, in place of {@code
 * ContractionOff} and {@code SignedZeroInfNanPreserve}. Every floating-point instruction may be
 * decorated, and {@code fast} is spelled bit by bit. Reading gives a kernel's defaults to the
 * undecorated instructions of its own body; the functions that it calls stay strict.
 */
@SpirvExtension(
    name = FloatControls2.NAME,
    summary = "Exact fast-math flags on every instruction, and their defaults",
    inAll = false,
    whenEnabled = true)
public final class FloatControls2 implements Extension {
  static final String NAME = "SPV_KHR_float_controls2";

  /** The widths of the floating-point types that have been written. */
  private final BitSet widths = new BitSet();

  /** The kernels whose defaults the module states itself. */
  private final BitSet stated = new BitSet();

  /** What reading has found: the flags of each kernel, by type. */
  private final Map<Function, Map<Type, Integer>> defaults = new HashMap<>();

  @Override
  public int emitType(Type type, Emitter emitter) {
    if (type.kind() == TypeKind.HALF
        || type.kind() == TypeKind.FLOAT
        || type.kind() == TypeKind.DOUBLE) {
      widths.set(type.bits());
    }
    return 0;
  }

  @Override
  public boolean emitFastMath(Instruction operation, int flags, int id, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    int mode = FastMath.mode(flags & ~Flags.APPROXIMATE_FUNCTIONS);
    if ((flags & Flags.FAST) == Flags.FAST) {
      mode |= FPFastMathMode.AllowTransform;
    }
    if (emitter.translation().options().fpContract() == TranslationOptions.FpContract.OFF) {
      mode &= ~(FPFastMathMode.AllowContract | FPFastMathMode.AllowTransform);
    }
    // OpenCL.std takes the decoration only from SPIR-V 1.6 on.
    Version since = operation instanceof Call ? Version.V1_6 : Version.V1_2;
    if (mode != 0 && (since == Version.V1_2 || gate.allows(since))) {
      gate.require(Capability.FloatControls2);
      gate.requireVersion(since, NAME);
      emitter.spirv().decorate(id, Decoration.FPFastMathMode, mode);
    }
    return true;
  }

  @Override
  public boolean watches(Opcode opcode) {
    return true;
  }

  /** The core asks about no flags of these instructions. */
  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    switch (instruction.opcode()) {
      case PHI, SELECT, FP_EXT, FP_TRUNC -> {
        if (id != 0
            && isFloatingPoint(instruction)
            && instruction.metadata("spirv.Decorations") == null) {
          emitFastMath(instruction, instruction.flags(), id, emitter);
        }
      }
      default -> {}
    }
  }

  private static boolean isFloatingPoint(Value value) {
    return value.type().scalar().isFloatingPoint();
  }

  @Override
  public boolean statesContraction() {
    return !widths.isEmpty();
  }

  @Override
  public boolean emitExecutionMode(ExecutionModeNode node, int kernel, Emitter emitter) {
    if (node.mode() == ExecutionMode.FPFastMathDefault.value()) {
      emitStatedDefault(node, kernel, emitter);
      return true;
    }
    return statesContraction()
        && (node.mode() == ExecutionMode.ContractionOff.value()
            || node.mode() == ExecutionMode.SignedZeroInfNanPreserve.value());
  }

  /**
   * The entry names its type by any value of it: {@code !{ptr @k, i32 6028, float poison, i32 3}}.
   */
  private void emitStatedDefault(ExecutionModeNode node, int kernel, Emitter emitter) {
    boolean isPair = node.operands().size() == 2;
    Value sample = isPair ? ValueMetadata.unwrap(node.operands().get(0)) : null;
    ConstantInt mode = isPair ? ValueMetadata.integer(node.operands().get(1)) : null;
    if (sample == null || mode == null || !sample.type().isFloatingPoint()) {
      throw new IrException(
          "FPFastMathDefault needs a floating-point value and a mask", node.kernel());
    }
    stated.set(kernel);
    emitDefault(kernel, emitter.type(sample.type()), mode.intValue(), emitter);
  }

  private static void emitDefault(int kernel, int type, int mode, Emitter emitter) {
    emitter
        .spirv()
        .begin(Op.ExecutionModeId)
        .add(kernel)
        .add(ExecutionMode.FPFastMathDefault)
        .add(type)
        .add(emitter.i32(mode))
        .intern(Section.EXECUTION_MODES);
  }

  @Override
  public void endModule(Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    boolean fuses =
        emitter.translation().options().fpContract() == TranslationOptions.FpContract.FAST;
    for (Function kernel : emitter.translation().module().functions()) {
      int id = emitter.idOf(kernel);
      if (!kernel.isKernel() || kernel.isDeclaration() || stated.get(id)) {
        continue;
      }
      for (int width = widths.nextSetBit(0); width >= 0; width = widths.nextSetBit(width + 1)) {
        int mode = fuses ? FPFastMathMode.AllowContract : FPFastMathMode.None;
        emitDefault(id, spirv.types().floating(width), mode, emitter);
      }
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    if (mode.operand(1) != ExecutionMode.FPFastMathDefault.value()) {
      return false;
    }
    Type type = in.type(mode.operand(2));
    if (!type.isFloatingPoint()) {
      throw mode.error("needs a scalar floating-point type");
    }
    defaults.putIfAbsent(kernel, new HashMap<>());
    defaults.get(kernel).put(type, FastMath.flags(in.integer(mode.operand(3)).intValue()));
    return true;
  }

  @Override
  public void finishReading(Importer in) {
    if (defaults.isEmpty()) {
      return;
    }
    // From here on the flags of each instruction say whether it may be fused.
    in.module().removeNamedMetadata("opencl.enable.FP_CONTRACT");
    for (SpirvFunction source : in.source().functions()) {
      Map<Type, Integer> flags =
          in.translated(source.id()) instanceof Function kernel ? defaults.get(kernel) : null;
      if (flags != null) {
        applyDefaults(in, source, flags);
      }
    }
  }

  private static void applyDefaults(Importer in, SpirvFunction source, Map<Type, Integer> flags) {
    for (SpirvInstruction original : source.body()) {
      if (in.translated(original.result()) instanceof Instruction made
          && made.sourceOffset() == original.offset()
          && FastMath.appliesTo(made)
          && !in.source().annotations().has(original.result(), Decoration.FPFastMathMode)) {
        int all = flags.getOrDefault(made.type().scalar(), 0);
        for (Value operand : made.operands()) {
          all |= flags.getOrDefault(operand.type().scalar(), 0);
        }
        made.setFlags(made.flags() | all);
      }
    }
  }
}
