package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A scalar integer constant. */
public final class ConstantInt extends Constant {
  private final long low;
  private final @Nullable BigInteger wide;

  /** {@code wide} is the whole unsigned value, given only if the type has more than 64 bits. */
  ConstantInt(IrModule module, Type type, long low, @Nullable BigInteger wide) {
    super(module, ValueKind.INTEGER, type);
    this.low = low;
    this.wide = wide;
  }

  /** The low 64 bits, extended with zeros. */
  public long unsigned() {
    return low;
  }

  /** The low 64 bits, extended with the sign. */
  public long signed() {
    int unused = Math.max(0, Long.SIZE - type().bits());
    return low << unused >> unused;
  }

  /** The low 32 bits of {@link #unsigned()}. */
  public int intValue() {
    return (int) low;
  }

  public BigInteger unsignedBig() {
    if (wide != null) {
      return wide;
    }
    BigInteger magnitude = BigInteger.valueOf(low & Long.MAX_VALUE);
    return low < 0 ? magnitude.setBit(Long.SIZE - 1) : magnitude;
  }

  public BigInteger signedBig() {
    if (wide == null) {
      return BigInteger.valueOf(signed());
    }
    int bits = type().bits();
    return wide.testBit(bits - 1) ? wide.subtract(BigInteger.ONE.shiftLeft(bits)) : wide;
  }

  @Override
  public boolean isZero() {
    return wide == null ? low == 0 : wide.signum() == 0;
  }
}
