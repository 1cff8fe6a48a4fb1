package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.extension.numeric.Conversion;
import dev.jspirv.common.extension.numeric.ConversionExtension;
import dev.jspirv.common.extension.numeric.Matrices;
import dev.jspirv.common.extension.numeric.NumberFormat;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Compare;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.write.Gate;
import java.util.BitSet;

/**
 * {@code i4}, alone or in vectors and cooperative matrices. {@code
 * __builtin_spirv_ConvertInt4ToFP16INTEL} and its like are further spellings of its conversions.
 *
 * <p>The extension lets such values be moved and converted but not computed with, so arithmetic on
 * them is done in {@code i32}.
 */
@SpirvExtension(
    name = Int4.NAME,
    summary = "4-bit integers, also in cooperative matrices",
    symbols = {Conversion.PREFIX},
    types = {"i4"})
public final class Int4 extends ConversionExtension {
  static final String NAME = "SPV_INTEL_int4";
  private static final int BITS = 4;

  @Override
  protected boolean defines(Conversion conversion) {
    return conversion.involves(NumberFormat.INT4) || conversion.involves(NumberFormat.UINT4);
  }

  @Override
  public boolean hasInteger(int bits, TranslationOptions options) {
    return bits == BITS && options.allows(NAME);
  }

  @Override
  public void finishLowering(Translation translation) {
    if (!translation.options().allows(NAME)) {
      return;
    }
    IrBuilder builder = new IrBuilder(translation.module());
    for (Function function : translation.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction at = block.first(); at != null; ) {
          Instruction next = at.next();
          if (at.operandCount() > 0 && at.operand(0).type().scalar().isInteger(BITS)) {
            builder.moveBefore(at);
            promote(builder, at);
          }
          at = next;
        }
      }
    }
  }

  private static void promote(IrBuilder builder, Instruction narrow) {
    Opcode opcode = narrow.opcode();
    Value wide;
    if (narrow instanceof Compare comparison) {
      Predicate predicate = comparison.predicate();
      boolean signed = predicate.isSigned();
      narrow.supersedeWith(
          builder.compare(
              predicate, widen(builder, narrow, 0, signed), widen(builder, narrow, 1, signed)));
      return;
    } else if (opcode == Opcode.SWITCH) {
      promoteSwitch(builder, narrow);
      return;
    } else if (opcode.isBinary()) {
      boolean signed = opcode == Opcode.SDIV || opcode == Opcode.SREM || opcode == Opcode.ASHR;
      wide =
          builder.binary(
              opcode, widen(builder, narrow, 0, signed), widen(builder, narrow, 1, signed));
    } else if (narrow instanceof Call call
        && call.callee() instanceof Function callee
        && Intrinsic.of(callee) == Intrinsic.BITREVERSE) {
      Value reversed = Intrinsic.BITREVERSE.call(builder, widen(builder, narrow, 0, false));
      wide = builder.binary(Opcode.LSHR, reversed, Integer.SIZE - BITS);
    } else {
      return;
    }
    narrow.supersedeWith(builder.cast(Opcode.TRUNC, wide, narrow.type()));
  }

  private static void promoteSwitch(IrBuilder builder, Instruction choice) {
    choice.setOperand(0, widen(builder, choice, 0, false));
    for (int i = 1; i < choice.operandCount(); i++) {
      if (choice.operand(i) instanceof ConstantInt label) {
        choice.setOperand(i, builder.constants().i32((int) label.unsigned()));
      }
    }
  }

  private static Value widen(IrBuilder builder, Instruction user, int position, boolean signed) {
    Value operand = user.operand(position);
    return builder.resize(
        operand, builder.types().withScalar(operand.type(), builder.types().i32()), signed);
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    if (!gate.allows(NAME) || !Matrices.element(type).isInteger(BITS) || type.isVector()) {
      return 0;
    } else if (!type.isInteger()) {
      gate.require(Capability.Int4CooperativeMatrixINTEL);
      return 0;
    }
    gate.require(Capability.Int4TypeINTEL);
    return emitter.spirv().types().integer(BITS);
  }

  /**
   * Memory that others can see holds these integers only in pairs, unless any width may be used.
   */
  @Override
  public void afterVariable(GlobalVariable variable, int id, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    if (gate.allows(NAME)
        && variable.addressSpace() != AddressSpaces.PRIVATE
        && holdsUnpaired(variable.valueType(), new BitSet())) {
      if (gate.allows(Capability.ArbitraryPrecisionIntegersALTERA)) {
        gate.require(Capability.ArbitraryPrecisionIntegersALTERA);
      } else {
        emitter
            .translation()
            .problems()
            .missingExtension(
                ArbitraryPrecisionIntegers.NAME,
                "\n" + NAME + " has i4 outside private memory only in vectors of even length.",
                variable);
      }
    }
  }

  private static boolean holdsUnpaired(Type type, BitSet seen) {
    if (type.scalar().isInteger(BITS)) {
      return !type.isVector() || type.memberCount() % 2 != 0;
    } else if (type.isAggregate() && !seen.get(type.index())) {
      seen.set(type.index());
      for (Type part : type.parts()) {
        if (holdsUnpaired(part, seen)) {
          return true;
        }
      }
    }
    return false;
  }
}
