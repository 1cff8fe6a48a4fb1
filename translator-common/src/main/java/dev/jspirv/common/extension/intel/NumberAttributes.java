package dev.jspirv.common.extension.intel;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;

/** The string attributes of Intel's vector compiler, each of which holds a number or nothing. */
final class NumberAttributes {
  private NumberAttributes() {}

  /** The number that an attribute holds, or 0 if it is empty or absent. */
  static int parse(AttributeSet attributes, String key, Value holder) {
    String text = attributes.string(key);
    try {
      return text == null || text.isEmpty() ? 0 : Integer.parseUnsignedInt(text);
    } catch (NumberFormatException e) {
      throw new IrException(
          "\"" + key + "\" must hold a 32-bit number, not \"" + text + "\"", holder);
    }
  }

  static void add(Function function, String key, String value) {
    AttributeList all = function.attributes();
    set(function, all.withFunction(all.function().with(Attribute.of(key, value))));
  }

  static void set(Function function, AttributeList attributes) {
    function.setAttributes(function.module().attributes().intern(attributes));
  }
}
