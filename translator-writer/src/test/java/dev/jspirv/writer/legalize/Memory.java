package dev.jspirv.writer.legalize;

import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;

/** The bytes that an {@link Interpreter} works on, in one space for all pointers. */
final class Memory {
  private static final int ALIGNMENT = 1024;

  private final DataLayout layout;
  private byte[] bytes = new byte[ALIGNMENT];

  /** The bytes that hold poison. */
  private final BitSet poisoned = new BitSet();

  Memory(DataLayout layout) {
    this.layout = layout;
  }

  BigInteger allocate(long size) {
    int start = bytes.length;
    bytes = Arrays.copyOf(bytes, start + ((int) size / ALIGNMENT + 1) * ALIGNMENT);
    return BigInteger.valueOf(start);
  }

  BigInteger allocate(byte[] content) {
    BigInteger address = allocate(content.length);
    System.arraycopy(content, 0, bytes, address.intValue(), content.length);
    return address;
  }

  byte[] contents(BigInteger address, int length) {
    int start = address.intValue();
    if (!poisoned.get(start, start + length).isEmpty()) {
      throw new Interpreter.Undefined();
    }
    return Arrays.copyOfRange(bytes, start, start + length);
  }

  void move(BigInteger to, BigInteger from, int length) {
    System.arraycopy(bytes, from.intValue(), bytes, to.intValue(), length);
  }

  Object read(BigInteger address, Type type) {
    if (type.isAggregate()) {
      return Interpreter.members(type, i -> read(memberAddress(address, type, i), type.member(i)));
    }
    BigInteger bits = BigInteger.ZERO;
    for (int i = (int) layout.storeSize(type) - 1; i >= 0; i--) {
      if (poisoned.get(address.intValue() + i)) {
        return split(null, type);
      }
      bits = bits.shiftLeft(8).or(BigInteger.valueOf(bytes[address.intValue() + i] & 0xFF));
    }
    return split(bits, type);
  }

  Object write(BigInteger address, Type type, Object value) {
    if (type.isAggregate()) {
      return Interpreter.members(
          type, i -> write(memberAddress(address, type, i), type.member(i), ((Object[]) value)[i]));
    }
    BigInteger bits = join(value, type);
    for (int i = 0; i < layout.storeSize(type); i++) {
      poisoned.set(address.intValue() + i, bits == null);
      bytes[address.intValue() + i] = bits == null ? 0 : bits.shiftRight(8 * i).byteValue();
    }
    return value;
  }

  private BigInteger memberAddress(BigInteger address, Type aggregate, int member) {
    return address.add(BigInteger.valueOf(layout.offsetOf(aggregate, member)));
  }

  /** The bits of a scalar, or of all the lanes of a vector. */
  BigInteger join(Object value, Type type) {
    Object[] lanes = type.isVector() ? (Object[]) value : new Object[] {value};
    BigInteger bits = BigInteger.ZERO;
    for (int i = lanes.length - 1; i >= 0; i--) {
      if (lanes[i] == null) {
        return null;
      }
      bits = bits.shiftLeft((int) layout.bits(type.scalar())).or((BigInteger) lanes[i]);
    }
    return bits;
  }

  Object split(BigInteger bits, Type type) {
    int width = (int) layout.bits(type.scalar());
    if (type.isVector()) {
      return Interpreter.members(
          type, i -> bits == null ? null : Scalars.wrap(bits.shiftRight(i * width), width));
    }
    return bits == null ? null : Scalars.wrap(bits, width);
  }
}
