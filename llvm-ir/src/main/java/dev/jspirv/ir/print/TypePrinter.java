package dev.jspirv.ir.print;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes types. Each is spelled once, and copied from then on. */
final class TypePrinter {
  private final Text out;
  private final Map<StructType, Integer> numbers = new HashMap<>();
  private byte[] @Nullable [] spellings = new byte[0][];

  TypePrinter(Text out) {
    this.out = out;
  }

  /** Writes the definitions of some identified structs: the numbered ones, then the named. */
  void definitions(List<StructType> structs) {
    List<StructType> ordered = new ArrayList<>();
    for (StructType struct : structs) {
      if (struct.name() == null) {
        numbers.put(struct, ordered.size());
        ordered.add(struct);
      }
    }
    for (StructType struct : structs) {
      if (struct.name() != null) {
        ordered.add(struct);
      }
    }
    for (StructType struct : ordered) {
      type(struct).add(" = type ");
      (struct.isOpaque() ? out.add("opaque") : body(struct)).add('\n');
    }
  }

  Text type(Type type) {
    int index = type.index();
    if (index >= spellings.length) {
      spellings = Arrays.copyOf(spellings, 2 * index + 1);
    }
    byte[] spelling = spellings[index];
    if (spelling != null) {
      return out.add(spelling);
    }
    int start = out.length();
    spell(type);
    spellings[index] = out.copyFrom(start);
    return out;
  }

  private Text spell(Type type) {
    if (type instanceof StructType struct) {
      return struct.isLiteral() ? body(struct) : identifier(struct);
    } else if (type instanceof ArrayType array) {
      out.add('[').unsigned(array.memberCount()).add(" x ");
      return type(array.element()).add(']');
    } else if (type instanceof VectorType vector) {
      out.add(vector.isScalable() ? "<vscale x " : "<").number(vector.length()).add(" x ");
      return type(vector.element()).add('>');
    } else if (type instanceof FunctionType function) {
      type(function.result()).add(" (");
      list(function.parameters());
      return ellipsis(function).add(')');
    } else if (type instanceof TargetType target) {
      return target(target);
    }
    return out.add(type.toString());
  }

  /** Writes what ends the parameters of a function that takes more. */
  Text ellipsis(FunctionType function) {
    return function.isVariadic() ? out.separate(function.parameters().size()).add("...") : out;
  }

  private Text identifier(StructType struct) {
    String name = struct.name();
    if (name != null) {
      return out.add('%').name(name);
    }
    numbers.putIfAbsent(struct, numbers.size());
    return out.add('%').number(requireNonNull(numbers.get(struct)));
  }

  private Text body(StructType struct) {
    String space = struct.fields().isEmpty() ? "" : " ";
    out.add(struct.isPacked() ? "<{" : "{").add(space);
    list(struct.fields());
    return out.add(space).add(struct.isPacked() ? "}>" : "}");
  }

  private Text target(TargetType target) {
    out.add("target(").quoted(target.name());
    for (Type parameter : target.typeParameters()) {
      out.comma();
      type(parameter);
    }
    for (int parameter : target.integerParameters()) {
      out.comma().number(Integer.toUnsignedLong(parameter));
    }
    return out.add(')');
  }

  private void list(List<Type> types) {
    for (int i = 0; i < types.size(); i++) {
      out.separate(i);
      type(types.get(i));
    }
  }
}
