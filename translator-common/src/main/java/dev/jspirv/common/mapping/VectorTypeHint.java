package dev.jspirv.common.mapping;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.ExecutionMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code vec_type_hint}. The node holds a value of the type and whether that is signed. The literal
 * holds the number of lanes in its high half and the element's code in its low half.
 */
final class VectorTypeHint extends KernelAttribute {
  private static final int LANES_SHIFT = 16;
  private static final int ELEMENT_MASK = 0xFFFF;

  VectorTypeHint() {
    super("vec_type_hint", ExecutionMode.VecTypeHint);
  }

  @Override
  public int @Nullable [] encode(MdNode node) {
    Value example = node.operandCount() == 0 ? null : ValueMetadata.unwrap(node.operand(0));
    if (example == null) {
      return null;
    }
    Type type = example.type();
    Type element = type.scalar();
    int code =
        switch (element.kind()) {
          case INTEGER -> List.of(8, 16, 32, 64).indexOf(element.bits());
          case HALF -> 4;
          case FLOAT -> 5;
          case DOUBLE -> 6;
          default -> -1;
        };
    return code < 0 ? null : new int[] {(int) type.memberCount() << LANES_SHIFT | code};
  }

  @Override
  public @Nullable MdNode decode(IrModule module, int[] literals) {
    TypeTable types = module.types();
    int code = literals[0] & ELEMENT_MASK;
    int lanes = literals[0] >>> LANES_SHIFT;
    Type element =
        switch (code) {
          case 0, 1, 2, 3 -> types.integer(8 << code);
          case 4 -> types.half();
          case 5 -> types.f32();
          case 6 -> types.f64();
          default -> null;
        };
    if (element == null) {
      return null;
    }
    Value example = module.constants().poison(lanes > 1 ? types.vector(element, lanes) : element);
    return module.metadata().tuple(module.asMetadata(example), MetadataLiterals.i32(module, 1));
  }
}
