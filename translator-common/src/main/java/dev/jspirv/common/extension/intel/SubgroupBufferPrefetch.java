package dev.jspirv.common.extension.intel;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.CONST_UNSIGNED;
import static java.util.Objects.requireNonNull;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.ModuleRules;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import org.jspecify.annotations.Nullable;

/**
 * Sub-group prefetches of buffer blocks: {@code __spirv_SubgroupBlockPrefetchINTEL}, of a pointer
 * and a number of bytes. With the extension on, {@code intel_sub_group_block_prefetch_ui4} and the
 * like become it too. With it off they stay imports, for the driver to resolve.
 */
@SpirvExtension(
    name = SubgroupBufferPrefetch.NAME,
    summary = "Sub-group prefetches of buffer blocks",
    symbols = {"__spirv_SubgroupBlockPrefetchINTEL", "intel_sub_group_block_prefetch_"})
public final class SubgroupBufferPrefetch implements Extension, ModuleRules {
  static final String NAME = "SPV_INTEL_subgroup_buffer_prefetch";

  private static final Op PREFETCH = Op.SubgroupBlockPrefetchINTEL;

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    for (BlockShape shape : BlockShape.all()) {
      Operand bytes = constant(shape.lanes() * shape.bits() / Byte.SIZE);
      table
          .add("intel_sub_group_block_prefetch" + shape.suffix(), PREFETCH, argument(0), bytes)
          .flavors(CONST_UNSIGNED)
          .when(site -> site.options().allows(NAME))
          .whenSpirv(site -> pointsToInteger(site.type(0), shape.bits()));
    }
    table.spell(Spelling.of(CONST_UNSIGNED).convergent(), PREFETCH);
    return table;
  }

  private static boolean pointsToInteger(Type type, int bits) {
    return type instanceof TypedPointerType pointer && pointer.pointee().isInteger(bits);
  }

  @Override
  public void beforeInstruction(Instruction instruction, Emitter emitter) {
    if (!(instruction instanceof Call call)
        || emitter.builtinOf(call) != PREFETCH
        || call.argumentCount() < 2) {
      return;
    }
    Type pointer = call.argument(0).type();
    SpirvBuiltin builtin = requireNonNull(SpirvBuiltin.of((Function) call.callee()));
    Type declared = builtin.parameterType(0);
    Type written = declared != null ? declared : emitter.typeOf(call.argument(0));
    String fault =
        fault(
            pointer instanceof PointerType type && type.addressSpace() == AddressSpaces.GLOBAL,
            written instanceof TypedPointerType typed && typed.pointee().isInteger(),
            call.argument(1).type().isInteger(32));
    if (fault != null) {
      emitter.translation().problems().error(fault, call);
    }
  }

  @Override
  public void check(SpirvModule module) {
    for (SpirvInstruction instruction : module.instructions(PREFETCH)) {
      SpirvInstruction pointer = module.typeOf(instruction.operand(0));
      SpirvInstruction count = module.typeOf(instruction.operand(1));
      boolean typed = pointer.op() == Op.TypePointer;
      String fault =
          fault(
              (typed || pointer.op() == Op.TypeUntypedPointerKHR)
                  && pointer.operand(0) == StorageClass.CrossWorkgroup.value(),
              !typed || module.operandDefinition(pointer, 1).op() == Op.TypeInt,
              count.op() == Op.TypeInt && count.operand(0) == 32);
      if (fault != null) {
        throw SpirvException.atWord(instruction.offset(), fault);
      }
    }
  }

  private static @Nullable String fault(boolean global, boolean toInteger, boolean countIs32Bits) {
    String rule = null;
    if (!global) {
      rule = "Ptr must be in CrossWorkgroup storage class";
    } else if (!toInteger) {
      rule = "Ptr must point to a scalar integer type";
    } else if (!countIs32Bits) {
      rule = "NumBytes must be a 32-bit integer scalar";
    }
    return rule == null ? null : CheckedInstructions.message("Op" + PREFETCH.name(), rule);
  }
}
