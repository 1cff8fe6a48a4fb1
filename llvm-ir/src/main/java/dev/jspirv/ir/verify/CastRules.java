package dev.jspirv.ir.verify;

import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.VectorType;

/** Which types each cast converts between. */
public final class CastRules {
  private CastRules() {}

  public static boolean isValid(Opcode opcode, Type source, Type target, DataLayout layout) {
    if (opcode == Opcode.BITCAST) {
      return isValidBitcast(source, target, layout);
    }
    Type from = source.scalar();
    Type to = target.scalar();
    return lanes(source) == lanes(target)
        && switch (opcode) {
          case TRUNC -> from.isInteger() && to.isInteger() && from.bits() > to.bits();
          case ZEXT, SEXT -> from.isInteger() && to.isInteger() && from.bits() < to.bits();
          case FP_TRUNC ->
              from.isFloatingPoint() && to.isFloatingPoint() && from.bits() > to.bits();
          case FP_EXT -> from.isFloatingPoint() && to.isFloatingPoint() && from.bits() < to.bits();
          case FP_TO_UI, FP_TO_SI -> from.isFloatingPoint() && to.isInteger();
          case UI_TO_FP, SI_TO_FP -> from.isInteger() && to.isFloatingPoint();
          case PTR_TO_INT -> from.isPointer() && to.isInteger();
          case INT_TO_PTR -> from.isInteger() && to.isPointer();
          case PTR_TO_ADDR ->
              from instanceof PointerType pointer
                  && to.isInteger(layout.indexBits(pointer.addressSpace()));
          case ADDR_SPACE_CAST -> from.isPointer() && to.isPointer() && !from.equals(to);
          default -> false;
        };
  }

  private static boolean isValidBitcast(Type source, Type target, DataLayout layout) {
    if (source.scalar().isPointer() || target.scalar().isPointer()) {
      return source.scalar().equals(target.scalar())
          && (lanes(source) == lanes(target) || lanes(source) + lanes(target) == 1);
    }
    if (source.kind() == TypeKind.X86_AMX || target.kind() == TypeKind.X86_AMX) {
      return layout.storeSize(source) == layout.storeSize(target);
    }
    return !source.isAggregate()
        && !target.isAggregate()
        && layout.bits(source) == layout.bits(target)
        && (lanes(source) < 0) == (lanes(target) < 0);
  }

  /** The number of lanes: 0 for a scalar, and negative for a scalable vector. */
  static long lanes(Type type) {
    if (type instanceof VectorType vector) {
      return vector.isScalable() ? -vector.length() : vector.length();
    }
    return 0;
  }
}
