package dev.jspirv.common.builtin;

import static dev.jspirv.spirv.generated.MemorySemantics.CrossWorkgroupMemory;
import static dev.jspirv.spirv.generated.MemorySemantics.ImageMemory;
import static dev.jspirv.spirv.generated.MemorySemantics.WorkgroupMemory;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;

/**
 * Goes between OpenCL's memory scopes, orders and fence flags and SPIR-V's scopes and memory
 * semantics. Constants give constants, and other values are converted at run time.
 */
public final class MemoryModel {
  private static final int LOCAL_AND_GLOBAL_FENCES = 3;
  private static final int IMAGE_FENCE = 4;
  private static final int IMAGE_SHIFT = Integer.numberOfTrailingZeros(ImageMemory / IMAGE_FENCE);

  private final IrBuilder builder;

  MemoryModel(IrBuilder builder) {
    this.builder = builder;
  }

  public Value spirvScope(Value scope) {
    return EnumMapping.SCOPE.toSpirv(builder, scope);
  }

  public Value openClScope(Value scope) {
    return EnumMapping.SCOPE.toOpenCl(builder, scope);
  }

  /** The ordering bits of the semantics for a {@code memory_order}. */
  public Value spirvOrdering(Value order) {
    return EnumMapping.ORDER.toSpirv(builder, order);
  }

  public Value openClOrder(Value semantics) {
    boolean storageAdded =
        semantics instanceof Instruction or
            && or.opcode() == Opcode.OR
            && or.operand(1) instanceof ConstantInt storage
            && (storage.intValue() & EnumMapping.ORDER.mask()) == 0;
    Value ordering = storageAdded ? ((Instruction) semantics).operand(0) : semantics;
    return EnumMapping.ORDER.toOpenCl(builder, ordering);
  }

  public Value openClFlags(Value semantics) {
    return EnumMapping.FENCE.toOpenCl(builder, semantics);
  }

  /** An ordering, applied to the memory that {@code pointer} can point into. */
  public Value atomicSemantics(Value pointer, Value ordering) {
    int space = pointer.type() instanceof PointerType type ? type.addressSpace() : -1;
    int storage =
        switch (space) {
          case AddressSpaces.GLOBAL, AddressSpaces.GLOBAL_DEVICE, AddressSpaces.GLOBAL_HOST ->
              CrossWorkgroupMemory;
          case AddressSpaces.LOCAL -> WorkgroupMemory;
          case AddressSpaces.GENERIC -> CrossWorkgroupMemory | WorkgroupMemory;
          default -> 0;
        };
    return or(ordering, builder.constants().i32(storage));
  }

  /** An ordering, applied to the memory that some {@code cl_mem_fence_flags} name. */
  public Value fenceSemantics(Value flags, Value ordering) {
    Value buffers = moveBits(flags, LOCAL_AND_GLOBAL_FENCES, Result.FENCE_SHIFT);
    return or(or(buffers, moveBits(flags, IMAGE_FENCE, IMAGE_SHIFT)), ordering);
  }

  private Value moveBits(Value flags, int mask, int shift) {
    if (flags instanceof ConstantInt constant) {
      return builder.constants().i32((constant.intValue() & mask) << shift);
    }
    Value word = builder.resize(flags, builder.types().i32(), false);
    return builder.binary(Opcode.SHL, builder.binary(Opcode.AND, word, mask), shift);
  }

  private Value or(Value left, Value right) {
    return left instanceof ConstantInt first && right instanceof ConstantInt second
        ? builder.constants().i32(first.intValue() | second.intValue())
        : builder.binary(Opcode.OR, left, right);
  }
}
