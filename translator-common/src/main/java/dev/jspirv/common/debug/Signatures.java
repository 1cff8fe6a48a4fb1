package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;

/** The types of functions, which consumers of both languages want even where a source has none. */
public final class Signatures {
  private Signatures() {}

  /** Takes nothing and returns nothing. */
  public static MdNode unknown(MetadataTable metadata) {
    MdNode returnsNothing = metadata.tuple(new Metadata[1]);
    return metadata.builder(MdKind.SUBROUTINE_TYPE).set(MdField.TYPES, returnsNothing).build();
  }
}
