package dev.jspirv.common.mangle;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes Itanium names of functions in the global namespace, as clang does for SPIR. */
public final class Mangler {
  private final StringBuilder text = new StringBuilder();

  /** The number of each component that may be abbreviated, by its full spelling. */
  private final Map<String, Integer> substitutions = new HashMap<>();

  private Mangler() {}

  public static String mangle(String name, List<CType> parameters) {
    Mangler mangler = new Mangler();
    mangler.text.append("_Z").append(name.length()).append(name);
    for (CType parameter : parameters) {
      mangler.write(parameter);
    }
    return parameters.isEmpty() ? mangler.text + Scalar.VOID.code() : mangler.text.toString();
  }

  /** The mangling of one type on its own. */
  public static String mangle(CType type) {
    return new Mangler().write(type);
  }

  /** Appends a type, and returns its spelling without abbreviations. */
  private String write(CType type) {
    int start = text.length();
    if (type instanceof Scalar scalar) {
      return emit(scalar.code());
    } else if (type instanceof CType.Vector vector) {
      return abbreviate(start, emit("Dv" + vector.length() + "_") + write(vector.element()));
    } else if (type instanceof CType.Pointer pointer) {
      return abbreviate(start, emit("P") + writePointee(pointer));
    } else if (type instanceof CType.Atomic atomic) {
      return abbreviate(start, emit("U7_Atomic") + write(atomic.value()));
    } else if (type instanceof CType.Named named) {
      return abbreviate(start, emit(named.name().length() + named.name()));
    }
    String qualifier = emit("U13block_pointer");
    return abbreviate(start, qualifier + abbreviate(text.length(), emit("FvvE")));
  }

  private String writePointee(CType.Pointer pointer) {
    String space = "AS" + pointer.addressSpace();
    String qualifiers =
        (pointer.addressSpace() == 0 ? "" : "U" + space.length() + space)
            + (pointer.isVolatile() ? "V" : "")
            + (pointer.isConst() ? "K" : "");
    return qualifiers.isEmpty()
        ? write(pointer.pointee())
        : abbreviate(text.length(), emit(qualifiers) + write(pointer.pointee()));
  }

  private String emit(String part) {
    text.append(part);
    return part;
  }

  /** Replaces what was written since {@code start} by a reference, if it was written before. */
  private String abbreviate(int start, String spelling) {
    Integer earlier = substitutions.putIfAbsent(spelling, substitutions.size());
    if (earlier != null) {
      String number = earlier == 0 ? "" : Integer.toString(earlier - 1, 36);
      text.setLength(start);
      text.append('S').append(number.toUpperCase(Locale.ROOT)).append('_');
    }
    return spelling;
  }
}
