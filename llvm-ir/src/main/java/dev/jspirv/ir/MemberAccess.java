package dev.jspirv.ir;

import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** {@code extractvalue} or {@code insertvalue}, which follow a constant path into an aggregate. */
public final class MemberAccess extends Instruction {
  private final int[] path;

  public MemberAccess(IrModule module, Opcode opcode, Type type, int[] path, Value... operands) {
    super(module, opcode, type, operands);
    this.path = path;
  }

  /** The member of {@code aggregate} that a path leads to, or null if it leads to none. */
  public static @Nullable Type memberType(Type aggregate, int... path) {
    Type type = aggregate;
    for (int step : path) {
      long position = Integer.toUnsignedLong(step);
      if (!type.isAggregate() || Long.compareUnsigned(position, type.memberCount()) >= 0) {
        return null;
      }
      type = type.member(position);
    }
    return type;
  }

  /** The indices, from the outermost aggregate in. The caller must not change them. */
  public int[] path() {
    return path;
  }

  @Override
  Instruction sameOperation(IrModule module, Type type, Value[] operands) {
    return new MemberAccess(module, opcode(), type, path, operands);
  }
}
