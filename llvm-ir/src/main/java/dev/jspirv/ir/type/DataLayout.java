package dev.jspirv.ir.type;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a target lays types out in memory: the meaning of a module's {@code target datalayout}.
 *
 * <p>Sizes and alignments are in bytes unless a name says bits. A size too large for a {@code long}
 * is {@link #TOO_LARGE}. A type that is not {@linkplain #isSized sized} has size 0 and alignment 1.
 * Answers are cached by {@link Type#index()}, so a layout serves the types of one table only.
 */
public final class DataLayout {
  /** Stands for any size or offset that overflows. */
  public static final long TOO_LARGE = Long.MAX_VALUE;

  private static final long[] NO_OFFSETS = {};
  private static final Shape UNSIZED = new Shape(0, 1, 1, NO_OFFSETS);

  private record Shape(long storeSize, int alignment, int preferred, long[] offsets) {}

  private final String text;
  private final LayoutRules rules;
  private @Nullable Shape[] shapes = new Shape[64];

  private DataLayout(String text) {
    this.text = text;
    this.rules = new LayoutRules(text);
  }

  /**
   * Reads a layout string. The empty string gives LLVM's defaults.
   *
   * @throws IllegalArgumentException if the text is malformed
   */
  public static DataLayout parse(String text) {
    return new DataLayout(text);
  }

  public boolean isBigEndian() {
    return rules.bigEndian;
  }

  public int allocaAddressSpace() {
    return rules.allocaAddressSpace;
  }

  public int programAddressSpace() {
    return rules.programAddressSpace;
  }

  public int globalAddressSpace() {
    return rules.globalAddressSpace;
  }

  public int pointerBits(int addressSpace) {
    return rules.pointer(addressSpace).bits();
  }

  /** The width of the offsets that {@code getelementptr} computes with. */
  public int indexBits(int addressSpace) {
    return rules.pointer(addressSpace).indexBits();
  }

  /** The width of an integer, floating-point or pointer type, or of all the lanes of a vector. */
  public long bits(Type type) {
    Type scalar = type.scalar();
    long bits = scalar instanceof PointerType p ? pointerBits(p.addressSpace()) : scalar.bits();
    return type.isVector() ? bits * type.memberCount() : bits;
  }

  /** Whether values of the type can be in memory. A struct that contains itself cannot. */
  public boolean isSized(Type type) {
    return shapeOf(type).storeSize() != 0 || cached(type) != null;
  }

  /** How many bytes a store of the type may overwrite. */
  public long storeSize(Type type) {
    return shapeOf(type).storeSize();
  }

  /** The distance between consecutive values of the type, padding included. */
  public long allocSize(Type type) {
    Shape shape = shapeOf(type);
    return alignUp(shape.storeSize(), shape.alignment());
  }

  public int abiAlignment(Type type) {
    return shapeOf(type).alignment();
  }

  public int preferredAlignment(Type type) {
    return shapeOf(type).preferred();
  }

  /** Where a member of a struct or an array begins. */
  public long offsetOf(Type aggregate, long position) {
    if (aggregate instanceof StructType) {
      long[] offsets = shapeOf(aggregate).offsets();
      return position < offsets.length ? offsets[(int) position] : 0;
    }
    return multiply(allocSize(aggregate.member(position)), position);
  }

  /** The layout string as it was given. */
  @Override
  public String toString() {
    return text;
  }

  private @Nullable Shape cached(Type type) {
    return type.index() < shapes.length ? shapes[type.index()] : null;
  }

  private Shape shapeOf(Type type) {
    Shape shape = cached(type);
    return shape != null ? shape : measureInsideOut(type);
  }

  /** Failures are not cached, since an opaque struct may still get its body. */
  private Shape measureInsideOut(Type root) {
    record Visit(Type type, Iterator<Type> members) {}
    Deque<Visit> path = new ArrayDeque<>();
    BitSet entered = new BitSet();
    path.push(new Visit(root, membersOf(root)));
    while (true) {
      Visit visit = path.element();
      if (visit.members().hasNext()) {
        Type member = visit.members().next();
        if (cached(member) == null) {
          if (entered.get(member.index())) {
            return UNSIZED;
          }
          entered.set(member.index());
          path.push(new Visit(member, membersOf(member)));
        }
        continue;
      }
      Shape shape = measure(path.pop().type());
      if (shape == null) {
        return UNSIZED;
      }
      int index = visit.type().index();
      if (index >= shapes.length) {
        shapes = Arrays.copyOf(shapes, 2 * index);
      }
      shapes[index] = shape;
      if (path.isEmpty()) {
        return shape;
      }
    }
  }

  private static Iterator<Type> membersOf(Type type) {
    return (type.isAggregate() ? type.parts() : List.<Type>of()).iterator();
  }

  /** Measures a type whose members are all cached. */
  private @Nullable Shape measure(Type type) {
    return switch (type.kind()) {
      case VOID, LABEL, METADATA, TOKEN, FUNCTION -> null;
      case X86_AMX -> new Shape(1024, 64, 64, NO_OFFSETS);
      case INTEGER -> scalar(type.bits(), rules.integer(type.bits()));
      case HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128, PPC_FP128 ->
          scalar(type.bits(), rules.floating(type.bits()));
      case POINTER -> pointer(((PointerType) type).addressSpace());
      case TYPED_POINTER -> pointer(((TypedPointerType) type).addressSpace());
      case VECTOR -> scalar(bits(type), rules.vector(bits(type)));
      case ARRAY -> array((ArrayType) type);
      case STRUCT -> struct((StructType) type);
      case TARGET -> target((TargetType) type);
    };
  }

  private static Shape scalar(long bits, LayoutRules.Rule rule) {
    return new Shape((bits + 7) / 8, rule.alignment(), rule.preferred(), NO_OFFSETS);
  }

  private Shape pointer(int addressSpace) {
    return scalar(pointerBits(addressSpace), rules.pointer(addressSpace));
  }

  private Shape array(ArrayType type) {
    Shape element = shapeOf(type.element());
    long size = multiply(allocSize(type.element()), type.length());
    return new Shape(size, element.alignment(), element.preferred(), NO_OFFSETS);
  }

  private @Nullable Shape struct(StructType type) {
    if (type.isOpaque()) {
      return null;
    }
    long[] offsets = new long[type.fields().size()];
    long size = 0;
    int strictest = 1;
    for (int i = 0; i < offsets.length; i++) {
      Type field = type.fields().get(i);
      int alignment = type.isPacked() ? 1 : abiAlignment(field);
      strictest = Math.max(strictest, alignment);
      offsets[i] = alignUp(size, alignment);
      size = add(offsets[i], allocSize(field));
    }
    return new Shape(
        alignUp(size, strictest),
        type.isPacked() ? 1 : Math.max(strictest, rules.aggregate.alignment()),
        Math.max(strictest, rules.aggregate.preferred()),
        offsets);
  }

  /** LLVM gives a target type the layout of a stand-in, which its name decides. */
  private @Nullable Shape target(TargetType type) {
    String name = type.name();
    List<Integer> numbers = type.integerParameters();
    if (name.equals("spirv.Padding") && numbers.size() == 1) {
      return new Shape(Integer.toUnsignedLong(numbers.get(0)), 1, 1, NO_OFFSETS);
    }
    if (name.equals("spirv.Type") && numbers.size() == 3) {
      boolean stated = numbers.get(1) > 0 && numbers.get(2) > 0;
      return stated
          ? scalar(8L * numbers.get(1), rules.integer(numbers.get(2)))
          : scalar(32, rules.integer(32));
    }
    if (name.equals("spirv.IntegralConstant") || name.equals("spirv.Literal")) {
      return null;
    }
    if (name.equals("amdgcn.named.barrier")) {
      return scalar(128, rules.vector(128));
    }
    return name.startsWith("spirv.") || name.startsWith("dx.") ? pointer(0) : null;
  }

  private static long add(long a, long b) {
    return a + b < 0 ? TOO_LARGE : a + b;
  }

  private static long multiply(long size, long unsignedCount) {
    if (size == 0) {
      return 0;
    }
    return unsignedCount < 0 || unsignedCount > TOO_LARGE / size ? TOO_LARGE : size * unsignedCount;
  }

  private static long alignUp(long size, int alignment) {
    return add(size, -size & (alignment - 1));
  }
}
