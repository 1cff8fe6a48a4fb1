package dev.jspirv.reader;

import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.Linkages;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.LinkageType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Translates the variables that lie outside functions. */
final class VariableReader {
  private static final Set<String> APPENDING =
      Set.of("llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors");

  private final ModuleReader in;

  VariableReader(ModuleReader in) {
    this.in = in;
  }

  static boolean isVariable(Op op) {
    return op == Op.Variable || op == Op.UntypedVariableKHR;
  }

  /** The id of a variable's initializer, or 0. */
  static int initializer(SpirvInstruction variable) {
    return variable.operandOr(variable.op() == Op.Variable ? 1 : 2, 0);
  }

  static PointerType pointerType(ModuleReader in, SpirvInstruction variable) {
    if (in.resultType(variable) instanceof PointerType pointer) {
      return pointer;
    }
    throw variable.error("must have a pointer type");
  }

  /** The type of what a variable holds, inside a function or outside. */
  static Type valueType(ModuleReader in, SpirvInstruction variable) {
    Type type =
        variable.op() == Op.Variable
            ? in.types.pointeeOfType(variable.resultType())
            : in.type(variable.operand(1));
    if (type == null || type.isVoid() || type instanceof FunctionType) {
      throw variable.error("does not point to the type of a value");
    }
    return type;
  }

  /** The literal sampler that an instruction is a variable for, which LLVM has no global for. */
  static @Nullable SpirvInstruction literalSampler(SpirvModule source, SpirvInstruction variable) {
    int id = isVariable(variable.op()) ? initializer(variable) : 0;
    if (id == 0 || variable.operand(0) != StorageClass.UniformConstant.value()) {
      return null;
    }
    SpirvInstruction initializer = source.definition(id);
    return initializer.op() == Op.ConstantSampler ? initializer : null;
  }

  /** LLVM has a zero of every target type but the images. */
  static boolean hasZero(Type type) {
    return !(type instanceof TargetType target && target.name().equals(OpaqueTypes.IMAGE));
  }

  /** Makes the global, which {@link #initialize} completes. */
  Constant declare(SpirvInstruction variable) {
    int id = variable.result();
    PointerType pointer = pointerType(in, variable);
    if (literalSampler(in.source, variable) != null) {
      throw variable.error("holds a literal sampler, so it can only be loaded");
    }
    int owner = in.symbols.canonical(id);
    if (owner != id) {
      Constant global = (Constant) in.value(owner);
      return global.type().equals(pointer)
          ? global
          : in.module.constants().cast(Opcode.ADDR_SPACE_CAST, global, pointer);
    }
    Type type = valueType(in, variable);
    GlobalVariable global = in.module.addVariable(name(id), type, pointer.addressSpace());
    global.setSourceOffset(variable.offset());
    return global;
  }

  private @Nullable String name(int id) {
    Annotation builtIn = in.source.annotations().find(id, Decoration.BuiltIn);
    if (builtIn == null) {
      return in.symbols.claimName(id);
    }
    BuiltIn variable = BuiltIn.byValue(builtIn.operand(0));
    if (variable == null) {
      throw builtIn.instruction().error("names an unknown BuiltIn");
    }
    return SpirvCalls.baseName(variable);
  }

  void initialize(SpirvInstruction variable) {
    int id = variable.result();
    if (in.symbols.canonical(id) != id || literalSampler(in.source, variable) != null) {
      return;
    }
    GlobalVariable global = (GlobalVariable) in.value(id);
    int initializer = initializer(variable);
    global.setConstant(in.source.annotations().has(id, Decoration.Constant));
    global.setAlignment(in.decorations.alignment(id, 0));
    global.setLinkage(linkage(global, id, initializer != 0));
    if (initializer != 0) {
      if (!(in.value(initializer) instanceof Constant constant)) {
        throw variable.error("has an initializer that is not constant");
      }
      global.setInitializer(constant);
    } else if (!isImported(id)) {
      global.setInitializer(defaultValue(global));
    }
    if (global.isConstant()
        && global.valueType() instanceof ArrayType array
        && array.element().isInteger(Byte.SIZE)) {
      global.setUnnamedAddress(UnnamedAddress.GLOBAL);
    }
    in.decorations.applyToGlobal(id, global);
  }

  /** The device defines a builtin variable, whether or not the module says so. */
  private boolean isImported(int id) {
    return in.symbols.linkageType(id) == LinkageType.Import
        || in.source.annotations().has(id, Decoration.BuiltIn);
  }

  private Linkage linkage(GlobalVariable global, int id, boolean isInitialized) {
    if (isInitialized && APPENDING.contains(global.symbol())) {
      return Linkage.APPENDING;
    }
    LinkageType type = isImported(id) ? LinkageType.Import : in.symbols.linkageType(id);
    Linkage linkage = Linkages.toLlvm(type, true, isInitialized);
    boolean canBeCommon = !global.isConstant() && hasZero(global.valueType());
    return linkage == Linkage.COMMON && !canBeCommon ? Linkage.EXTERNAL : linkage;
  }

  /** OpenCL zeroes global memory, and LLVM a common symbol. Other memory starts undefined. */
  private Constant defaultValue(GlobalVariable global) {
    Type type = global.valueType();
    int addressSpace = global.addressSpace();
    boolean isZeroed =
        global.linkage() == Linkage.COMMON
            || addressSpace == AddressSpaces.GLOBAL
            || addressSpace == AddressSpaces.GLOBAL_DEVICE
            || addressSpace == AddressSpaces.GLOBAL_HOST;
    ConstantTable constants = in.module.constants();
    return isZeroed && hasZero(type) ? constants.zero(type) : constants.poison(type);
  }
}
