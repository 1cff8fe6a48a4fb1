package dev.jspirv.ir.type;

import java.util.List;

/** A target extension type, such as {@code target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)}. */
public final class TargetType extends Type {
  private final String name;
  private final List<Type> typeParameters;
  private final List<Integer> integerParameters;

  TargetType(int index, String name, List<Type> typeParameters, List<Integer> integerParameters) {
    super(TypeKind.TARGET, index);
    this.name = name;
    this.typeParameters = typeParameters;
    this.integerParameters = integerParameters;
  }

  public String name() {
    return name;
  }

  public List<Type> typeParameters() {
    return typeParameters;
  }

  /** The integer parameters, each an unsigned 32-bit number. */
  public List<Integer> integerParameters() {
    return integerParameters;
  }

  @Override
  public List<Type> parts() {
    return typeParameters;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("target(\"").append(name).append('"');
    for (Type type : typeParameters) {
      text.append(", ").append(type);
    }
    for (int integer : integerParameters) {
      text.append(", ").append(Integer.toUnsignedString(integer));
    }
    return text.append(')').toString();
  }
}
