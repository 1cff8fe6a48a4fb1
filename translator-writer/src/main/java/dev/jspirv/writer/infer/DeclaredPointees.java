package dev.jspirv.writer.infer;

import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.DeclaredTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;

/**
 * Turns what IR with typed pointers declared into terms. A pointer to one of the opaque structs
 * that stood for images, samplers and the like becomes that handle.
 */
final class DeclaredPointees {
  private final DeclaredTypes declared;
  private final TypeTable types;
  private final Terms terms;

  /** Annotations work on bytes, so declared pointees would put casts around each of them. */
  private final boolean givesOnlyHandles;

  DeclaredPointees(IrModule module, Terms terms) {
    this.declared = module.declaredTypes();
    this.types = module.types();
    this.terms = terms;
    this.givesOnlyHandles = !declared.isEmpty() && annotatesPointers(module);
  }

  private static boolean annotatesPointers(IrModule module) {
    for (Function function : module.functions()) {
      if (Intrinsic.of(function) == Intrinsic.PTR_ANNOTATION) {
        return true;
      }
    }
    return false;
  }

  /** The term for what a function, variable or {@code alloca} holds, whose real type is given. */
  int content(Value pointer, Type real) {
    Type type = declared.isEmpty() ? null : declared.of(pointer);
    if (type != null && declared.erase(type).equals(real)) {
      return term(type);
    }
    return real instanceof FunctionType signature ? terms.function(signature) : terms.fresh(real);
  }

  private int term(Type type) {
    Type real = declared.erase(type);
    if (type instanceof FunctionType signature) {
      return function(signature, (FunctionType) real);
    }
    if (!(type.leaf() instanceof TypedPointerType pointer)) {
      return terms.fresh(real);
    }
    if (pointer.pointee() instanceof StructType struct
        && TypeBridge.handleOf(struct, types) instanceof TargetType handle
        && OpaqueTypes.instruction(handle.name()) != null) {
      return terms.handle(real, handle);
    }
    // Following a pointer to a function could take time exponential in the size of the type.
    return givesOnlyHandles || pointer.pointee().leaf() instanceof FunctionType
        ? terms.fresh(real)
        : terms.pointing(real, term(pointer.pointee()));
  }

  private int function(FunctionType signature, FunctionType real) {
    int function = terms.function(real);
    terms.unify(terms.result(function), term(signature.result()));
    for (int i = 0; i < signature.parameterCount(); i++) {
      terms.unify(terms.parameter(function, i), term(signature.parameter(i)));
    }
    return function;
  }
}
