package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the instructions whose meaning depends on a format that LLVM holds in integers. */
final class ConversionReader {
  static final List<Op> OPCODES =
      List.of(
          Op.FConvert,
          Op.SConvert,
          Op.ConvertSToF,
          Op.ConvertUToF,
          Op.ConvertFToS,
          Op.ConvertFToU,
          Op.ClampConvertFToFINTEL,
          Op.ClampConvertFToSINTEL,
          Op.StochasticRoundFToFINTEL,
          Op.ClampStochasticRoundFToFINTEL,
          Op.ClampStochasticRoundFToSINTEL,
          Op.Bitcast,
          Op.CooperativeMatrixMulAddKHR,
          Op.SpecConstantOp);

  /** The decorations that change a result, and that the name of a conversion cannot show. */
  private static final List<Decoration> UNNAMED =
      List.of(Decoration.SaturatedConversion, Decoration.FPRoundingMode);

  private final Importer in;
  private final SpirvModule source;
  private final SpirvInstruction instruction;
  private final Op op;

  ConversionReader(Importer in, SpirvInstruction instruction) {
    this.in = in;
    this.source = in.source();
    this.instruction = instruction;
    this.op = instruction.op();
  }

  /** Returns false to leave the instruction to another extension, or to the core. */
  boolean read(ConversionExtension extension) {
    if (op == Op.Bitcast) {
      return skipBitcast();
    } else if (op == Op.SpecConstantOp) {
      SpirvInstruction operation = instruction.embedded();
      if (operation.op() != Op.Bitcast && OPCODES.contains(operation.op())) {
        refuseDisguised(operation, 1);
      }
      return false;
    } else if (op == Op.CooperativeMatrixMulAddKHR) {
      refuseDisguised(instruction, 3);
      return false;
    }
    Conversion conversion = decode();
    if (conversion == null) {
      refuseDisguised(instruction, 1);
      return false;
    } else if (!extension.defines(conversion) || !needsName(conversion)) {
      return false;
    }
    Call call = call(conversion);
    in.define(instruction, call);
    keepDecorations(call);
    return true;
  }

  /** A bitcast between a format and its carrier changes nothing that LLVM can see. */
  private boolean skipBitcast() {
    boolean skips =
        hasDisguised(instruction, 1)
            && in.type(operandType(instruction, 0)).equals(in.type(instruction.resultType()));
    if (skips) {
      in.define(instruction, in.value(instruction.operand(0)));
    }
    return skips;
  }

  private void refuseDisguised(SpirvInstruction user, int operands) {
    if (hasDisguised(user, operands)) {
      throw user.error("computes with a floating-point format that LLVM IR cannot name there");
    }
  }

  private boolean hasDisguised(SpirvInstruction user, int operands) {
    for (int i = 0; i <= operands; i++) {
      NumberFormat format = format(i < operands ? operandType(user, i) : user.resultType());
      if (format != null && format.isDisguised()) {
        return true;
      }
    }
    return false;
  }

  private int operandType(SpirvInstruction user, int index) {
    return source.typeOf(user.operand(index)).result();
  }

  private @Nullable NumberFormat format(int type) {
    boolean unsigned = op == Op.ConvertUToF || op == Op.ConvertFToU;
    return NumberFormat.of(Shape.element(source, source.definition(type)), unsigned);
  }

  private @Nullable Conversion decode() {
    NumberFormat from = format(operandType(instruction, 0));
    NumberFormat to = format(instruction.resultType());
    boolean clamps = op.name().startsWith("Clamp");
    boolean saturates = has(Decoration.SaturatedToLargestFloat8NormalConversionEXT);
    if (clamps && saturates) {
      throw SpirvException.atWord(
          instruction.offset(),
          CheckedInstructions.message(
              op,
              "SaturatedToLargestFloat8NormalConversionEXT is not valid on OpClampConvertFToFINTEL or"
                  + " OpClampStochasticRoundFToFINTEL."));
    } else if (from == null || to == null || from == to) {
      return null;
    }
    Conversion conversion =
        new Conversion(from, to, clamps || saturates, op.name().contains("Stochastic"));
    return conversion.exists() ? conversion : null;
  }

  private boolean has(Decoration decoration) {
    return source.annotations().has(instruction.result(), decoration);
  }

  /** Casts could state those of {@code Int4} too, but drivers expect these few by name. */
  private boolean needsName(Conversion conversion) {
    if (conversion.from().isDisguised() || conversion.to().isDisguised()) {
      return true;
    }
    boolean isExpected =
        conversion.involves(NumberFormat.FP16)
            || conversion.involves(NumberFormat.BF16)
            || conversion.to() == NumberFormat.INT8;
    return conversion.involves(NumberFormat.INT4)
        && isExpected
        && !has(Decoration.FPRoundingMode)
        && !has(Decoration.SaturatedConversion);
  }

  private Call call(Conversion conversion) {
    TypeTable types = in.module().types();
    Value[] arguments = new Value[instruction.operandCount()];
    List<CType> mangled = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = in.value(instruction.operand(i));
      Type type = arguments[i].type();
      mangled.add(
          TypeBridge.FRIENDLY.toC(
              type instanceof PointerType seed
                  ? types.typedPointer(types.i32(), seed.addressSpace())
                  : type));
    }
    String symbol = Mangler.mangle(conversion.name(), mangled);
    return in.callExternal(symbol, in.type(instruction.resultType()), arguments);
  }

  private void keepDecorations(Call call) {
    List<MdNode> kept = new ArrayList<>();
    for (Decoration decoration : UNNAMED) {
      Annotation stated = source.annotations().find(instruction.result(), decoration);
      if (stated != null) {
        kept.add(
            stated.operandCount() == 0
                ? MetadataLiterals.tuple(in.module(), stated.value())
                : MetadataLiterals.tuple(in.module(), stated.value(), stated.operand(0)));
      }
    }
    if (!kept.isEmpty() && call.metadata(ConversionWriter.DECORATIONS) == null) {
      call.setMetadata(ConversionWriter.DECORATIONS, in.module().metadata().tuple(kept));
    }
  }
}
