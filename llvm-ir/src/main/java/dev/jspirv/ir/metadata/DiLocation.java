package dev.jspirv.ir.metadata;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A source location: a compact node, since there can be one for each instruction. */
public final class DiLocation extends MdNode {
  static final int OPERAND_COUNT = 2;

  private static final int COLUMN_SHIFT = 32;
  private static final int IMPLICIT_SHIFT = 48;
  private static final int RANK_SHIFT = 49;
  private static final int MAX_COLUMN = 0xffff;
  private static final int MAX_RANK = 0xff;

  /** The line, column, implicit-code flag and atom rank, as {@link #pack} lays them out. */
  final long packed;

  private final long atomGroup;
  private MdNode scope;
  private @Nullable MdNode inlinedAt;

  DiLocation(
      MetadataTable table,
      State state,
      long packed,
      long atomGroup,
      MdNode scope,
      @Nullable MdNode inlinedAt) {
    super(table, MdKind.LOCATION, state);
    this.packed = packed;
    this.atomGroup = atomGroup;
    this.scope = scope;
    this.inlinedAt = inlinedAt;
  }

  /** Packs the small fields. As in LLVM, a column that does not fit becomes 0, for unknown. */
  static long pack(int line, int column, boolean implicitCode, int atomRank) {
    return Integer.toUnsignedLong(line)
        | (long) (column < 0 || column > MAX_COLUMN ? 0 : column) << COLUMN_SHIFT
        | (implicitCode ? 1L : 0L) << IMPLICIT_SHIFT
        | (long) (atomRank & MAX_RANK) << RANK_SHIFT;
  }

  /** Returns the line, which is unsigned. */
  public int line() {
    return (int) packed;
  }

  public int column() {
    return (int) (packed >>> COLUMN_SHIFT) & MAX_COLUMN;
  }

  public MdNode scope() {
    return scope;
  }

  /** Returns the location of the call that this code was inlined into, or null. */
  public @Nullable DiLocation inlinedAt() {
    return inlinedAt instanceof DiLocation location ? location : null;
  }

  public boolean isImplicitCode() {
    return (packed >>> IMPLICIT_SHIFT & 1) != 0;
  }

  public long atomGroup() {
    return atomGroup;
  }

  public int atomRank() {
    return (int) (packed >>> RANK_SHIFT);
  }

  @Nullable Metadata locationOperand(int position) {
    return Objects.checkIndex(position, OPERAND_COUNT) == 0 ? scope : inlinedAt;
  }

  @Override
  public int integerCount() {
    return 5;
  }

  long locationInteger(int position) {
    return switch (position) {
      case 0 -> Integer.toUnsignedLong(line());
      case 1 -> column();
      case 2 -> isImplicitCode() ? 1 : 0;
      case 3 -> atomGroup;
      case 4 -> atomRank();
      default -> throw new IndexOutOfBoundsException(position);
    };
  }

  @Override
  void store(int position, @Nullable Metadata operand) {
    if (position == 0) {
      scope = (MdNode) Objects.requireNonNull(operand);
    } else {
      inlinedAt = (MdNode) operand;
    }
  }
}
