package dev.jspirv.reader;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Mends calls of kernels, which LLVM forbids. The body of a kernel that is called moves to an
 * ordinary function, which the kernel and its callers then call.
 */
final class KernelCalls {
  private final IrModule module;
  private final List<Call> calls = new ArrayList<>();

  KernelCalls(IrModule module) {
    this.module = module;
  }

  void add(Call call) {
    calls.add(call);
  }

  /** Adds a kernel that does what another does, for an entry point that has several names. */
  Function addTwin(Function kernel, String name) {
    Function twin = module.addFunction(name, kernel.signature());
    twin.copyProperties(kernel);
    twin.setMetadata("dbg", null);
    twin.setCallingConvention(CallingConvention.SPIR_KERNEL);
    twin.setAttributes(kernel.attributes());
    add(forward(twin, kernel));
    return twin;
  }

  void redirect() {
    Map<Function, Function> bodies = new HashMap<>();
    for (Call call : calls) {
      Function kernel = (Function) call.callee();
      Function body = bodies.get(kernel);
      if (body == null) {
        body = moveBody(kernel);
        bodies.put(kernel, body);
      }
      call.setCallee(body);
      call.setCallingConvention(CallingConvention.SPIR_FUNC);
    }
  }

  private Function moveBody(Function kernel) {
    if (kernel.isDeclaration()) {
      throw new IrException("an entry point must have a body", kernel);
    }
    Function body = module.addFunction(kernel.symbol() + ".body", kernel.signature());
    body.setLinkage(Linkage.INTERNAL);
    body.setCallingConvention(CallingConvention.SPIR_FUNC);
    body.setAttributes(kernel.attributes());
    body.setMetadata("dbg", kernel.metadata("dbg"));
    kernel.setMetadata("dbg", null);
    body.takeBody(kernel);
    for (BasicBlock block : body) {
      for (Instruction instruction : block) {
        for (int i = 0; i < instruction.operandCount(); i++) {
          if (instruction.operand(i) instanceof Argument argument) {
            instruction.setOperand(i, body.arguments().get(argument.position()));
          }
        }
        instruction.setDebugRecords(List.of());
      }
    }
    for (Argument argument : kernel.arguments()) {
      body.nameUniquely(body.arguments().get(argument.position()), argument.name());
    }
    forward(kernel, body);
    return body;
  }

  /** Gives {@code caller} a body that passes its arguments on. */
  private Call forward(Function caller, Function callee) {
    IrBuilder builder = new IrBuilder(module);
    builder.moveToEnd(caller.addBlock(null));
    builder.setSourceOffset(callee.sourceOffset());
    Call call = builder.call(callee, caller.arguments().toArray(new Value[0]));
    call.setAttributes(callee.attributes());
    builder.ret(call.type().isVoid() ? null : call);
    return call;
  }
}
