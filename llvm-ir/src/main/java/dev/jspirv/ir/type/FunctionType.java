package dev.jspirv.ir.type;

import java.util.ArrayList;
import java.util.List;

/** The signature of a function. */
public final class FunctionType extends Type {
  private final Type result;
  private final List<Type> parameters;

  /** The parameters again, since a list is slow to index before the JVM has optimised it. */
  private final Type[] byPosition;

  private final boolean variadic;

  FunctionType(int index, Type result, List<Type> parameters, boolean variadic) {
    super(TypeKind.FUNCTION, index);
    this.result = result;
    this.parameters = parameters;
    this.byPosition = parameters.toArray(new Type[0]);
    this.variadic = variadic;
  }

  public Type result() {
    return result;
  }

  public List<Type> parameters() {
    return parameters;
  }

  public int parameterCount() {
    return byPosition.length;
  }

  public Type parameter(int position) {
    return byPosition[position];
  }

  public boolean isVariadic() {
    return variadic;
  }

  /** The result, then the parameters. */
  @Override
  public List<Type> parts() {
    List<Type> parts = new ArrayList<>(parameters.size() + 1);
    parts.add(result);
    parts.addAll(parameters);
    return parts;
  }

  @Override
  public String toString() {
    String rest = parameters.isEmpty() ? "..." : ", ...";
    return result + " (" + join(parameters) + (variadic ? rest : "") + ")";
  }
}
