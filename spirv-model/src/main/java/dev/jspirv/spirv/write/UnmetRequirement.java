package dev.jspirv.spirv.write;

import dev.jspirv.spirv.grammar.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A feature that the module uses although the user has allowed nothing that provides it.
 *
 * @param extensions those of which any one would do, the preferred one first; perhaps none
 * @param version the first version that would do without an extension, if there is one
 * @param origin what {@link Gate#setOrigin} had been given at the feature's first use
 */
public record UnmetRequirement(
    String feature, List<String> extensions, @Nullable Version version, @Nullable Object origin) {}
