package dev.jspirv.common.catalog;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.spirv.generated.Capability;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The extensions that jspirv knows. */
public final class ExtensionCatalog {
  private static final String ALL = "all";

  private ExtensionCatalog() {}

  /** Every extension, by name. */
  public static List<ExtensionEntry> entries() {
    return ExtensionIndex.ENTRIES;
  }

  /** The extension that has this name or alias, if there is one. */
  public static @Nullable ExtensionEntry find(String name) {
    for (ExtensionEntry entry : entries()) {
      if (entry.name().equals(name) || entry.aliases().contains(name)) {
        return entry;
      }
    }
    return null;
  }

  /**
   * Applies edits such as {@code +SPV_KHR_fma} and {@code -all} in order, and returns every name of
   * the extensions that end up enabled.
   *
   * @param reading whether to start, as a reader does, with every extension enabled
   * @throws IllegalArgumentException if an edit has no sign or names no extension
   */
  public static Set<String> select(List<String> edits, boolean reading) {
    Set<String> enabled = new HashSet<>();
    if (reading) {
      for (ExtensionEntry entry : entries()) {
        toggle(enabled, entry, true);
      }
    }
    for (String edit : edits) {
      apply(edit, enabled);
    }
    return enabled;
  }

  /** The extensions that a list of edits switches off and not on again. */
  public static Set<String> denied(List<String> edits) {
    Set<String> denied = select(List.of(), true);
    denied.removeAll(select(edits, true));
    return denied;
  }

  private static void apply(String edit, Set<String> enabled) {
    boolean on = edit.startsWith("+");
    if (edit.length() < 2 || !(on || edit.startsWith("-"))) {
      throw new IllegalArgumentException(
          "Invalid value of --spirv-ext, expected format is:\n\t--spirv-ext=+EXT_NAME,-EXT_NAME");
    }
    String name = edit.substring(1);
    if (name.equals(ALL)) {
      for (ExtensionEntry entry : entries()) {
        if (entry.inAll() || !on) {
          toggle(enabled, entry, on);
        }
      }
      return;
    }
    ExtensionEntry entry = find(name);
    if (entry == null) {
      throw new IllegalArgumentException(
          "Unknown extension '" + name + "' was specified via --spirv-ext option");
    }
    toggle(enabled, entry, on);
  }

  private static void toggle(Set<String> enabled, ExtensionEntry entry, boolean on) {
    if (on) {
      enabled.add(entry.name());
      enabled.addAll(entry.aliases());
    } else {
      enabled.remove(entry.name());
      enabled.removeAll(entry.aliases());
    }
  }

  /** New instances of the extensions that writing a module needs, by name. */
  public static List<Extension> forWriting(Translation translation) {
    Triggers triggers = new Triggers(translation.module());
    List<Extension> needed = new ArrayList<>();
    for (ExtensionEntry entry : entries()) {
      boolean offered = entry.whenEnabled() && translation.options().allows(entry.name());
      if (offered || triggers.callFor(entry)) {
        needed.add(ExtensionIndex.create(entry.name()));
      }
    }
    return needed;
  }

  /**
   * New instances of the extensions that reading a module needs, by name. A capability counts too,
   * since a module need not declare an extension that its version has absorbed.
   */
  public static List<Extension> forReading(
      Collection<String> extensions, Collection<Capability> capabilities) {
    Set<String> declared = new HashSet<>(extensions);
    for (Capability capability : capabilities) {
      declared.addAll(capability.facts().extensions());
    }
    List<Extension> needed = new ArrayList<>();
    for (ExtensionEntry entry : entries()) {
      if (entry.isNamedIn(declared)) {
        needed.add(ExtensionIndex.create(entry.name()));
      }
    }
    return needed;
  }
}
