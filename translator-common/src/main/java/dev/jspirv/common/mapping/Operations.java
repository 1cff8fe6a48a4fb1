package dev.jspirv.common.mapping;

import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import org.jspecify.annotations.Nullable;

/** Pairs LLVM's operations and predicates with the SPIR-V instructions that compute the same. */
public final class Operations {
  private static final Pairs<Opcode> ARITHMETIC =
      new Pairs<>(Opcode.values())
          .add(Opcode.FNEG, Op.FNegate)
          .add(Opcode.ADD, Op.IAdd)
          .add(Opcode.FADD, Op.FAdd)
          .add(Opcode.SUB, Op.ISub)
          .add(Opcode.FSUB, Op.FSub)
          .add(Opcode.MUL, Op.IMul)
          .add(Opcode.FMUL, Op.FMul)
          .add(Opcode.UDIV, Op.UDiv)
          .add(Opcode.SDIV, Op.SDiv)
          .add(Opcode.FDIV, Op.FDiv)
          .add(Opcode.UREM, Op.UMod)
          .add(Opcode.SREM, Op.SRem)
          .add(Opcode.FREM, Op.FRem)
          .add(Opcode.SHL, Op.ShiftLeftLogical)
          .add(Opcode.LSHR, Op.ShiftRightLogical)
          .add(Opcode.ASHR, Op.ShiftRightArithmetic)
          .add(Opcode.AND, Op.BitwiseAnd)
          .add(Opcode.OR, Op.BitwiseOr)
          .add(Opcode.XOR, Op.BitwiseXor)
          .add(Opcode.ZEXT, Op.UConvert)
          .add(Opcode.TRUNC, Op.UConvert)
          .add(Opcode.SEXT, Op.SConvert)
          .add(Opcode.FP_TO_UI, Op.ConvertFToU)
          .add(Opcode.FP_TO_SI, Op.ConvertFToS)
          .add(Opcode.UI_TO_FP, Op.ConvertUToF)
          .add(Opcode.SI_TO_FP, Op.ConvertSToF)
          .add(Opcode.FP_EXT, Op.FConvert)
          .add(Opcode.FP_TRUNC, Op.FConvert)
          .add(Opcode.PTR_TO_INT, Op.ConvertPtrToU)
          .add(Opcode.PTR_TO_ADDR, Op.ConvertPtrToU)
          .add(Opcode.INT_TO_PTR, Op.ConvertUToPtr)
          .add(Opcode.BITCAST, Op.Bitcast);

  private static final Pairs<Opcode> LOGIC =
      new Pairs<>(Opcode.values())
          .add(Opcode.AND, Op.LogicalAnd)
          .add(Opcode.OR, Op.LogicalOr)
          .add(Opcode.XOR, Op.LogicalNotEqual);

  private static final Pairs<Predicate> COMPARISONS =
      new Pairs<>(Predicate.values())
          .add(Predicate.OEQ, Op.FOrdEqual)
          .add(Predicate.OGT, Op.FOrdGreaterThan)
          .add(Predicate.OGE, Op.FOrdGreaterThanEqual)
          .add(Predicate.OLT, Op.FOrdLessThan)
          .add(Predicate.OLE, Op.FOrdLessThanEqual)
          .add(Predicate.ONE, Op.FOrdNotEqual)
          .add(Predicate.ORD, Op.Ordered)
          .add(Predicate.UNO, Op.Unordered)
          .add(Predicate.FUEQ, Op.FUnordEqual)
          .add(Predicate.FUGT, Op.FUnordGreaterThan)
          .add(Predicate.FUGE, Op.FUnordGreaterThanEqual)
          .add(Predicate.FULT, Op.FUnordLessThan)
          .add(Predicate.FULE, Op.FUnordLessThanEqual)
          .add(Predicate.FUNE, Op.FUnordNotEqual)
          .add(Predicate.EQ, Op.IEqual)
          .add(Predicate.NE, Op.INotEqual)
          .add(Predicate.UGT, Op.UGreaterThan)
          .add(Predicate.UGE, Op.UGreaterThanEqual)
          .add(Predicate.ULT, Op.ULessThan)
          .add(Predicate.ULE, Op.ULessThanEqual)
          .add(Predicate.SGT, Op.SGreaterThan)
          .add(Predicate.SGE, Op.SGreaterThanEqual)
          .add(Predicate.SLT, Op.SLessThan)
          .add(Predicate.SLE, Op.SLessThanEqual);

  private static final Pairs<Predicate> BOOLEAN_COMPARISONS =
      new Pairs<>(Predicate.values())
          .add(Predicate.EQ, Op.LogicalEqual)
          .add(Predicate.NE, Op.LogicalNotEqual);

  private static final Pairs<Predicate> POINTER_COMPARISONS =
      new Pairs<>(Predicate.values())
          .add(Predicate.EQ, Op.PtrEqual)
          .add(Predicate.NE, Op.PtrNotEqual);

  private Operations() {}

  /** The instruction for {@code fneg}, a binary operation or a cast of numbers, if there is one. */
  public static @Nullable Op arithmetic(Opcode opcode) {
    return ARITHMETIC.toSpirv(opcode);
  }

  /** The instruction for a binary operation on booleans, if there is one. */
  public static @Nullable Op logic(Opcode opcode) {
    return LOGIC.toSpirv(opcode);
  }

  /** The instruction that compares two values of {@code type}, if there is one. */
  public static @Nullable Op comparison(Predicate predicate, Type type) {
    if (type.isPointer()) {
      return POINTER_COMPARISONS.toSpirv(predicate);
    }
    return (type.scalar().isInteger(1) ? BOOLEAN_COMPARISONS : COMPARISONS).toSpirv(predicate);
  }

  /**
   * The operation that an instruction is, on numbers or booleans. A conversion between widths gives
   * the cast that extends, and {@code OpLogicalNotEqual} is both this and a {@link #predicate}.
   */
  public static @Nullable Opcode opcode(Op op) {
    Opcode opcode = ARITHMETIC.toLlvm(op);
    return opcode != null ? opcode : LOGIC.toLlvm(op);
  }

  /** The condition that an instruction tests, of numbers, booleans or pointers. */
  public static @Nullable Predicate predicate(Op op) {
    Predicate predicate = COMPARISONS.toLlvm(op);
    predicate = predicate != null ? predicate : BOOLEAN_COMPARISONS.toLlvm(op);
    return predicate != null ? predicate : POINTER_COMPARISONS.toLlvm(op);
  }
}
