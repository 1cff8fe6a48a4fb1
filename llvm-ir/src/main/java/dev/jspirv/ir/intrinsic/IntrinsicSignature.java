package dev.jspirv.ir.intrinsic;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.attribute.MemoryEffects.Location;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What LLVM 22 prescribes for one target-independent intrinsic: types, name and attributes. */
public final class IntrinsicSignature {
  private final String baseName;
  private final String functionAttributes;
  private final boolean variadic;
  private final int resultCount;

  /** The results, of which several form a struct, and then the parameters. */
  private final List<TypePattern> patterns = new ArrayList<>();

  IntrinsicSignature(String stem, String signature, String functionAttributes) {
    this.baseName = Intrinsic.PREFIX + stem;
    this.functionAttributes = functionAttributes.replace("+", "nocallback nofree nosync nounwind");
    int open = signature.indexOf('(');
    addPatterns(signature.substring(0, open));
    this.resultCount = patterns.size();
    this.variadic = signature.endsWith("...");
    addPatterns(signature.substring(open + 1, signature.length() - (variadic ? 3 : 0)));
  }

  private void addPatterns(String list) {
    for (String pattern : words(list, ',')) {
      patterns.add(new TypePattern(pattern));
    }
  }

  /** The intrinsic that a function name stands for, whatever overloads it spells, or null. */
  public static @Nullable IntrinsicSignature forName(String name) {
    if (!name.startsWith(Intrinsic.PREFIX) || name.contains(" ")) {
      return null;
    }
    int start = Intrinsic.PREFIX.length();
    for (int end = Intrinsic.longestStem(name); end > start; ) {
      IntrinsicSignature found = IntrinsicTable.find(name.substring(start, end));
      if (found != null) {
        return end == name.length() || found.isOverloaded() ? found : null;
      }
      end = Intrinsic.shorterStem(name, end);
    }
    return null;
  }

  /** The name without overloads, such as {@code llvm.sadd.sat}. */
  public String baseName() {
    return baseName;
  }

  private boolean isOverloaded() {
    for (TypePattern pattern : patterns) {
      if (pattern.isOverload()) {
        return true;
      }
    }
    return false;
  }

  /** The types that {@code type} overloads the intrinsic on, or null if it does not fit. */
  public @Nullable List<Type> overloads(FunctionType type, TypeTable types) {
    List<Type> actual = new ArrayList<>();
    actual.addAll(resultCount == 1 ? List.of(type.result()) : type.result().parts());
    actual.addAll(type.parameters());
    if (actual.size() != patterns.size()) {
      return null;
    }
    List<Type> overloads = new ArrayList<>();
    for (int i = 0; i < patterns.size(); i++) {
      if (patterns.get(i).isOverload()) {
        if (!patterns.get(i).admits(actual.get(i), overloads)) {
          return null;
        }
        overloads.add(actual.get(i));
      }
    }
    return type.equals(type(overloads, types)) ? overloads : null;
  }

  /** The name that a declaration of this type must have, or null if the type does not fit. */
  public @Nullable String canonicalName(FunctionType type, TypeTable types) {
    List<Type> overloads = overloads(type, types);
    return overloads == null ? null : OverloadNames.of(baseName, overloads);
  }

  /** The module's declaration for these overloaded types, which is added if there is none. */
  public Function declare(IrModule module, List<Type> overloads) {
    String name = OverloadNames.of(baseName, overloads);
    Function function = module.function(name);
    if (function == null) {
      function = module.addFunction(name, requireNonNull(type(overloads, module.types())));
      function.setAttributes(module.attributes().intern(attributes(function.signature())));
    }
    return function;
  }

  private @Nullable FunctionType type(List<Type> overloads, TypeTable types) {
    List<Type> all = new ArrayList<>();
    int next = 0;
    for (TypePattern pattern : patterns) {
      Type type = pattern.isOverload() ? overloads.get(next++) : pattern.resolve(overloads, types);
      if (type == null) {
        return null;
      }
      all.add(type);
    }
    List<Type> results = all.subList(0, resultCount);
    Type result = resultCount == 1 ? results.get(0) : types.literalStruct(results, false);
    return types.function(result, all.subList(resultCount, all.size()), variadic);
  }

  /** The attributes that LLVM gives a declaration of this type, in place of any it was given. */
  public AttributeList attributes(FunctionType type) {
    List<AttributeSet> parameters = new ArrayList<>();
    for (TypePattern pattern : patterns.subList(resultCount, patterns.size())) {
      parameters.add(attributeSet(pattern.attributes(), type));
    }
    AttributeSet result = attributeSet(patterns.get(0).attributes(), type);
    return AttributeList.of(attributeSet(functionAttributes, type), result, parameters);
  }

  /** The positions of the parameters whose arguments must be constant numbers. */
  public int[] immediateParameters() {
    int[] positions = new int[patterns.size()];
    int count = 0;
    for (int i = resultCount; i < patterns.size(); i++) {
      if (patterns.get(i).attributes().contains("immarg")) {
        positions[count++] = i - resultCount;
      }
    }
    return Arrays.copyOf(positions, count);
  }

  private static AttributeSet attributeSet(String text, FunctionType type) {
    List<Attribute> attributes = new ArrayList<>();
    long effects = 0;
    for (String word : words(text, ' ')) {
      if (word.contains("=")) {
        effects |= effect(word);
        attributes.add(MemoryEffects.attribute(effects));
      } else if (word.equals("nocapture")) {
        attributes.add(Captures.NOTHING);
      } else if (word.equals("range")) {
        int bits = Math.max(2, type.result().scalar().bits());
        attributes.add(Attribute.range(bits, BigInteger.ONE.negate(), BigInteger.TWO));
      } else {
        attributes.add(Attribute.of(requireNonNull(AttributeKind.forKeyword(word))));
      }
    }
    return AttributeSet.of(attributes);
  }

  private static long effect(String word) {
    int access =
        (word.contains("read") ? MemoryEffects.READ : 0)
            | (word.contains("write") ? MemoryEffects.WRITE : 0);
    if (word.startsWith("memory")) {
      return MemoryEffects.everywhere(access);
    }
    return MemoryEffects.only(
        word.startsWith("argmem") ? Location.ARGUMENT : Location.INACCESSIBLE, access);
  }

  private static List<String> words(String text, char separator) {
    List<String> words = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf(separator, start);
      end = end < 0 ? text.length() : end;
      words.add(text.substring(start, end));
      start = end + 1;
    }
    return words;
  }
}
