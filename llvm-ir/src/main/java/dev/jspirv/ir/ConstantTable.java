package dev.jspirv.ir;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes and interns the constants of one module.
 *
 * <p>Each value has one form, so equal constants are identical: an aggregate of zeros is {@code
 * ZERO}, a vector of one repeated lane is a {@code SPLAT}, and an array of plain numbers is {@code
 * DATA}. {@link #member} reads them all alike. Expressions are not folded.
 */
public final class ConstantTable {
  private static final Object NO_DETAIL = List.of();

  private final IrModule module;
  private final ScalarConstants scalars;
  private final Map<ConstantKey, Value> interned = new HashMap<>();
  private final List<CompoundConstant> compounds = new ArrayList<>();
  private boolean hasInlineAsm;

  ConstantTable(IrModule module) {
    this.module = module;
    this.scalars = new ScalarConstants(module);
  }

  /** An integer of a scalar type: {@code value} truncated, or extended with its sign. */
  public ConstantInt integer(Type type, long value) {
    int bits = type.bits();
    return bits > Long.SIZE
        ? integer(type, BigInteger.valueOf(value))
        : (ConstantInt) scalars.get(type, value & -1L >>> (Long.SIZE - bits));
  }

  /** An integer of a scalar type: {@code value} modulo two to the power of its width. */
  public ConstantInt integer(Type type, BigInteger value) {
    if (type.bits() <= Long.SIZE) {
      return integer(type, value.longValue());
    }
    boolean fits = value.signum() >= 0 && value.bitLength() <= type.bits();
    BigInteger unsigned =
        fits ? value : value.and(BigInteger.ONE.shiftLeft(type.bits()).subtract(BigInteger.ONE));
    ConstantKey key = new ConstantKey(ValueKind.INTEGER, type, unsigned);
    return interned.get(key) instanceof ConstantInt known
        ? known
        : add(key, new ConstantInt(module, type, unsigned.longValue(), unsigned));
  }

  public ConstantInt bool(boolean value) {
    return integer(module.types().i1(), value ? 1 : 0);
  }

  public ConstantInt i32(int value) {
    return integer(module.types().i32(), value);
  }

  public ConstantInt i64(long value) {
    return integer(module.types().i64(), value);
  }

  /** An integer, or a vector with that integer in every lane. */
  public Constant integerOrSplat(Type type, long value) {
    return broadcast(type, integer(type.scalar(), value));
  }

  /** The float of up to 64 bits that has this encoding. */
  public ConstantFloat floatingPoint(Type type, long bits) {
    return floatingPoint(type, bits, 0);
  }

  public ConstantFloat floatingPoint(Type type, long bits, long highBits) {
    if (type.bits() <= Long.SIZE) {
      return (ConstantFloat) scalars.get(type, bits & -1L >>> (Long.SIZE - type.bits()));
    }
    ConstantKey key = new ConstantKey(ValueKind.FLOAT, type, List.of(bits, highBits));
    return interned.get(key) instanceof ConstantFloat known
        ? known
        : add(key, new ConstantFloat(module, type, bits, highBits));
  }

  /** The integer or float that has this encoding. */
  public Constant number(Type type, long bits) {
    return type.isInteger() ? integer(type, bits) : floatingPoint(type, bits);
  }

  /** The constant of any type whose bits are all zero. */
  public Constant zero(Type type) {
    return type.bits() != 0 ? number(type, 0) : fill(ValueKind.ZERO, type);
  }

  public Constant undef(Type type) {
    return fill(ValueKind.UNDEF, type);
  }

  public Constant poison(Type type) {
    return fill(ValueKind.POISON, type);
  }

  private Constant fill(ValueKind kind, Type type) {
    ConstantKey key = new ConstantKey(kind, type, NO_DETAIL);
    return interned.get(key) instanceof Constant known
        ? known
        : add(key, new ConstantFill(module, kind, type));
  }

  /** A struct, array or vector of these members. The array is the table's from then on. */
  public Constant aggregate(Type type, Constant... members) {
    boolean zero = true;
    boolean uniform = true;
    boolean numbers = true;
    boolean sameFill = members.length > 0 && members[0].isUndefOrPoison();
    for (Constant member : members) {
      zero &= member.isZero();
      uniform &= member.equals(members[0]);
      numbers &= member.kind() == ValueKind.INTEGER || member.kind() == ValueKind.FLOAT;
      sameFill &= member.kind() == members[0].kind();
    }
    if (zero || sameFill) {
      return fill(zero ? ValueKind.ZERO : members[0].kind(), type);
    }
    if (uniform && type.isVector()) {
      return compound(ValueKind.SPLAT, type, members[0]);
    }
    if (numbers && type instanceof ArrayType array && ConstantData.canPack(array.element())) {
      return data(array, pack(members));
    }
    return compound(ValueKind.AGGREGATE, type, members);
  }

  private static byte[] pack(Constant[] numbers) {
    int width = numbers[0].type().bits() / Byte.SIZE;
    byte[] bytes = new byte[numbers.length * width];
    int at = 0;
    for (Constant number : numbers) {
      long bits = number instanceof ConstantInt i ? i.unsigned() : ((ConstantFloat) number).bits();
      for (int i = 0; i < width; i++) {
        bytes[at++] = (byte) (bits >>> (i * Byte.SIZE));
      }
    }
    return bytes;
  }

  /** An array from its little-endian bytes, which are the table's from then on. */
  public Constant data(ArrayType type, byte[] bytes) {
    if (allZero(bytes)) {
      return zero(type);
    }
    ConstantKey key = new ConstantKey(ValueKind.DATA, type, ByteBuffer.wrap(bytes));
    return interned.get(key) instanceof Constant known
        ? known
        : add(key, new ConstantData(module, type, bytes));
  }

  private static boolean allZero(byte[] bytes) {
    for (byte b : bytes) {
      if (b != 0) {
        return false;
      }
    }
    return true;
  }

  /** An array of {@code i8} that holds exactly {@code text}; no NUL is added. */
  public Constant string(String text) {
    ArrayType type = module.types().array(module.types().i8(), text.length());
    return data(type, text.getBytes(StandardCharsets.ISO_8859_1));
  }

  /** {@code scalar} in every lane if {@code type} is a vector, or else {@code scalar} itself. */
  public Constant broadcast(Type type, Constant scalar) {
    return type.isVector() ? aggregate(type, scalar) : scalar;
  }

  /** A member of a struct, array or vector in any form, or null if only running code can tell. */
  public @Nullable Constant member(Constant whole, long position) {
    Type type = whole.type().member(position);
    return switch (whole.kind()) {
      case ZERO -> zero(type);
      case UNDEF, POISON -> fill(whole.kind(), type);
      case AGGREGATE -> whole.operand((int) position);
      case SPLAT -> whole.operand(0);
      case DATA -> number(type, ((ConstantData) whole).bitsAt((int) position));
      default -> null;
    };
  }

  public ConstantExpr cast(Opcode opcode, Constant operand, Type type) {
    return expression(opcode, type, 0, operand);
  }

  /** Any constant expression but {@code getelementptr}. */
  public ConstantExpr expression(Opcode opcode, Type type, int flags, Constant... operands) {
    return expression(opcode, type, operands, flags, null, null);
  }

  /** A {@code getelementptr} expression, whose operands are the pointer and then the indices. */
  public ConstantExpr getElementPtr(
      Type sourceType, int flags, ConstantExpr.@Nullable InRange inRange, Constant... operands) {
    Type type = GetElementPtr.resultType(module.types(), operands);
    return expression(Opcode.GET_ELEMENT_PTR, type, operands, flags, sourceType, inRange);
  }

  private ConstantExpr expression(
      Opcode opcode,
      Type type,
      Constant[] operands,
      int flags,
      @Nullable Type sourceType,
      ConstantExpr.@Nullable InRange inRange) {
    Object detail = ConstantExpr.detail(opcode, flags, sourceType, inRange);
    ConstantKey key = new ConstantKey(ValueKind.EXPRESSION, type, detail, operands);
    return interned.get(key) instanceof ConstantExpr known
        ? known
        : add(key, new ConstantExpr(module, opcode, type, operands, flags, sourceType, inRange));
  }

  /** The address of a block. Either operand may be a {@link Placeholder}. */
  public Constant blockAddress(Constant function, Value block) {
    Constant[] operands = {function};
    ConstantKey key = new ConstantKey(ValueKind.BLOCK_ADDRESS, function.type(), block, operands);
    return interned.get(key) instanceof Constant known
        ? known
        : add(key, new BlockAddress(module, function, block));
  }

  /** {@code dso_local_equivalent}, {@code no_cfi} or {@code ptrauth} around the first operand. */
  public Constant wrappedPointer(ValueKind kind, Constant... operands) {
    return compound(kind, operands[0].type(), operands);
  }

  private Constant compound(ValueKind kind, Type type, Constant... operands) {
    ConstantKey key = new ConstantKey(kind, type, NO_DETAIL, operands);
    return interned.get(key) instanceof Constant known
        ? known
        : add(key, new CompoundConstant(module, kind, type, operands));
  }

  public InlineAsm inlineAsm(
      FunctionType signature, String assembly, String constraints, int flags) {
    hasInlineAsm = true;
    Object detail = List.of(assembly, constraints, flags);
    ConstantKey key = new ConstantKey(ValueKind.INLINE_ASM, signature, detail);
    return interned.get(key) instanceof InlineAsm known
        ? known
        : add(key, new InlineAsm(module, signature, assembly, constraints, flags));
  }

  /** Whether any inline assembly has been made. */
  public boolean hasInlineAsm() {
    return hasInlineAsm;
  }

  /** Every constant made so far that has operands, whether or not the module still uses it. */
  public List<CompoundConstant> compounds() {
    return Collections.unmodifiableList(compounds);
  }

  /** Merges the constants that have become equal because their operands were replaced. */
  public void mergeDuplicates() {
    for (CompoundConstant constant : compounds) {
      ConstantKey key =
          new ConstantKey(constant.kind(), constant.type(), constant.detail(), constant.operands());
      Value first = interned.get(key);
      if (first == null || !first.current().equals(first)) {
        interned.put(key, constant.current());
      } else {
        constant.replaceWith(first);
      }
    }
  }

  private <T extends Value> T add(ConstantKey key, T value) {
    interned.put(key, value);
    if (value instanceof CompoundConstant compound) {
      compounds.add(compound);
    }
    return value;
  }
}
