package dev.jspirv.writer.legalize;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.NativeForms;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the SPIR-V being written can state: the core's types, and what extensions add. */
final class Target {
  static final int MAX_INTEGER_BITS = 4096;
  static final int MAX_LANES = 1024;
  static final int MAX_VECTOR_BITS = 65536;

  private final Translation translation;
  private final List<? extends NativeForms> extensions;

  Target(Translation translation, List<? extends NativeForms> extensions) {
    this.translation = translation;
    this.extensions = extensions;
  }

  IrModule module() {
    return translation.module();
  }

  TranslationOptions options() {
    return translation.options();
  }

  Problems problems() {
    return translation.problems();
  }

  /** Whether to rewrite even what llvm-spirv refuses. */
  boolean legalizes() {
    return options().legalize();
  }

  /** Whether the lanes of a type are integers that OpenCL has. */
  static boolean isStandardInteger(Type type) {
    return type.scalar().isInteger() && CoreTypes.hasWidth(type.scalar().bits());
  }

  /** Whether this is an integer or fixed vector type that neither the core nor an extension has. */
  boolean isOdd(Type type) {
    if (type instanceof VectorType vector) {
      return !vector.isScalable() && (isOdd(vector.element()) || !hasShape(vector));
    }
    if (!CoreTypes.isOddInteger(type)) {
      return false;
    }
    for (NativeForms extension : extensions) {
      if (extension.hasInteger(type.bits(), options())) {
        return false;
      }
    }
    return true;
  }

  private boolean hasShape(VectorType vector) {
    boolean hasLength = CoreTypes.hasLength(vector.length());
    boolean hasElement = !vector.element().isPointer();
    for (int i = 0; i < extensions.size() && !(hasLength && hasElement); i++) {
      hasLength |= extensions.get(i).hasVectorLength(vector.length(), options());
      hasElement |= extensions.get(i).hasPointerVectors(options());
    }
    return hasLength && hasElement;
  }

  boolean hasOperation(Instruction instruction) {
    for (int i = 0; i < extensions.size(); i++) {
      if (extensions.get(i).hasOperation(instruction, options())) {
        return true;
      }
    }
    return false;
  }

  boolean hasGlobal(GlobalValue global) {
    return NativeForms.anyHasGlobal(extensions, global, options());
  }

  /** Whether the module has made an odd type of this kind, which it may no longer use. */
  boolean hasOdd(TypeKind kind) {
    for (Type type : module().types().all()) {
      if (type.kind() == kind && isOdd(type)) {
        return true;
      }
    }
    return false;
  }

  boolean hasEmptyArray() {
    for (Type type : module().types().all()) {
      if (type instanceof ArrayType array && array.length() == 0) {
        return true;
      }
    }
    return false;
  }

  /** Refuses odd types so large that the code for one operation on them would be huge. */
  void checkLimits() {
    for (Type type : module().types().all()) {
      if (type.bits() > MAX_INTEGER_BITS && isOdd(type)) {
        throw refusal(type, "integers of up to " + MAX_INTEGER_BITS + " bits", firstUser(type));
      }
      if (type.isVector() && isHuge(type) && isOdd(type)) {
        throw tooManyLanes(type, firstUser(type));
      }
    }
  }

  static boolean isHuge(Type vector) {
    long lanes = vector.memberCount();
    return lanes > MAX_LANES || lanes * vector.scalar().bits() > MAX_VECTOR_BITS;
  }

  static IrException tooManyLanes(Type vector, @Nullable Value culprit) {
    return refusal(
        vector,
        "vectors of up to " + MAX_LANES + " lanes and " + MAX_VECTOR_BITS + " bits",
        culprit);
  }

  private static IrException refusal(Type type, String limit, @Nullable Value culprit) {
    return new IrException(unsupported(type) + "\nOnly " + limit + " are legalized.", culprit);
  }

  /** What llvm-spirv says of an odd type. */
  static String unsupported(Type type) {
    return type.isVector()
        ? "Unsupported vector type with " + type.memberCount() + " elements: " + type
        : "InvalidBitWidth: Invalid bit width in input: " + type.bits();
  }

  private @Nullable Value firstUser(Type type) {
    for (Function function : module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          if (mentions(instruction, type)) {
            return instruction;
          }
        }
      }
    }
    return null;
  }

  private static boolean mentions(Instruction instruction, Type type) {
    boolean found = instruction.type().equals(type) || instruction.type().scalar().equals(type);
    for (int i = 0; i < instruction.operandCount(); i++) {
      found |= instruction.operand(i).type().equals(type);
    }
    return found;
  }
}
