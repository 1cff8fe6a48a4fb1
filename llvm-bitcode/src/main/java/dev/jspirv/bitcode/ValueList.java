package dev.jspirv.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values by number: the module's, then those of the function being read. */
final class ValueList {
  private final IrModule module;

  /** Past {@link #size}, an entry is the placeholder of a value that was used too early. */
  private @Nullable Value[] values = new Value[1024];

  private int size;
  private int placeholderCount;
  private int limit;

  ValueList(IrModule module) {
    this.module = module;
  }

  int size() {
    return size;
  }

  /** Says how many more values can be referred to before they are defined. */
  void expectAtMost(int count) {
    limit = size + count;
  }

  void add(Value value) {
    reserve(size);
    Value placeholder = values[size];
    if (placeholder != null) {
      if (!placeholder.type().equals(value.type())) {
        throw new MalformedBitcodeException("a value was used with another type than it has");
      }
      placeholder.replaceWith(value);
      placeholderCount--;
    }
    values[size++] = value;
  }

  /** Numbers a constant that is made later, by {@link #set}. */
  void skip() {
    reserve(size);
    if (values[size++] != null) {
      throw new MalformedBitcodeException("a constant was used before its block");
    }
  }

  void set(int id, Value value) {
    values[id] = value;
  }

  /** Returns a value that has its number, or null if that was only skipped. */
  @Nullable Value find(long id) {
    return values[Operands.below(id, size, "value")];
  }

  Value get(long id) {
    return requireNonNull(find(id));
  }

  Constant constant(long id) {
    if (find(id) instanceof Constant constant) {
      return constant;
    }
    throw new MalformedBitcodeException("value " + id + " is not a constant");
  }

  /** Returns a value of a known type, which may be defined later. */
  Value get(long id, Type type) {
    Value value = id >= 0 && id < size ? values[(int) id] : placeholder(id, type);
    if (value == null || !value.type().equals(type)) {
      throw new MalformedBitcodeException("an operand has the wrong type");
    }
    return value;
  }

  private Value placeholder(long id, Type type) {
    int index = Operands.below(id, limit, "value");
    reserve(index);
    Value placeholder = values[index];
    if (placeholder == null) {
      placeholder = new Placeholder(module, type);
      values[index] = placeholder;
      placeholderCount++;
    }
    return placeholder;
  }

  private void reserve(int index) {
    if (index >= values.length) {
      values = Arrays.copyOf(values, Math.max(index + 1, values.length * 2));
    }
  }

  void requireAllDefined() {
    if (placeholderCount != 0) {
      throw new MalformedBitcodeException("a value is used but never defined");
    }
  }

  /** Forgets the values of a function. */
  void truncate(int count) {
    requireAllDefined();
    Arrays.fill(values, count, size, null);
    size = count;
    limit = 0;
  }
}
