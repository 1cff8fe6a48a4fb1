package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.ThreadLocalMode;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Declares global variables. */
final class VariableEmitter {
  private static final String LITERAL_PREFIX = "spirv.Constant";

  private final Emission out;
  private final BitSet opened = new BitSet();
  private final BitSet closed = new BitSet();
  private final Deque<Constant> pending = new ArrayDeque<>();

  VariableEmitter(Emission out) {
    this.out = out;
  }

  /** Whether a variable is only information for LLVM, unless code uses it. */
  boolean isBookkeeping(GlobalVariable variable) {
    return switch (variable.symbol()) {
      case Annotations.GLOBALS -> true;
      case "llvm.used", "llvm.compiler.used" -> extensionStorage(variable) == null;
      default -> "llvm.metadata".equals(variable.section());
    };
  }

  /** Whether a variable spells a constant handle, as {@code %spirv.ConstantSampler} does. */
  static boolean isLiteral(GlobalVariable variable) {
    return literalInstruction(variable) != null;
  }

  private static @Nullable Op literalInstruction(GlobalVariable variable) {
    String name = variable.valueType() instanceof StructType struct ? struct.name() : null;
    if (name == null || !name.startsWith(LITERAL_PREFIX) || variable.isDeclaration()) {
      return null;
    }
    return switch (name.substring(LITERAL_PREFIX.length())) {
      case "Sampler" -> Op.ConstantSampler;
      case "PipeStorage" -> Op.ConstantPipeStorage;
      default -> null;
    };
  }

  int id(GlobalVariable variable) {
    if (out.idOf(variable) == 0) {
      Object origin = out.gate.origin();
      declareWithDependencies(variable);
      out.gate.setOrigin(origin);
    }
    return out.idOf(variable);
  }

  /** Declares first the variables whose addresses an initializer holds, without recursion. */
  private void declareWithDependencies(GlobalVariable root) {
    int base = pending.size();
    pending.push(root);
    while (pending.size() > base) {
      Constant constant = pending.element();
      if (!opened.get(constant.index())) {
        opened.set(constant.index());
        pushParts(constant, root);
        continue;
      }
      pending.pop();
      if (!closed.get(constant.index()) && constant instanceof GlobalVariable variable) {
        declare(variable);
      }
      closed.set(constant.index());
    }
  }

  private void pushParts(Constant constant, GlobalVariable root) {
    Constant initializer =
        constant instanceof GlobalVariable variable ? initializer(variable) : null;
    if (initializer != null) {
      push(initializer, root);
    }
    for (int i = constant.operandCount() - 1; i >= 0; i--) {
      push(constant.operand(i), root);
    }
  }

  private void push(Constant part, GlobalVariable root) {
    if (opened.get(part.index()) && !closed.get(part.index())) {
      out.gate.setOrigin(part instanceof GlobalVariable ? part : root);
      throw out.untranslatable(
          "A global variable's initializer leads back to its own address, and SPIR-V declares"
              + " nothing before it is defined.");
    }
    if (!closed.get(part.index()) && (part instanceof GlobalVariable || part.operandCount() > 0)) {
      pending.push(part);
    }
  }

  /** The initializer that is emitted. One that is imported, or common and so zero, has none. */
  private static @Nullable Constant initializer(GlobalVariable variable) {
    boolean isOmitted =
        variable.linkage() == Linkage.AVAILABLE_EXTERNALLY || variable.linkage() == Linkage.COMMON;
    return isOmitted ? null : variable.initializer();
  }

  private void declare(GlobalVariable variable) {
    out.gate.setOrigin(variable);
    Op literal = literalInstruction(variable);
    int id = out.bind(variable, literal != null ? literal(variable, literal) : variable(variable));
    if (literal == null) {
      out.decorations.linkage(variable, id);
      if (variable.isConstant()) {
        out.spirv.decorate(id, Decoration.Constant);
      }
    }
    BuiltIn builtIn = SpirvBuiltin.variable(variable.symbol());
    if (builtIn != null) {
      out.spirv.decorate(id, Decoration.BuiltIn, builtIn.value());
    }
    for (WriterHooks hook : out.hooks) {
      hook.afterVariable(variable, id, out);
    }
    out.decorations.alignment(variable, id, variable.alignment());
    out.decorations.stated(variable, id);
  }

  private int variable(GlobalVariable variable) {
    StorageClass storage = storageClass(variable);
    Type type = out.pointees.pointeeOf(variable);
    int pointer = out.types.pointer(storage, type);
    int initializer = initializerId(variable, type);
    InstructionBuilder declaration = begin(pointer, storage, type);
    int id = (initializer == 0 ? declaration : declaration.add(initializer)).declare();
    out.references.mark(id);
    if (initializer != 0 && out.references.matters(initializer)) {
      out.references.add(id, initializer);
    }
    return id;
  }

  /** Begins a global or a local variable. An initializer may follow. */
  InstructionBuilder begin(int pointerType, StorageClass storage, Type type) {
    return out.types.isUntyped(type)
        ? out.spirv.begin(Op.UntypedVariableKHR, pointerType).add(storage).add(out.type(type))
        : out.spirv.begin(Op.Variable, pointerType).add(storage);
  }

  private @Nullable StorageClass extensionStorage(GlobalVariable variable) {
    StorageClass storage = null;
    for (int i = 0; storage == null && i < out.hooks.size(); i++) {
      storage = out.hooks.get(i).storageClassOf(variable, out);
    }
    return storage;
  }

  private StorageClass storageClass(GlobalVariable variable) {
    StorageClass special = extensionStorage(variable);
    if (special != null) {
      return special;
    }
    if (variable.addressSpace() == AddressSpaces.PRIVATE) {
      throw Refusals.privateVariable(variable);
    } else if (variable.threadLocalMode() != ThreadLocalMode.NONE) {
      throw out.untranslatable("SPIR-V has no thread-local variables.");
    }
    return out.types.storageClass(variable.addressSpace());
  }

  private int initializerId(GlobalVariable variable, Type type) {
    Constant initializer = initializer(variable);
    if (initializer == null) {
      return 0;
    } else if (!initializer.isUndefOrPoison()) {
      return out.initializer(initializer, type);
    }
    // Readers take a struct without an initializer to be zero. llvm-spirv spells its members out.
    boolean isSpelled =
        type instanceof StructType
            && (variable.isConstant() || variable.unnamedAddress() == UnnamedAddress.NONE);
    return isSpelled ? out.constants.composite(initializer, type) : 0;
  }

  private int literal(GlobalVariable variable, Op op) {
    Op typeOp = op == Op.ConstantSampler ? Op.TypeSampler : Op.TypePipeStorage;
    InstructionBuilder constant = out.spirv.begin(op, out.spirv.begin(typeOp).intern());
    Constant fields = requireNonNull(variable.initializer());
    for (int i = 0; i < op.facts().operandCount() - 2; i++) {
      if (i >= fields.type().memberCount()
          || !(out.irConstants.member(fields, i) instanceof ConstantInt field)) {
        throw out.untranslatable("Op" + op + " needs three integers.");
      }
      constant.add(field.intValue());
    }
    return constant.declare();
  }
}
