package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.binary.IntList;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A scalar type, as far as it decides the spelling of literals. */
sealed interface NumberType permits IntegerType, FloatType {
  int width();

  String friendlyName();

  /** Spells a literal of at most 64 bits, or gives null if its bits are none of this type's. */
  @Nullable String format(long bits);

  /**
   * Returns the bits of a literal, negative if they extend by sign.
   *
   * @throws NumberFormatException if it is malformed or out of range
   */
  BigInteger parse(String text);

  default int wordCount() {
    return (width() - 1) / 32 + 1;
  }

  default void encode(String text, IntList words) {
    BigInteger bits = parse(text);
    for (int i = 0; i < wordCount(); i++) {
      words.add(bits.shiftRight(32 * i).intValue());
    }
  }
}
