package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An instruction's operation applied to constants: a cast, an address or simple arithmetic. */
public final class ConstantExpr extends CompoundConstant {
  /** The offsets from a {@code getelementptr} result between which memory may be accessed. */
  public record InRange(long start, long end) {}

  private static final int PREDICATE_SHIFT = 24;

  private final Opcode opcode;
  private final int flags;
  private final @Nullable Type sourceType;
  private final @Nullable InRange inRange;

  ConstantExpr(
      IrModule module,
      Opcode opcode,
      Type type,
      Constant[] operands,
      int flags,
      @Nullable Type sourceType,
      @Nullable InRange inRange) {
    super(module, ValueKind.EXPRESSION, type, operands);
    this.opcode = opcode;
    this.flags = flags;
    this.sourceType = sourceType;
    this.inRange = inRange;
  }

  public Opcode opcode() {
    return opcode;
  }

  /** A set of {@link Flags}. */
  public int flags() {
    return flags;
  }

  /** The flags that stand for the predicate of a comparison, which only older LLVMs have. */
  public static int predicateFlags(Predicate predicate) {
    return predicate.ordinal() << PREDICATE_SHIFT;
  }

  /** The condition of an {@code icmp} or {@code fcmp}. */
  public Predicate predicate() {
    return Predicate.values()[flags >>> PREDICATE_SHIFT];
  }

  /** The type that a {@code getelementptr} indexes. */
  public Type sourceType() {
    return requireNonNull(sourceType);
  }

  public @Nullable InRange inRange() {
    return inRange;
  }

  @Override
  Object detail() {
    return detail(opcode, flags, sourceType, inRange);
  }

  static Object detail(
      Opcode opcode, int flags, @Nullable Type sourceType, @Nullable InRange inRange) {
    return Arrays.asList(opcode.ordinal(), flags, sourceType, inRange);
  }
}
