package dev.jspirv.reader;

import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.List;

/** Reads calls of the module's own functions and imports. */
final class CallReader {
  private final ModuleReader in;

  CallReader(ModuleReader in) {
    this.in = in;
  }

  private Value[] arguments(SpirvInstruction call) {
    Value[] arguments = new Value[Math.max(0, call.operandCount() - 1)];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = in.operand(call, i + 1);
    }
    return arguments;
  }

  Value direct(SpirvInstruction instruction) {
    int id = instruction.operand(0);
    Value[] arguments = arguments(instruction);
    Function original = in.known(id) == null ? in.functions.standIns.original(id, arguments) : null;
    if (original != null) {
      return in.builder().call(original, arguments);
    }
    FunctionType signature = in.functions.signature(id);
    Function callee = (Function) in.value(id);
    Call call = in.builder().call(signature, callee, arguments);
    call.setCallingConvention(callee.callingConvention());
    // Two imports of one name may differ in type, and then share no attributes.
    if (signature.equals(callee.signature()) && !callee.isIntrinsic()) {
      call.setAttributes(callee.attributes());
    }
    if (callee.isKernel()) {
      in.functions.kernelCalls.add(call);
    }
    return call;
  }

  Value indirect(SpirvInstruction instruction) {
    Value callee = in.operand(instruction, 0);
    Value[] arguments = arguments(instruction);
    List<Type> parameters = new ArrayList<>(arguments.length);
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    FunctionType signature = in.module.types().function(in.resultType(instruction), parameters);
    Call call = in.builder().call(signature, callee, arguments);
    call.setCallingConvention(CallingConvention.SPIR_FUNC);
    call.setAttributes(new AttributeReader(in).ofArguments(instruction, arguments));
    return call;
  }

  /** A literal sampler, as clang makes it: from the bits that OpenCL C gives its three parts. */
  Value sampler(SpirvInstruction constant) {
    int addressing = constant.operand(0);
    int filter = constant.operand(2);
    int bits = constant.operand(1) | addressing << 1 | (filter + 1) << 4;
    TypeTable types = in.module.types();
    FunctionType signature = types.function(in.resultType(constant), List.of(types.i32()));
    Function initializer = in.module.function(OpaqueTypes.SAMPLER_INITIALIZER);
    if (initializer == null) {
      initializer = in.module.addFunction(OpaqueTypes.SAMPLER_INITIALIZER, signature);
    }
    in.functions.keep(initializer);
    Call call = in.builder().call(signature, initializer, in.module.constants().i32(bits));
    call.setCallingConvention(initializer.callingConvention());
    return call;
  }
}
