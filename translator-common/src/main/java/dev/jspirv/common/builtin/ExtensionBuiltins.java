package dev.jspirv.common.builtin;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The builtins of all the extensions that one translation has loaded. */
final class ExtensionBuiltins implements BuiltinFamily {
  private final List<BuiltinFamily> families = new ArrayList<>();

  ExtensionBuiltins(List<? extends BuiltinHooks> extensions) {
    for (BuiltinHooks extension : extensions) {
      BuiltinFamily family = extension.builtins();
      if (family != null) {
        families.add(family);
      }
    }
  }

  @Override
  public List<Builtin> named(String name) {
    List<Builtin> builtins = new ArrayList<>();
    for (BuiltinFamily family : families) {
      builtins.addAll(family.named(name));
    }
    return builtins;
  }

  @Override
  public List<Builtin> denoting(Enumerant instruction) {
    List<Builtin> builtins = new ArrayList<>();
    for (BuiltinFamily family : families) {
      builtins.addAll(family.denoting(instruction));
    }
    return builtins;
  }

  @Override
  public @Nullable Spelling spelling(Op op) {
    for (BuiltinFamily family : families) {
      Spelling spelling = family.spelling(op);
      if (spelling != null) {
        return spelling;
      }
    }
    return null;
  }
}
