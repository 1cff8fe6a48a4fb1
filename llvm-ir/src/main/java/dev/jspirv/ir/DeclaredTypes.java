package dev.jspirv.ir;

import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.ir.type.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What IR with typed pointers declared, kept as a hint for pointee inference. The module itself has
 * only opaque pointers.
 */
public final class DeclaredTypes {
  private final TypeTable types;
  private final Map<Type, Type> erasures = new HashMap<>();
  private final Map<Value, Type> declared = new HashMap<>();

  DeclaredTypes(TypeTable types) {
    this.types = types;
  }

  /**
   * The signature of a function, the value type of a global variable or the allocated type of an
   * {@code alloca} as it was declared, or null if that held no {@link TypedPointerType}.
   */
  public @Nullable Type of(Value value) {
    return declared.get(value);
  }

  public boolean isEmpty() {
    return declared.isEmpty();
  }

  /** Remembers what {@link #of} is to return. */
  public void note(Value value, Type type) {
    if (!erase(type).equals(type)) {
      declared.put(value, type);
    }
  }

  /** The type with every typed pointer made opaque. Identified structs are left as they are. */
  public Type erase(Type type) {
    if (type instanceof TypedPointerType pointer) {
      return types.pointer(pointer.addressSpace());
    }
    Type erased = erasures.get(type);
    if (erased == null) {
      erased = eraseParts(type);
      erasures.put(type, erased);
    }
    return erased;
  }

  public List<Type> erase(List<Type> list) {
    List<Type> erased = new ArrayList<>(list.size());
    for (Type type : list) {
      erased.add(erase(type));
    }
    return erased;
  }

  private Type eraseParts(Type type) {
    if (type instanceof ArrayType array) {
      return types.array(erase(array.element()), array.memberCount());
    } else if (type instanceof VectorType vector) {
      return types.withScalar(vector, erase(vector.element()));
    } else if (type instanceof StructType struct && struct.isLiteral()) {
      return types.literalStruct(erase(struct.fields()), struct.isPacked());
    } else if (type instanceof FunctionType function) {
      return types.function(
          erase(function.result()), erase(function.parameters()), function.isVariadic());
    } else if (type instanceof TargetType target) {
      return types.target(target.name(), erase(target.parts()), target.integerParameters());
    }
    return type;
  }
}
