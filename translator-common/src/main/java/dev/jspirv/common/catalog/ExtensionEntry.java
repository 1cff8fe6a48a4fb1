package dev.jspirv.common.catalog;

import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The values of one extension's {@link dev.jspirv.common.hook.SpirvExtension} annotation. */
public record ExtensionEntry(
    String name,
    String summary,
    List<String> aliases,
    boolean inAll,
    List<String> symbols,
    List<String> metadata,
    List<String> attributes,
    List<String> types,
    boolean whenEnabled) {
  boolean isNamedIn(Collection<String> names) {
    return names.contains(name) || !Collections.disjoint(names, aliases);
  }
}
