package dev.jspirv.spirv.write;

import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Collects the capabilities, extensions and version that a module needs.
 *
 * <p>The builder passes every opcode and enumerated operand through {@link #require}. Callers add
 * only what the words do not show, such as the capability for an integer of an odd width. Nothing
 * here throws: what the user has not allowed is listed by {@link #unmet}, so one run reports it
 * all.
 *
 * <p>As in llvm-spirv, a feature that is core in an allowed version raises the version, and only
 * otherwise uses its extension.
 */
public final class Gate {
  /** A row that any of several capabilities enables, while none of them is declared. */
  private record Choice(Enumerant row, @Nullable Object origin) {}

  private final Set<String> allowedExtensions;
  private final Version maxVersion;
  private final BitSet capabilities = new BitSet();
  private final SortedSet<String> extensions = new TreeSet<>();
  private final List<Choice> choices = new ArrayList<>();
  private final List<UnmetRequirement> unmet = new ArrayList<>();
  private final Set<String> unmetKeys = new HashSet<>();
  private Version version = Version.V1_0;
  private @Nullable Object origin;

  public Gate(Set<String> allowedExtensions, Version maxVersion) {
    this.allowedExtensions = allowedExtensions;
    this.maxVersion = maxVersion;
  }

  /** Sets what to blame for requirements from now on, such as the instruction being translated. */
  public void setOrigin(@Nullable Object origin) {
    this.origin = origin;
  }

  public @Nullable Object origin() {
    return origin;
  }

  /** For choosing between two lowerings. It declares nothing. */
  public boolean allows(String extension) {
    return allowedExtensions.contains(extension);
  }

  public boolean allows(Version needed) {
    return maxVersion.isAtLeast(needed);
  }

  /** Whether {@link #require} would succeed. It declares nothing. */
  public boolean allows(Enumerant row) {
    Facts facts = row.facts();
    Version core = facts.version();
    if ((core == null || !allows(core)) && firstAllowed(facts.extensions()) == null) {
      return false;
    }
    boolean needsAll = row instanceof Capability;
    for (int number : facts.capabilities()) {
      if (allows(capability(number)) != needsAll) {
        return !needsAll;
      }
    }
    return needsAll || facts.capabilities().isEmpty();
  }

  /** Declares a capability, or whatever an opcode, an enumerant or a mask bit needs. */
  public void require(Enumerant row) {
    if (row instanceof Capability capability) {
      declare(capability, capability);
      return;
    }
    Facts facts = row.facts();
    provide(facts, row);
    List<Integer> enablers = facts.capabilities();
    if (enablers.size() == 1) {
      declare(capability(enablers.get(0)), row);
    } else if (!enablers.isEmpty() && !declaresAny(enablers)) {
      postpone(row);
    }
  }

  public void requireExtension(String extension, String feature) {
    requireEither(null, List.of(extension), feature);
  }

  /** Declares an extension that a required one builds on. Whoever allows the one allows both. */
  void imply(String extension) {
    extensions.add(extension);
  }

  public void requireVersion(Version needed, String feature) {
    requireEither(needed, List.of(), feature);
  }

  /** Raises the version to {@code core} if that is allowed, or else declares one extension. */
  public void requireEither(@Nullable Version core, List<String> alternatives, String feature) {
    if (!tryProvide(core, alternatives)) {
      reportUnmet(feature, alternatives, core);
    }
  }

  public boolean declares(Capability capability) {
    return capabilities.get(capability.value());
  }

  /** The lowest version that has all that was required so far. */
  public Version version() {
    return version;
  }

  /** Each feature that was required but is not allowed. Ask when the module is complete. */
  public List<UnmetRequirement> unmet() {
    settleChoices();
    return List.copyOf(unmet);
  }

  /** The numbers of the capabilities to declare. */
  BitSet capabilities() {
    settleChoices();
    return capabilities;
  }

  SortedSet<String> extensions() {
    settleChoices();
    return extensions;
  }

  private void declare(Capability capability, Enumerant user) {
    if (!declares(capability)) {
      capabilities.set(capability.value());
      provide(capability.facts(), user);
      for (int implied : capability.facts().capabilities()) {
        declare(capability(implied), user);
      }
    }
  }

  private void provide(Facts facts, Enumerant user) {
    if (!tryProvide(facts.version(), facts.extensions())) {
      reportUnmet(describe(user), facts.extensions(), facts.version());
    }
  }

  private boolean tryProvide(@Nullable Version core, List<String> alternatives) {
    if (core != null && allows(core)) {
      version = version.isAtLeast(core) ? version : core;
      return true;
    }
    String extension = firstAllowed(alternatives);
    if (extension != null) {
      extensions.add(extension);
    }
    return extension != null;
  }

  private @Nullable String firstAllowed(List<String> alternatives) {
    for (int i = 0; i < alternatives.size(); i++) {
      if (allows(alternatives.get(i))) {
        return alternatives.get(i);
      }
    }
    return null;
  }

  private void reportUnmet(String feature, List<String> alternatives, @Nullable Version core) {
    if (unmetKeys.add(feature + alternatives + core)) {
      unmet.add(new UnmetRequirement(feature, alternatives, core, origin));
    }
  }

  private boolean declaresAny(List<Integer> numbers) {
    for (int i = 0; i < numbers.size(); i++) {
      if (capabilities.get(numbers.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Leaves the choice to the end, since the module may yet declare one of the alternatives. */
  private void postpone(Enumerant row) {
    for (int i = 0; i < choices.size(); i++) {
      if (choices.get(i).row().equals(row)) {
        return;
      }
    }
    choices.add(new Choice(row, origin));
  }

  private void settleChoices() {
    Object current = origin;
    for (Choice choice : choices) {
      List<Integer> enablers = choice.row().facts().capabilities();
      if (!declaresAny(enablers)) {
        origin = choice.origin();
        declare(choose(enablers), choice.row());
      }
    }
    choices.clear();
    origin = current;
  }

  /** Prefers the first capability that is allowed, and avoids making the module a shader. */
  private Capability choose(List<Integer> numbers) {
    Capability fallback = null;
    for (int number : numbers) {
      Capability candidate = capability(number);
      if (!impliesShader(candidate)) {
        if (allows(candidate)) {
          return candidate;
        }
        fallback = fallback == null ? candidate : fallback;
      }
    }
    return fallback == null ? capability(numbers.get(0)) : fallback;
  }

  private static boolean impliesShader(Capability capability) {
    for (int implied : capability.facts().capabilities()) {
      if (impliesShader(capability(implied))) {
        return true;
      }
    }
    return capability == Capability.Shader;
  }

  private static Capability capability(int number) {
    return Objects.requireNonNull(Capability.byValue(number));
  }

  private static String describe(Enumerant row) {
    return (row instanceof Op ? "Op" : "") + row.facts().textSpelling();
  }
}
