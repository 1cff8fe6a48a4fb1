package dev.jspirv.writer.lower;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.writer.infer.BuiltinPointers;
import java.util.ArrayList;
import java.util.List;

/**
 * SYCL's {@code half} is a class that wraps one number, so its group operations pass and return
 * structs through memory. SPIR-V's work on the number.
 */
final class WrappedScalars {
  private WrappedScalars() {}

  static void unwrap(IrBuilder builder, Call call, SpirvBuiltin builtin) {
    Type wrapper = BuiltinPointers.storedResult(call);
    if (!(wrapper instanceof StructType)
        || wrapper.memberCount() != 1
        || wrapper.member(0).scalar().bits() == 0
        || !builtin.denotes().name().startsWith("Group")) {
      return;
    }
    builder.moveBefore(call);
    long alignment = builder.module().dataLayout().abiAlignment(wrapper);
    Value whole = builder.constants().poison(wrapper);
    Value[] operands = call.operands(1, call.argumentCount());
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < operands.length; i++) {
      if (operands[i].type().isPointer()) {
        whole = builder.load(wrapper, operands[i], alignment);
        operands[i] = builder.extractValue(whole, 0);
      }
      parameters.add(operands[i].type());
    }
    FunctionType signature = builder.types().function(wrapper.member(0), parameters);
    String name = SpirvBuiltin.nameOf((Function) call.callee());
    Value result = builder.call(builder.module().addFunction(name, signature), operands);
    builder.store(builder.insertValue(whole, result, 0), call.argument(0), alignment);
    call.erase();
  }
}
