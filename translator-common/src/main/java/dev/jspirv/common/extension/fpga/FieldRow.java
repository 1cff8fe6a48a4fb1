package dev.jspirv.common.extension.fpga;

import com.google.common.primitives.Ints;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.read.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a field of an annotation with a decoration. The field may always have the decoration's
 * number as its name.
 *
 * @param name the field's other name, which reading gives, or null if there is none
 * @param setting the value by which the field means a decoration that has no operands
 */
public record FieldRow(@Nullable String name, Decoration decoration, int setting) {
  /** The setting of a field that is written with no value. It is the same as 1. */
  public static final int BARE = -1;

  public static FieldRow named(String name, Decoration decoration) {
    return new FieldRow(name, decoration, 1);
  }

  public static FieldRow numbered(Decoration decoration) {
    return new FieldRow(null, decoration, 1);
  }

  /** The decoration's operands, strings or integers, or null if the field is not this row's. */
  @Nullable List<?> encode(AnnotationText.Field field) {
    boolean isNumbered = field.name().equals(Integer.toString(decoration.value()));
    if (!isNumbered && !field.name().equals(name)) {
      return null;
    }
    Facts facts = decoration.facts();
    int count = facts.operandCount();
    if (hasStrings()) {
      return field.strings().size() == count ? field.strings() : null;
    }
    int[] numbers = field.numbers();
    if (numbers == null) {
      return null;
    } else if (count == 0) {
      int wanted = isNumbered || setting == BARE ? 1 : setting;
      return (numbers.length == 0 ? 1 : numbers[0]) == wanted ? List.of() : null;
    }
    boolean isList = facts.operand(0).quantifier() == Operand.Quantifier.MANY;
    return numbers.length == count || (isList && numbers.length > 0) ? Ints.asList(numbers) : null;
  }

  /** The field for a decoration of this row. */
  String decode(Annotation stated) {
    StringBuilder field = new StringBuilder("{").append(name);
    if (stated.operandCount() == 0 && setting != BARE) {
      field.append(':').append(setting);
    }
    for (int at = 0; at < stated.operandCount(); ) {
      if (hasStrings()) {
        field.append(':').append(quoted(stated.string(at)));
        at = stated.afterString(at);
      } else {
        field.append(at == 0 ? ':' : ',').append(stated.operand(at++));
      }
    }
    return field.append('}').toString();
  }

  private static String quoted(String text) {
    return text.contains(",") || text.contains(":") ? '"' + text + '"' : text;
  }

  private boolean hasStrings() {
    Facts facts = decoration.facts();
    return facts.operandCount() > 0 && facts.operand(0).form() == Operand.Form.STRING;
  }
}
