package dev.jspirv.ir.type;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes and interns the types of one module. */
public final class TypeTable {
  private final List<Type> all = new ArrayList<>();
  private final @Nullable Type[] primitives = new Type[TypeKind.values().length];
  private final Map<TypeKey, Type> derived = new HashMap<>();
  private final Map<String, StructType> structsByName = new HashMap<>();
  private final @Nullable IntegerType[] narrowIntegers = new IntegerType[129];
  private final @Nullable PointerType[] nearPointers = new PointerType[16];
  private final @Nullable VectorType[] recentVectors = new VectorType[512];
  private int nextNameSuffix;

  /** How many types were made so far. */
  public int count() {
    return all.size();
  }

  /** Every type made so far, by index, whether or not the module still uses it. */
  public List<Type> all() {
    return Collections.unmodifiableList(all);
  }

  /** The only type of a kind that has a {@linkplain TypeKind#keyword() keyword}. */
  public Type primitive(TypeKind kind) {
    Type type = primitives[kind.ordinal()];
    return type != null ? type : addPrimitive(kind);
  }

  private Type addPrimitive(TypeKind kind) {
    if (kind.keyword() == null) {
      throw new IllegalArgumentException(kind + " is not primitive");
    }
    Type type = add(new PrimitiveType(kind, count()));
    primitives[kind.ordinal()] = type;
    return type;
  }

  public Type voidType() {
    return primitive(TypeKind.VOID);
  }

  public Type label() {
    return primitive(TypeKind.LABEL);
  }

  public Type metadata() {
    return primitive(TypeKind.METADATA);
  }

  public Type half() {
    return primitive(TypeKind.HALF);
  }

  public Type f32() {
    return primitive(TypeKind.FLOAT);
  }

  public Type f64() {
    return primitive(TypeKind.DOUBLE);
  }

  public IntegerType i1() {
    return integer(1);
  }

  public IntegerType i8() {
    return integer(8);
  }

  public IntegerType i16() {
    return integer(16);
  }

  public IntegerType i32() {
    return integer(32);
  }

  public IntegerType i64() {
    return integer(64);
  }

  public IntegerType integer(int bits) {
    if (bits >= narrowIntegers.length) {
      return intern(new TypeKey(TypeKind.INTEGER, bits, ""), new IntegerType(count(), bits));
    }
    IntegerType type = narrowIntegers[bits];
    if (type == null) {
      type = add(new IntegerType(count(), bits));
      narrowIntegers[bits] = type;
    }
    return type;
  }

  public PointerType pointer(int addressSpace) {
    if (addressSpace >= nearPointers.length) {
      TypeKey key = new TypeKey(TypeKind.POINTER, addressSpace, "");
      return intern(key, new PointerType(count(), addressSpace));
    }
    PointerType type = nearPointers[addressSpace];
    if (type == null) {
      type = add(new PointerType(count(), addressSpace));
      nearPointers[addressSpace] = type;
    }
    return type;
  }

  public TypedPointerType typedPointer(Type pointee, int addressSpace) {
    TypeKey key = new TypeKey(TypeKind.TYPED_POINTER, addressSpace, pointee);
    return intern(key, new TypedPointerType(count(), pointee, addressSpace));
  }

  public ArrayType array(Type element, long length) {
    TypeKey key = new TypeKey(TypeKind.ARRAY, length, element);
    return intern(key, new ArrayType(count(), element, length));
  }

  public VectorType vector(Type element, int length) {
    return vector(element, length, false);
  }

  public VectorType vector(Type element, int length, boolean scalable) {
    int slot = (element.index() * 17 + length) & (recentVectors.length - 1);
    VectorType type = recentVectors[slot];
    if (type == null
        || !type.element().equals(element)
        || type.length() != length
        || type.isScalable() != scalable) {
      TypeKey key = new TypeKey(TypeKind.VECTOR, scalable ? -length : length, element);
      type = intern(key, new VectorType(count(), element, length, scalable));
      recentVectors[slot] = type;
    }
    return type;
  }

  /** {@code scalar}, or a vector of it with as many lanes as {@code shape} if that is a vector. */
  public Type withScalar(Type shape, Type scalar) {
    return shape instanceof VectorType vector
        ? vector(scalar, vector.length(), vector.isScalable())
        : scalar;
  }

  public FunctionType function(Type result, List<Type> parameters) {
    return function(result, parameters, false);
  }

  public FunctionType function(Type result, List<Type> parameters, boolean variadic) {
    List<Type> copy = List.copyOf(parameters);
    TypeKey key = new TypeKey(TypeKind.FUNCTION, variadic ? 1 : 0, result, copy);
    return intern(key, new FunctionType(count(), result, copy, variadic));
  }

  public TargetType target(String name, List<Type> types, List<Integer> integers) {
    TargetType type = new TargetType(count(), name, List.copyOf(types), List.copyOf(integers));
    List<Object> parameters = List.of(type.typeParameters(), type.integerParameters());
    return intern(new TypeKey(TypeKind.TARGET, 0, name, parameters), type);
  }

  public StructType literalStruct(List<Type> fields, boolean packed) {
    StructType type = new StructType(count(), true);
    type.setBody(fields, packed);
    return intern(new TypeKey(TypeKind.STRUCT, packed ? 1 : 0, type.fields()), type);
  }

  /** A new opaque struct. A name that is taken gets a numeric suffix, as in LLVM. */
  public StructType identifiedStruct(@Nullable String name) {
    StructType type = add(new StructType(count(), false));
    rename(type, name);
    return type;
  }

  public @Nullable StructType structNamed(String name) {
    return structsByName.get(name);
  }

  /** Renames an identified struct. A name that is taken gets a numeric suffix, as in LLVM. */
  public void rename(StructType type, @Nullable String name) {
    structsByName.remove(type.name());
    String unique = name == null || name.isEmpty() ? null : name;
    while (unique != null && structsByName.putIfAbsent(unique, type) != null) {
      unique = name + "." + nextNameSuffix++;
    }
    type.setName(unique);
  }

  @SuppressWarnings("unchecked") // A key's kind decides the class of its type.
  private <T extends Type> T intern(TypeKey key, T candidate) {
    Type known = derived.putIfAbsent(key, candidate);
    return known != null ? (T) known : add(candidate);
  }

  private <T extends Type> T add(T type) {
    all.add(type);
    return type;
  }
}
