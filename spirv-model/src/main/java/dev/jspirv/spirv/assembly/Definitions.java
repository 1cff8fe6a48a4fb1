package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.ImportedSets;
import dev.jspirv.spirv.binary.OperandContext;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.FPEncoding;
import dev.jspirv.spirv.generated.Op;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the instructions so far say about the spelling of later ones. */
final class Definitions implements OperandContext {
  /** No literal of a wider type fits an instruction. */
  private static final int MAX_WIDTH = 32 * SpirvBinary.MAX_WORD_COUNT;

  private final ImportedSets sets = new ImportedSets();

  /** For the id of a scalar type, and of each value of it, that type. */
  private @Nullable NumberType[] numberTypes = new NumberType[256];

  /** Notes the instruction between two offsets, unless its result is not below {@code bound}. */
  void observe(Op op, int[] words, int offset, int end, int bound) {
    sets.observe(op, words, offset, end);
    if (end - offset < 3) {
      return;
    }
    if (op.facts().hasResultType()) {
      put(words[offset + 2], numberType(words[offset + 1]), bound);
    } else if (op == Op.TypeFloat) {
      put(words[offset + 1], floatType(words, offset, end), bound);
    } else if (op == Op.TypeInt && end - offset > 3) {
      int width = words[offset + 2];
      if (width > 0 && width <= MAX_WIDTH) {
        put(words[offset + 1], new IntegerType(width, words[offset + 3] != 0), bound);
      }
    }
  }

  @Nullable NumberType numberType(int id) {
    return id >= 0 && id < numberTypes.length ? numberTypes[id] : null;
  }

  /**
   * Spells a literal of the type of {@code id}. Gives null where no spelling that {@code spirv-as}
   * accepts would make the same words.
   */
  @Nullable String format(int id, int[] words, int position, int count) {
    NumberType type = numberType(id);
    if (type == null || type.wordCount() != count || count > 2) {
      return null;
    }
    long high = count == 2 ? words[position + 1] : 0;
    return type.format(high << 32 | Integer.toUnsignedLong(words[position]));
  }

  @Override
  public int literalWords(int value) {
    NumberType type = numberType(value);
    return type == null ? 1 : type.wordCount();
  }

  @Override
  public @Nullable ExtInstSet importedSet(int id) {
    return sets.get(id);
  }

  private static @Nullable FloatType floatType(int[] words, int offset, int end) {
    if (end - offset == 3) {
      return FloatType.ofWidth(words[offset + 2]);
    }
    FPEncoding encoding = FPEncoding.byValue(words[offset + 3]);
    return encoding == null ? null : FloatType.of(encoding);
  }

  private void put(int id, @Nullable NumberType type, int bound) {
    if (type != null && id >= 0 && id < bound) {
      if (id >= numberTypes.length) {
        numberTypes = Arrays.copyOf(numberTypes, id + id / 2);
      }
      numberTypes[id] = type;
    }
  }
}
