package dev.jspirv.ir;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.Type;
import java.nio.charset.StandardCharsets;

/** An array of plain numbers, packed so that a large table costs no object per element. */
public final class ConstantData extends Constant {
  private final byte[] bytes;
  private final int elementBytes;

  ConstantData(IrModule module, ArrayType type, byte[] bytes) {
    super(module, ValueKind.DATA, type);
    this.bytes = bytes;
    this.elementBytes = type.element().bits() / Byte.SIZE;
  }

  /** Whether arrays of this element are packed: integers and floats of 8, 16, 32 or 64 bits. */
  public static boolean canPack(Type element) {
    int bits = element.bits();
    return bits == 8 || bits == 16 || bits == 32 || bits == 64;
  }

  public Type elementType() {
    return type().member(0);
  }

  public int length() {
    return bytes.length / elementBytes;
  }

  /** The bits of an element, extended with zeros. */
  public long bitsAt(int position) {
    long bits = 0;
    for (int i = elementBytes - 1; i >= 0; i--) {
      bits = bits << Byte.SIZE | (bytes[position * elementBytes + i] & 0xFF);
    }
    return bits;
  }

  /** Whether this is an array of {@code i8}. */
  public boolean isString() {
    return elementBytes == 1;
  }

  /** Every byte, a closing NUL included. */
  public String asString() {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
