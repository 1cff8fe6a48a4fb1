package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;

/** Checks that the attributes of a function or call suit their types, places and each other. */
final class AttributeRules {
  private final DataLayout layout;

  AttributeRules(DataLayout layout) {
    this.layout = layout;
  }

  void check(AttributeList attributes, FunctionType signature, Value owner) {
    AttributeSet function = attributes.function();
    exclude(function, AttributeKind.NO_INLINE, AttributeKind.ALWAYS_INLINE, owner);
    if (function.has(AttributeKind.OPT_NONE)) {
      require(
          function.has(AttributeKind.NO_INLINE), "Attribute 'optnone' requires 'noinline'!", owner);
    }
    checkValue(attributes.result(), signature.result(), -1, owner);
    int count = Math.min(attributes.parameterCount(), signature.parameterCount());
    for (int i = 0; i < count; i++) {
      checkValue(attributes.parameter(i), signature.parameter(i), i, owner);
    }
  }

  /** The result has the position -1. */
  private void checkValue(AttributeSet set, Type type, int position, Value owner) {
    for (int i = 0; i < set.size(); i++) {
      Attribute attribute = set.at(i);
      if (!suits(attribute, type, position)) {
        String place = position < 0 ? "the result" : "parameter " + (position + 1);
        throw new IrException(
            "Attribute '"
                + attribute.kind().keyword()
                + "' does not apply to "
                + place
                + ", of type '"
                + type
                + "'",
            owner);
      }
    }
    if (set.size() > 1) {
      exclude(set, AttributeKind.ZERO_EXT, AttributeKind.SIGN_EXT, owner);
      exclude(set, AttributeKind.BY_VAL, AttributeKind.SRET, owner);
      exclude(set, AttributeKind.READ_NONE, AttributeKind.READ_ONLY, owner);
      exclude(set, AttributeKind.READ_NONE, AttributeKind.WRITE_ONLY, owner);
      exclude(set, AttributeKind.READ_ONLY, AttributeKind.WRITE_ONLY, owner);
    }
  }

  private boolean suits(Attribute attribute, Type type, int position) {
    boolean isParameter = position >= 0;
    return switch (attribute.kind()) {
      case ZERO_EXT, SIGN_EXT -> type.isInteger();
      case RANGE -> type.scalar().isInteger(attribute.bitWidth());
      case NO_FP_CLASS -> type instanceof ArrayType || !type.scalar().isInteger();
      case NO_UNDEF -> !type.isVoid();
      case ALIGN -> type.scalar().isPointer();
      case NO_ALIAS, NON_NULL, DEREFERENCEABLE, DEREFERENCEABLE_OR_NULL -> type.isPointer();
      case CAPTURES, READ_NONE, READ_ONLY, WRITE_ONLY, WRITABLE, INITIALIZES, NEST ->
          isParameter && type.isPointer();
      case BY_VAL, BY_REF, IN_ALLOCA, PREALLOCATED ->
          isParameter && type.isPointer() && layout.isSized(attribute.type());
      case SRET -> isParameter && position < 2 && type.isPointer();
      default -> true;
    };
  }

  private static void exclude(AttributeSet set, AttributeKind one, AttributeKind other, Value at) {
    if (set.has(one) && set.has(other)) {
      throw new IrException(
          "Attributes '" + one.keyword() + " and " + other.keyword() + "' are incompatible!", at);
    }
  }
}
