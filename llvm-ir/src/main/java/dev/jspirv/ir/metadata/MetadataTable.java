package dev.jspirv.ir.metadata;

import dev.jspirv.ir.metadata.MdNode.State;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes metadata, and interns all of it that is not distinct.
 *
 * <p>To refer to a node before it exists, take a {@link #placeholder}, {@link #define} it later and
 * finally call {@link #resolve}. A cycle can also be closed with {@link #setOperand}.
 */
public final class MetadataTable {
  private static final int RECENT_BITS = 8;
  private static final long[] NO_INTEGERS = {};
  private static final @Nullable Metadata[] NO_OPERANDS = {};

  private final Map<String, MdString> strings = new HashMap<>();
  private final Map<BigInteger, MdInteger> integers = new HashMap<>();

  /** The same few sizes and offsets occur over and over. */
  private final @Nullable MdInteger[] recentIntegers = new MdInteger[1 << RECENT_BITS];

  private final NodeSet uniqued = new NodeSet();

  /** Holds the nodes that have an operand which may yet be replaced. */
  private final Resolver resolver = new Resolver(uniqued);

  private int count;

  /** Returns a bound on {@link Metadata#index()}, for sizing side arrays. */
  public int count() {
    return count;
  }

  int nextIndex() {
    return count++;
  }

  public MdString string(String value) {
    MdString string = strings.get(value);
    if (string == null) {
      string = new MdString(this, value);
      strings.put(value, string);
    }
    return string;
  }

  public MdInteger integer(long value) {
    int slot = (int) ((value * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - RECENT_BITS));
    MdInteger integer = recentIntegers[slot];
    if (integer == null || integer.longValue() != value) {
      integer = integer(BigInteger.valueOf(value));
      recentIntegers[slot] = integer;
    }
    return integer;
  }

  public MdInteger integer(BigInteger value) {
    MdInteger integer = integers.get(value);
    if (integer == null) {
      integer = new MdInteger(this, value);
      integers.put(value, integer);
    }
    return integer;
  }

  /** Returns the tuple of these operands. It keeps the array, which must not change afterwards. */
  public MdNode tuple(@Nullable Metadata... operands) {
    return node(MdKind.TUPLE, false, operands, NO_INTEGERS);
  }

  public MdNode tuple(List<? extends @Nullable Metadata> operands) {
    return tuple(operands.toArray(new Metadata[0]));
  }

  /** Returns a new distinct tuple. It keeps the array, which must not change afterwards. */
  public MdNode distinctTuple(@Nullable Metadata... operands) {
    return node(MdKind.TUPLE, true, operands, NO_INTEGERS);
  }

  public MdNode distinctTuple(List<? extends @Nullable Metadata> operands) {
    return distinctTuple(operands.toArray(new Metadata[0]));
  }

  /** Returns a new distinct tuple of itself followed by the operands, as a loop's id is. */
  public MdNode selfReferentialTuple(List<? extends @Nullable Metadata> operands) {
    List<@Nullable Metadata> all = new ArrayList<>(operands);
    all.add(0, null);
    MdNode tuple = distinctTuple(all);
    tuple.store(0, tuple);
    return tuple;
  }

  /** Returns the {@code DIExpression} of these elements. It keeps the array. */
  public MdNode expression(long... elements) {
    return node(MdKind.EXPRESSION, false, NO_OPERANDS, elements);
  }

  public DiLocation location(int line, int column, MdNode scope, @Nullable MdNode inlinedAt) {
    return location(false, line, column, scope, inlinedAt, false, 0, 0);
  }

  public DiLocation location(
      boolean distinct,
      int line,
      int column,
      MdNode scope,
      @Nullable MdNode inlinedAt,
      boolean implicitCode,
      long atomGroup,
      int atomRank) {
    long packed = DiLocation.pack(line, column, implicitCode, atomRank);
    boolean pending = isPending(scope) || isPending(inlinedAt);
    if (distinct || pending) {
      State state = distinct ? State.DISTINCT : State.PENDING;
      return track(new DiLocation(this, state, packed, atomGroup, scope, inlinedAt), pending);
    }
    int hash = NodeSet.hash(packed, atomGroup, scope, inlinedAt);
    DiLocation location = uniqued.find(hash, packed, atomGroup, scope, inlinedAt);
    if (location == null) {
      location = new DiLocation(this, State.UNIQUED, packed, atomGroup, scope, inlinedAt);
      uniqued.add(hash, location);
    }
    return location;
  }

  /** Starts a node of debug information, with every field at its default. */
  public MdBuilder builder(MdKind kind) {
    return new MdBuilder(this, kind.schema());
  }

  /** Starts a node of debug information as a copy of another. */
  public MdBuilder builder(MdNode original) {
    return new MdBuilder(this, original);
  }

  MdNode node(MdKind kind, boolean distinct, @Nullable Metadata[] operands, long[] integers) {
    boolean pending = false;
    for (int i = 0; i < operands.length && !pending; i++) {
      pending = isPending(operands[i]);
    }
    if (distinct || pending) {
      State state = distinct ? State.DISTINCT : State.PENDING;
      return track(new GeneralNode(this, state, kind, operands, integers), pending);
    }
    int hash = NodeSet.hash(kind, operands, integers);
    MdNode node = uniqued.find(hash, kind, operands, integers);
    if (node == null) {
      node = new GeneralNode(this, State.UNIQUED, kind, operands, integers);
      uniqued.add(hash, node);
    }
    return node;
  }

  private <N extends MdNode> N track(N node, boolean pending) {
    if (pending) {
      resolver.add(node);
    }
    return node;
  }

  private static boolean isPending(@Nullable Metadata operand) {
    return operand instanceof MdNode node && node.state == State.PENDING;
  }

  /**
   * Changes an operand of a node in place, for all who refer to it. As in LLVM, a uniqued node that
   * is made to refer to itself becomes distinct.
   */
  public void setOperand(MdNode node, int position, @Nullable Metadata operand) {
    node.store(position, operand);
    if (operand == node) {
      node.state = State.DISTINCT;
      resolver.add(node);
    } else if (isPending(operand)) {
      resolver.add(node);
    } else if (node.state == State.UNIQUED) {
      uniqued.intern(node);
    }
  }

  /** Changes an operand field of a node in place; see {@link #setOperand}. */
  public void set(MdNode node, MdField field, @Nullable Metadata operand) {
    setOperand(node, node.kind().schema().get(field).position(), operand);
  }

  /** Returns a stand-in for a node that will be defined later. */
  public MdNode placeholder() {
    return new GeneralNode(this, State.PENDING, MdKind.PLACEHOLDER, NO_OPERANDS, NO_INTEGERS);
  }

  /** Says which node a placeholder stands for. */
  public void define(MdNode placeholder, MdNode node) {
    if (!placeholder.is(MdKind.PLACEHOLDER) || node.is(MdKind.PLACEHOLDER)) {
      throw new IllegalArgumentException("cannot define " + placeholder + " as " + node);
    }
    placeholder.replacement = node;
  }

  /**
   * Replaces the placeholders in all nodes, and merges the uniqued nodes that turn out equal. Every
   * placeholder must be defined. References from outside metadata are left to the caller, who
   * exchanges them for {@link MdNode#resolved()}.
   */
  public void resolve() {
    resolver.resolve();
  }
}
