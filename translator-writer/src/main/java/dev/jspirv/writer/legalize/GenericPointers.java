package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes every pointer of address space 0 generic, for a module in which such pointers lead to
 * variables as well as to frames. Allocas, kernels and declared functions keep private pointers.
 */
final class GenericPointers extends Splitter {
  private final Type frame;
  private final Type generic;
  private final Map<Value, Value> allocas = new LinkedHashMap<>();

  private GenericPointers(Target target) {
    super(target);
    frame = module.types().pointer(AddressSpaces.PRIVATE);
    generic = module.types().pointer(AddressSpaces.GENERIC);
  }

  static void rewrite(Target target) {
    GenericPointers pointers = new GenericPointers(target);
    pointers.run();
    // Only debug records still name the old allocas.
    for (Map.Entry<Value, Value> alloca : pointers.allocas.entrySet()) {
      alloca.getKey().replaceWith(alloca.getValue());
    }
  }

  @Override
  boolean isLeaf(Type type) {
    return type.scalar().equals(frame);
  }

  @Override
  Type leafStorage(Type leaf) {
    return module.types().withScalar(leaf, generic);
  }

  @Override
  Constant leafConstant(Constant constant) {
    Type type = storage(constant.type());
    if (constant instanceof ConstantExpr expression) {
      if (!expression.opcode().isCast()) {
        return rebuild(constant, type);
      }
      Constant source = storedConstant(expression.operand(0));
      return source.type().equals(type)
          ? source
          : module.constants().cast(expression.opcode(), source, type);
    }
    return switch (constant.kind()) {
      case AGGREGATE -> rebuild(constant, type);
      case SPLAT -> module.constants().broadcast(type, storedConstant(constant.operand(0)));
      default -> module.constants().cast(Opcode.ADDR_SPACE_CAST, constant, type);
    };
  }

  @Override
  boolean keepsSignature(Function function) {
    return function.isDeclaration() || function.isKernel();
  }

  @Override
  List<Type> partTypes(Type leaf) {
    return List.of(storage(leaf));
  }

  @Override
  Value[] constantParts(Constant constant) {
    return new Value[] {storedConstant(constant)};
  }

  @Override
  Value pack(Type leaf, Value[] parts) {
    return parts[0];
  }

  @Override
  Value[] unpack(Type leaf, Value packed) {
    boolean isPrivate = packed.type().equals(leaf);
    return new Value[] {
      isPrivate ? code.cast(Opcode.ADDR_SPACE_CAST, packed, storage(leaf)) : packed
    };
  }

  @Override
  Value[] lower(Instruction at) {
    if (at instanceof Call call) {
      Value[] result = callIntrinsic(call);
      return result != null ? result : callOutside(call);
    }
    if (at.opcode() == Opcode.ALLOCA) {
      Value slot = code.copyOf(at, at.type(), at.operands());
      allocas.put(at, slot);
      return unpack(at.type(), slot);
    }
    boolean vanishes =
        at.opcode() == Opcode.ADDR_SPACE_CAST
            && storage(at.type()).equals(storage(at.operand(0).type()));
    return vanishes ? partsOf(at.operand(0)) : onPacked(at);
  }

  /** The result, or null for a call that is like that of any declared function. */
  private Value @Nullable [] callIntrinsic(Call call) {
    Intrinsic intrinsic = Intrinsic.calledBy(call);
    return switch (intrinsic == null ? Intrinsic.OTHER : intrinsic) {
      case STACKSAVE -> unpack(call.type(), code.copyOf(call, call.type(), call.operands()));
      case STACKRESTORE -> {
        Value state = partsOf(call.argument(0))[0];
        Value own = code.cast(Opcode.ADDR_SPACE_CAST, state, frame);
        yield new Value[] {code.copyOf(call, call.type(), own, call.callee())};
      }
      case INVARIANT_START, INVARIANT_END ->
          new Value[] {code.constants().poison(storage(call.type()))};
      case IS_CONSTANT, MASKED_GATHER, MASKED_SCATTER -> overload(call, call.argumentCount());
      case PTR_ANNOTATION -> overload(call, 1);
      default -> null;
    };
  }

  /** Calls the same intrinsic with generic pointers among so many of its first arguments. */
  private Value[] overload(Call call, int count) {
    Value[] arguments = call.arguments();
    for (int i = 0; i < count; i++) {
      arguments[i] = changes(arguments[i].type()) ? partsOf(arguments[i])[0] : arguments[i];
    }
    String name = ((Function) call.callee()).symbol();
    Call heir = LaneCalls.call(code, name, storage(call.type()), arguments);
    heir.setAttributes(call.attributes());
    return new Value[] {heir};
  }

  private Value[] callOutside(Call call) {
    boolean takesAny = PrivateGlobals.takesAnyPointer(call);
    Value[] operands = call.operands();
    for (int i = 0; i < operands.length - 1; i++) {
      if (changes(operands[i].type())) {
        Value pointer = partsOf(operands[i])[0];
        operands[i] = takesAny ? pointer : inFrame(pointer, call);
      }
    }
    if (changes(call.type())) {
      throw new IrException(
          "the address space of the pointer that this call returns is unknown", call);
    }
    return new Value[] {
      takesAny
          ? Builtins.callAgain(code, call, Arrays.copyOf(operands, call.argumentCount()))
          : code.copyOf(call, call.type(), operands)
    };
  }

  private Value inFrame(Value pointer, Call call) {
    Value base = pointer;
    while (base instanceof GetElementPtr address) {
      base = address.pointer();
    }
    Value origin = Builtins.withoutCasts(base);
    if (!origin.type().equals(frame) || !pointer.type().equals(generic)) {
      throw new IrException(
          "this call needs a pointer to private memory, but may get one to a global variable."
              + " Consider setting a proper address space.",
          call);
    }
    return base.equals(pointer) ? origin : code.cast(Opcode.ADDR_SPACE_CAST, pointer, frame);
  }
}
