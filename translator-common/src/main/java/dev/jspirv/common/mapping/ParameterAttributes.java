package dev.jspirv.common.mapping;

import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs the attributes of parameters and results with the decorations that say the same. */
public final class ParameterAttributes {
  /** An attribute and its operand of {@code FuncParamAttr}. */
  private record Row(AttributeKind kind, FunctionParameterAttribute spirv) {}

  /** An attribute that has a number, and the decoration whose literal that number is. */
  public record Measure(AttributeKind kind, Decoration decoration) {}

  /** In the order in which llvm-spirv decorates. */
  private static final List<Row> ROWS =
      List.of(
          new Row(AttributeKind.BY_VAL, FunctionParameterAttribute.ByVal),
          new Row(AttributeKind.NO_ALIAS, FunctionParameterAttribute.NoAlias),
          new Row(AttributeKind.CAPTURES, FunctionParameterAttribute.NoCapture),
          new Row(AttributeKind.SRET, FunctionParameterAttribute.Sret),
          new Row(AttributeKind.READ_ONLY, FunctionParameterAttribute.NoWrite),
          new Row(AttributeKind.READ_NONE, FunctionParameterAttribute.NoReadWrite),
          new Row(AttributeKind.ZERO_EXT, FunctionParameterAttribute.Zext),
          new Row(AttributeKind.SIGN_EXT, FunctionParameterAttribute.Sext));

  public static final List<Measure> MEASURES =
      List.of(
          new Measure(AttributeKind.ALIGN, Decoration.Alignment),
          new Measure(AttributeKind.DEREFERENCEABLE, Decoration.MaxByteOffset));

  private ParameterAttributes() {}

  /** The operand of each {@code FuncParamAttr} that a parameter or result calls for. */
  public static List<FunctionParameterAttribute> encode(AttributeSet attributes) {
    if (attributes.isEmpty()) {
      return List.of();
    }
    List<FunctionParameterAttribute> found = new ArrayList<>();
    for (Row row : ROWS) {
      if (row.kind == AttributeKind.CAPTURES
          ? Captures.isNothing(attributes)
          : attributes.has(row.kind)) {
        found.add(row.spirv);
      }
    }
    return found;
  }

  /**
   * The attribute for an operand of {@code FuncParamAttr}, or null if LLVM has none.
   *
   * @param pointee what the parameter points to
   */
  public static @Nullable Attribute decode(int operand, Type pointee) {
    for (Row row : ROWS) {
      if (row.spirv.value() == operand) {
        return switch (row.kind) {
          case BY_VAL, SRET -> Attribute.of(row.kind, pointee);
          case CAPTURES -> Captures.NOTHING;
          default -> Attribute.of(row.kind);
        };
      }
    }
    return null;
  }
}
