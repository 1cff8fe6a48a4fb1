package dev.jspirv.common.extension.numeric;

import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.FPEncoding;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The formats that the name of a conversion can mention. */
public enum NumberFormat {
  FP16("FP16", 16, TypeKind.HALF, null),
  BF16("BF16", 16, TypeKind.BFLOAT, FPEncoding.BFloat16KHR),
  FP32("FP32", 32, TypeKind.FLOAT, null),
  FP64("FP64", 64, TypeKind.DOUBLE, null),
  E4M3("E4M3", 8, TypeKind.INTEGER, FPEncoding.Float8E4M3EXT),
  E5M2("E5M2", 8, TypeKind.INTEGER, FPEncoding.Float8E5M2EXT),
  E2M1("E2M1", 4, TypeKind.INTEGER, FPEncoding.Float4E2M1EXT),
  /** The same numbers as {@link #E2M1}, under an earlier encoding. */
  E2M1_INTEL("E2M1", 4, TypeKind.INTEGER, FPEncoding.Float4E2M1INTEL),
  E2M3("E2M3", 6, TypeKind.INTEGER, FPEncoding.Float6E2M3EXT),
  E3M2("E3M2", 6, TypeKind.INTEGER, FPEncoding.Float6E3M2EXT),
  E8M0("E8M0", 8, TypeKind.INTEGER, FPEncoding.Float8UnsignedE8M0EXT),
  MXINT8("MXInt8", 8, TypeKind.INTEGER, FPEncoding.MXInt8EXT),
  INT4("Int4", 4, TypeKind.INTEGER, null),
  INT8("Int8", 8, TypeKind.INTEGER, null),
  INT16("Int16", 16, TypeKind.INTEGER, null),
  INT32("Int32", 32, TypeKind.INTEGER, null),
  INT64("Int64", 64, TypeKind.INTEGER, null),
  UINT4("UInt4", 4, TypeKind.INTEGER, null),
  UINT8("UInt8", 8, TypeKind.INTEGER, null),
  UINT16("UInt16", 16, TypeKind.INTEGER, null),
  UINT32("UInt32", 32, TypeKind.INTEGER, null),
  UINT64("UInt64", 64, TypeKind.INTEGER, null);

  private final String spelling;
  private final int bits;
  private final TypeKind carrier;
  private final @Nullable FPEncoding encoding;

  NumberFormat(String spelling, int bits, TypeKind carrier, @Nullable FPEncoding encoding) {
    this.spelling = spelling;
    this.bits = bits;
    this.carrier = carrier;
    this.encoding = encoding;
  }

  static @Nullable NumberFormat named(String spelling) {
    for (NumberFormat format : values()) {
      if (format.spelling.equals(spelling)) {
        return format;
      }
    }
    return null;
  }

  /** The format that a scalar type declares, if any. Integers take their sign from their user. */
  public static @Nullable NumberFormat of(SpirvInstruction type, boolean unsigned) {
    if (type.op() == Op.TypeInt) {
      return named((unsigned ? "UInt" : "Int") + type.operand(0));
    } else if (type.op() != Op.TypeFloat) {
      return null;
    }
    FPEncoding stated = type.operandCount() > 1 ? type.enumerant(1, FPEncoding.TABLE) : null;
    for (NumberFormat format : values()) {
      if (!format.isInteger() && format.encoding == stated && format.bits == type.operand(0)) {
        return format;
      }
    }
    return null;
  }

  String spelling() {
    return spelling;
  }

  int bits() {
    return bits;
  }

  boolean isInteger() {
    return carrier == TypeKind.INTEGER && encoding == null;
  }

  boolean isUnsigned() {
    return spelling.startsWith("U");
  }

  /** Whether this is a floating-point format whose values LLVM holds in integers. */
  boolean isDisguised() {
    return carrier == TypeKind.INTEGER && encoding != null;
  }

  public boolean isFloat8() {
    return this == E4M3 || this == E5M2;
  }

  /** The LLVM type that holds one value. */
  public Type carrier(TypeTable types) {
    return carrier == TypeKind.INTEGER ? types.integer(bits) : types.primitive(carrier);
  }

  /** What an extension must provide for a module to have this type, if anything. */
  @Nullable Capability capability() {
    if (encoding != null) {
      return Capability.byValue(encoding.facts().capabilities().get(0));
    }
    return bits == 4 ? Capability.Int4TypeINTEL : null;
  }

  /**
   * What a cooperative matrix of a {@linkplain #isDisguised disguised} format needs, if it may
   * exist.
   */
  @Nullable Capability matrixCapability() {
    if (isFloat8()) {
      return Capability.Float8CooperativeMatrixEXT;
    }
    return bits == 4 ? Capability.Float4E2M1CooperativeMatrixINTEL : null;
  }

  /** Declares a format that has an encoding, and returns its id. */
  public int declare(ModuleBuilder spirv) {
    return spirv.begin(Op.TypeFloat).add(bits).add(Objects.requireNonNull(encoding)).intern();
  }
}
