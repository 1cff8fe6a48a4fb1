package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.CallRewriter;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a builtin that returns a struct write it through an {@code sret} pointer, as C's ABI does.
 */
final class StructResults {
  private final CallRewriter rewriter;

  /** The new declarations, by the old one and the type of the pointer. */
  private final Map<List<Object>, Function> variants = new HashMap<>();

  /** The symbols that the old declarations have given up. */
  private final Map<Function, String> symbols = new HashMap<>();

  StructResults(CallRewriter rewriter) {
    this.rewriter = rewriter;
  }

  /** Rewrites a call, and returns the instruction that then follows it. */
  @Nullable Instruction lower(Call call) {
    Type struct = call.type();
    Value pointer;
    if (call.next() instanceof MemoryAccess store
        && store.opcode() == Opcode.STORE
        && store.value().equals(call)
        && !store.has(Flags.VOLATILE)) {
      pointer = store.pointer();
      store.erase();
    } else {
      pointer = rewriter.alloca(call, struct);
    }
    Value[] arguments = new Value[call.argumentCount() + 1];
    arguments[0] = pointer;
    System.arraycopy(call.arguments(), 0, arguments, 1, call.argumentCount());
    Function callee = variant((Function) call.callee(), pointer.type());
    IrBuilder builder = rewriter.builder();
    builder.moveBefore(call);
    builder.call(callee, arguments).setAttributes(callee.attributes());
    Instruction result = builder.load(struct, pointer, 1);
    rewriter.discard(result);
    call.supersedeWith(result);
    return result.next();
  }

  private Function variant(Function original, Type pointer) {
    List<Object> key = List.of(original, pointer);
    Function variant = variants.get(key);
    if (variant != null) {
      return variant;
    }
    if (symbols.putIfAbsent(original, original.symbol()) == null) {
      original.rename(null);
      rewriter.discard(original);
    }
    IrModule module = original.module();
    List<Type> parameters = new ArrayList<>(original.signature().parameters());
    parameters.add(0, pointer);
    FunctionType signature = module.types().function(module.types().voidType(), parameters);
    variant = module.addFunction(symbols.get(original), signature);
    variant.setCallingConvention(original.callingConvention());
    Attribute returned = Attribute.of(AttributeKind.SRET, original.signature().result());
    variant.setAttributes(AttributeList.EMPTY.withParameter(0, AttributeSet.of(List.of(returned))));
    variants.put(key, variant);
    return variant;
  }
}
