package dev.jspirv.spirv.assembly;

import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.EnumerantTable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names ids as {@code spirv-dis} does: by {@code OpName}, by builtin, by what a type or a constant
 * is, or else by number. The first name of an id counts, and a name in use gets a suffix.
 */
final class FriendlyNames {
  /** An id with a longer name goes by its number. */
  private static final int LONGEST_NAME = 256;

  private final int[] words;
  private final Definitions definitions;
  private final @Nullable String[] names;

  /** The names in use, each with the next suffix to try for it. */
  private final Map<String, Integer> suffixes = new HashMap<>();

  private int offset;
  private int end;

  /** Names all of a module's ids, and tells {@code definitions} of all its instructions. */
  FriendlyNames(int[] words, Definitions definitions) {
    this.words = words;
    this.definitions = definitions;
    names = new String[words[SpirvBinary.BOUND]];
    for (offset = SpirvBinary.HEADER_WORDS; offset < words.length; offset = end) {
      end = SpirvBinary.end(words, offset);
      Op op = SpirvBinary.op(words, offset);
      definitions.observe(op, words, offset, end, names.length);
      observe(op);
    }
  }

  String of(int id) {
    String name = id > 0 && id < names.length ? names[id] : null;
    return name == null ? Integer.toUnsignedString(id) : name;
  }

  private void observe(Op op) {
    if (op == Op.Name) {
      suggest(word(1), string(2));
    } else if (op == Op.Decorate && word(2) == Decoration.BuiltIn.value()) {
      suggest(word(1), builtInName(BuiltIn.byValue(word(3))));
    } else if (op.facts().hasResult()) {
      int id = word(op.facts().hasResultType() ? 2 : 1);
      String name = describe(op);
      suggest(id, name == null ? Integer.toString(id) : name);
    }
  }

  private @Nullable String describe(Op op) {
    return switch (op) {
      case TypeVoid -> "void";
      case TypeBool -> "bool";
      case TypeInt, TypeFloat -> {
        NumberType type = definitions.numberType(word(1));
        yield type == null ? "fp" + word(2) : type.friendlyName();
      }
      case TypeVector -> "v" + Integer.toUnsignedString(word(3)) + of(word(2));
      case TypeMatrix -> "mat" + Integer.toUnsignedString(word(3)) + of(word(2));
      case TypeArray -> "_arr_" + of(word(2)) + "_" + of(word(3));
      case TypeRuntimeArray -> "_runtimearr_" + of(word(2));
      case TypePointer -> "_ptr_" + enumerant(StorageClass.TABLE, 2) + "_" + of(word(3));
      case TypeUntypedPointerKHR -> "_ptr_" + enumerant(StorageClass.TABLE, 2);
      case TypePipe -> "Pipe" + enumerant(AccessQualifier.TABLE, 2);
      case TypeEvent,
          TypeDeviceEvent,
          TypeReserveId,
          TypeQueue,
          TypePipeStorage,
          TypeNamedBarrier ->
          op.name().substring("Type".length());
      case TypeOpaque -> "Opaque_" + sanitize(string(2));
      case TypeStruct -> "_struct_" + word(1);
      case ConstantTrue -> "true";
      case ConstantFalse -> "false";
      case Constant -> {
        String value = definitions.format(word(1), words, offset + 3, end - offset - 3);
        yield of(word(1)) + "_" + (value == null ? "" : value.replace('-', 'n'));
      }
      default -> null;
    };
  }

  /** GLSL's name for the builtins that it has, the plain one for OpenCL's, and none for others. */
  private static @Nullable String builtInName(@Nullable BuiltIn builtIn) {
    if (builtIn == null) {
      return null;
    }
    int value = builtIn.value();
    if (value >= BuiltIn.WorkDim.value() && value <= BuiltIn.SubgroupLocalInvocationId.value()) {
      return builtIn.name();
    } else if (value >= BuiltIn.SubgroupEqMask.value() && value <= BuiltIn.SubgroupLtMask.value()) {
      return builtIn.name() + "KHR";
    } else if (value <= BuiltIn.InstanceIndex.value() || builtIn == BuiltIn.BaseInstance) {
      return "gl_" + builtIn.name().replace("Workgroup", "WorkGroup").replace("Id", "ID");
    }
    return null;
  }

  private void suggest(int id, @Nullable String suggestion) {
    if (suggestion == null || id <= 0 || id >= names.length || names[id] != null) {
      return;
    }
    String base = suggestion.length() > LONGEST_NAME ? Integer.toString(id) : sanitize(suggestion);
    String name = base;
    Integer suffix = suffixes.putIfAbsent(base, 0);
    if (suffix != null) {
      int next = suffix;
      do {
        name = base + "_" + next++;
      } while (suffixes.putIfAbsent(name, 0) != null);
      suffixes.put(base, next);
    }
    names[id] = name;
  }

  private static String sanitize(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] > 'z' || !Character.isLetterOrDigit(chars[i])) {
        chars[i] = '_';
      }
    }
    return chars.length == 0 ? "_" : new String(chars);
  }

  private String enumerant(EnumerantTable<?> table, int index) {
    Enumerant row = table.byValue(word(index));
    return row == null ? table.kind() + word(index) : row.facts().spelling();
  }

  /** A word of the instruction at hand, or 0 if it is cut short. */
  private int word(int index) {
    return index < end - offset ? words[offset + index] : 0;
  }

  private String string(int index) {
    return LiteralStrings.decode(words, offset + index, Math.max(0, end - offset - index));
  }
}
