package dev.jspirv.common.mapping;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/** Goes between SPIR-V's literal words and the {@code i32} operands of metadata. */
public final class MetadataLiterals {
  private MetadataLiterals() {}

  public static Metadata i32(IrModule module, int literal) {
    return module.asMetadata(module.constants().i32(literal));
  }

  public static MdNode tuple(IrModule module, int... literals) {
    Metadata[] operands = new Metadata[literals.length];
    for (int i = 0; i < literals.length; i++) {
      operands[i] = i32(module, literals[i]);
    }
    return module.metadata().tuple(operands);
  }

  /** The operands from a position on, or null if one of them is not an integer. */
  public static int @Nullable [] integers(MdNode node, int from) {
    int[] literals = new int[Math.max(0, node.operandCount() - from)];
    for (int i = 0; i < literals.length; i++) {
      ConstantInt integer = ValueMetadata.integer(node.operand(from + i));
      if (integer == null) {
        return null;
      }
      literals[i] = integer.intValue();
    }
    return literals;
  }
}
