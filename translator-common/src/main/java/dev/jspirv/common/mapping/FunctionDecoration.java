package dev.jspirv.common.mapping;

import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a kind of metadata on a function with a decoration that is a hint. A row of this class has
 * a literal for each integer of the node; a subclass spells them in another way.
 */
public class FunctionDecoration {
  private final String kind;
  private final Decoration decoration;

  public FunctionDecoration(String kind, Decoration decoration) {
    this.kind = kind;
    this.decoration = decoration;
  }

  /** The kind of metadata, without its {@code !}. */
  public final String kind() {
    return kind;
  }

  public final Decoration decoration() {
    return decoration;
  }

  /** The decoration's literals for the integers of the node, or null if these ask for nothing. */
  public int @Nullable [] encode(Function function, int[] integers) {
    return integers;
  }

  /** Attaches the metadata for as many literals as the decoration has. */
  public void decode(Function function, int[] literals) {
    function.setMetadata(kind, MetadataLiterals.tuple(function.module(), literals));
  }
}
