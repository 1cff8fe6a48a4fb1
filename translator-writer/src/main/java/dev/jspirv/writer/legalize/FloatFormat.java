package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** The encoding of an IEEE floating-point type of up to 64 bits. */
record FloatFormat(int bits, int fractionBits) {
  /** The format of a type's lanes. The wider ones are refused, since SPIR-V has none of them. */
  static FloatFormat of(Value number) {
    Type type = number.type().scalar();
    return switch (type.kind()) {
      case HALF -> new FloatFormat(16, 10);
      case BFLOAT -> new FloatFormat(16, 7);
      case FLOAT -> new FloatFormat(32, 23);
      case DOUBLE -> new FloatFormat(64, 52);
      default -> throw new IrException("SPIR-V has no floating-point type like " + type, number);
    };
  }

  long signBit() {
    return 1L << (bits - 1);
  }

  long fractionMask() {
    return (1L << fractionBits) - 1;
  }

  /** The encoding of infinity, which is also the mask of the exponent. */
  long infinity() {
    return signBit() - 1 - fractionMask();
  }

  long quietNan() {
    return infinity() | 1L << (fractionBits - 1);
  }

  int bias() {
    return (1 << (bits - fractionBits - 2)) - 1;
  }

  /** The encoding of two to a power that is not negative, or of infinity if that is too large. */
  long powerOfTwo(int exponent) {
    return exponent > bias() ? infinity() : (long) (bias() + exponent) << fractionBits;
  }

  /** The number that has an encoding, in every lane. */
  static Constant constant(Code code, Type type, long encoding) {
    return code.constants()
        .broadcast(type, code.constants().floatingPoint(type.scalar(), encoding));
  }
}
