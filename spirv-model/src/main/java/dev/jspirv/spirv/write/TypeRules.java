package dev.jspirv.spirv.write;

import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;

/**
 * Requires the capabilities that follow from a type's size or an operand's type, which the
 * specification states in prose and the grammar cannot. A size that only an extension has, such as
 * a width of 4, is left to that extension.
 */
final class TypeRules {
  private static final int IMAGE_MULTISAMPLED = 4;
  private static final int IMAGE_ACCESS = 7;
  private static final int STORED_VALUE = 3;

  private final ModuleBuilder module;
  private final Gate gate;

  TypeRules(ModuleBuilder module, Gate gate) {
    this.module = module;
    this.gate = gate;
  }

  void apply(Op op, int handle) {
    switch (op) {
      case TypeInt -> integer(module.operand(handle, 0));
      case TypeFloat -> floating(isEncoded(handle) ? 0 : module.operand(handle, 0));
      case TypeVector -> vector(module.operand(handle, 1));
      case TypeImage -> image(handle);
      case AtomicStore -> atomic(op, typeOfOperand(handle, STORED_VALUE));
      case AtomicLoad,
          AtomicExchange,
          AtomicCompareExchange,
          AtomicCompareExchangeWeak,
          AtomicIIncrement,
          AtomicIDecrement,
          AtomicIAdd,
          AtomicISub,
          AtomicSMin,
          AtomicUMin,
          AtomicSMax,
          AtomicUMax,
          AtomicAnd,
          AtomicOr,
          AtomicXor ->
          atomic(op, resultType(handle));
      case AtomicFAddEXT -> {
        gate.require(floatAtomic(resultType(handle), true));
        gate.imply("SPV_EXT_shader_atomic_float_add");
      }
      case AtomicFMinEXT, AtomicFMaxEXT -> gate.require(floatAtomic(resultType(handle), false));
      case SDot, UDot, SUDot, SDotAccSat, UDotAccSat, SUDotAccSat ->
          gate.require(dotProductInput(typeOfOperand(handle, 0)));
      default -> {}
    }
  }

  private void integer(int width) {
    switch (width) {
      case 8 -> gate.require(Capability.Int8);
      case 16 -> gate.require(Capability.Int16);
      case 64 -> gate.require(Capability.Int64);
      default -> {}
    }
  }

  /** Like llvm-spirv, this leaves {@code Float16} to modules that enable {@code cl_khr_fp16}. */
  private void floating(int width) {
    switch (width) {
      case 16 -> gate.require(Capability.Float16Buffer);
      case 64 -> gate.require(Capability.Float64);
      default -> {}
    }
  }

  private void vector(int count) {
    if (count == 8 || count == 16) {
      gate.require(Capability.Vector16);
    }
  }

  private void image(int type) {
    gate.require(Capability.ImageBasic);
    if (module.operand(type, IMAGE_MULTISAMPLED) != 0) {
      gate.require(Capability.ImageMipmap);
    }
    if (module.operandCount(type) > IMAGE_ACCESS
        && module.operand(type, IMAGE_ACCESS) == AccessQualifier.ReadWrite.value()) {
      gate.require(Capability.ImageReadWrite);
    }
  }

  private void atomic(Op op, int type) {
    if (isInteger(type, 64)) {
      gate.require(Capability.Int64Atomics);
    } else if (isInteger(type, 16)) {
      boolean onlyMoves = op.value() <= Op.AtomicCompareExchangeWeak.value();
      offer(onlyMoves ? Capability.AtomicInt16CompareExchangeINTEL : Capability.Int16AtomicsINTEL);
    } else if (is(type, Op.TypeFloat) && isEncoded(type) && module.operand(type, 0) == 16) {
      offer(Capability.AtomicBFloat16LoadStoreINTEL);
    } else if (is(type, Op.TypeVector) && op == Op.AtomicExchange) {
      gate.require(Capability.AtomicFloat16VectorNV);
    }
  }

  /** Declares a capability if it is allowed. Core SPIR-V leaves its feature to the environment. */
  private void offer(Capability capability) {
    if (gate.allows(capability)) {
      gate.require(capability);
    }
  }

  private Capability floatAtomic(int type, boolean isAdd) {
    if (is(type, Op.TypeVector)) {
      return Capability.AtomicFloat16VectorNV;
    } else if (is(type, Op.TypeFloat) && isEncoded(type)) {
      return isAdd ? Capability.AtomicBFloat16AddINTEL : Capability.AtomicBFloat16MinMaxINTEL;
    }
    return switch (is(type, Op.TypeFloat) ? module.operand(type, 0) : 0) {
      case 16 -> isAdd ? Capability.AtomicFloat16AddEXT : Capability.AtomicFloat16MinMaxEXT;
      case 64 -> isAdd ? Capability.AtomicFloat64AddEXT : Capability.AtomicFloat64MinMaxEXT;
      default -> isAdd ? Capability.AtomicFloat32AddEXT : Capability.AtomicFloat32MinMaxEXT;
    };
  }

  private Capability dotProductInput(int type) {
    if (is(type, Op.TypeInt)) {
      return Capability.DotProductInput4x8BitPacked;
    }
    boolean isFourBytes =
        is(type, Op.TypeVector)
            && module.operand(type, 1) == 4
            && isInteger(module.definition(module.operand(type, 0)), 8);
    return isFourBytes ? Capability.DotProductInput4x8Bit : Capability.DotProductInputAll;
  }

  private boolean isEncoded(int floatType) {
    return module.operandCount(floatType) > 1;
  }

  private boolean isInteger(int type, int width) {
    return is(type, Op.TypeInt) && module.operand(type, 0) == width;
  }

  private boolean is(int handle, Op op) {
    return handle != 0 && module.op(handle) == op;
  }

  /** The handle of the result's type. */
  private int resultType(int handle) {
    return module.definition(module.resultType(handle));
  }

  /** The handle of an operand's type, or 0 if the operand is missing or not defined yet. */
  private int typeOfOperand(int handle, int index) {
    int value =
        index < module.operandCount(handle) ? module.definition(module.operand(handle, index)) : 0;
    return value == 0 ? 0 : resultType(value);
  }
}
