package dev.jspirv.common.extension.fpga;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text of an annotation, as the fields in braces that it begins with, and what follows them.
 */
public final class AnnotationText {
  /** One {@code {name}} or {@code {name:value}}. */
  public static final class Field {
    private final String text;
    private final String name;
    private final String value;
    private boolean taken;

    private Field(String text) {
      int colon = text.indexOf(':');
      this.text = text;
      name = text.substring(1, colon < 0 ? text.length() - 1 : colon);
      value = colon < 0 ? "" : text.substring(colon + 1, text.length() - 1);
    }

    public String name() {
      return name;
    }

    /** The parts of the value, which commas or colons outside quotes separate. */
    List<String> strings() {
      List<String> parts = new ArrayList<>();
      StringBuilder part = new StringBuilder();
      boolean quoted = false;
      for (int i = 0; i < value.length(); i++) {
        char c = value.charAt(i);
        if (c == '"') {
          quoted = !quoted;
        } else if (quoted || (c != ',' && c != ':')) {
          part.append(c);
        } else {
          parts.add(part.toString());
          part.setLength(0);
        }
      }
      parts.add(part.toString());
      return parts;
    }

    /** The 32-bit numbers of the value, quoted or not, or null if it holds anything else. */
    public int @Nullable [] numbers() {
      String bare = value.replace("\"", "");
      String[] parts = bare.isEmpty() ? new String[0] : bare.split(",", -1);
      int[] numbers = new int[parts.length];
      for (int i = 0; i < parts.length; i++) {
        Long number = Longs.tryParse(parts[i].strip());
        if (number == null || number < Integer.MIN_VALUE || number >= 1L << Integer.SIZE) {
          return null;
        }
        numbers[i] = number.intValue();
      }
      return numbers;
    }

    /** Removes the field from its text. */
    public void take() {
      taken = true;
    }
  }

  private final List<Field> fields = new ArrayList<>();
  private final String tail;

  public AnnotationText(String text) {
    int start = 0;
    for (int end = text.indexOf('}');
        end >= 0 && text.charAt(start) == '{';
        end = text.indexOf('}', start)) {
      fields.add(new Field(text.substring(start, end + 1)));
      start = end + 1;
    }
    tail = text.substring(start);
  }

  public List<Field> fields() {
    return fields;
  }

  /** The text without the fields that were taken. */
  public String rest() {
    StringBuilder rest = new StringBuilder();
    for (Field field : fields) {
      rest.append(field.taken ? "" : field.text);
    }
    return rest + tail;
  }
}
