package dev.jspirv.reader;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Mends calls of kernels, which LLVM forbids. The body of a kernel that is called moves to an
 * ordinary function, which the kernel and its callers then call.
 */
final class KernelCalls {
  private static final String DEBUG_INFO = "dbg";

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
    Function twin = copyOf(kernel, name);
    add(forward(twin, kernel));
    return twin;
  }

  void redirect() {
    Map<Function, Function> bodies = new LinkedHashMap<>();
    for (Call call : calls) {
      if (call.function().isErased()) {
        continue;
      }
      Function kernel = (Function) call.callee();
      Function body = bodies.get(kernel);
      if (body == null) {
        body = moveBody(kernel);
        bodies.put(kernel, body);
      }
      call.setCallee(body);
      call.setCallingConvention(CallingConvention.SPIR_FUNC);
    }
    // A kernel's arguments now stand for those of its body, so it is made anew.
    for (Map.Entry<Function, Function> moved : bodies.entrySet()) {
      Function kernel = moved.getKey();
      String name = kernel.symbol();
      kernel.erase();
      Function wrapper = copyOf(kernel, name);
      forward(wrapper, moved.getValue());
      kernel.replaceWith(wrapper);
    }
  }

  private Function copyOf(Function kernel, String name) {
    Function copy = module.addFunction(name, kernel.signature(), kernel.addressSpace());
    copy.copyProperties(kernel);
    copy.setMetadata(DEBUG_INFO, null);
    copy.setCallingConvention(CallingConvention.SPIR_KERNEL);
    copy.setAttributes(kernel.attributes());
    for (Argument argument : kernel.arguments()) {
      copy.arguments().get(argument.position()).setName(argument.name());
    }
    return copy;
  }

  private Function moveBody(Function kernel) {
    Function body = copyOf(kernel, kernel.symbol() + ".body");
    body.setLinkage(Linkage.INTERNAL);
    body.setCallingConvention(CallingConvention.SPIR_FUNC);
    body.setAttachments(Attachments.NONE);
    body.setMetadata(DEBUG_INFO, kernel.metadata(DEBUG_INFO));
    body.takeBody(kernel);
    for (Argument argument : kernel.arguments()) {
      argument.replaceWith(body.arguments().get(argument.position()));
    }
    return body;
  }

  /** Gives {@code caller} a body that passes its arguments on. */
  private Call forward(Function caller, Function callee) {
    IrBuilder builder = new IrBuilder(module);
    builder.moveToEnd(caller.addBlock(null));
    builder.setSourceOffset(callee.sourceOffset());
    return builder.forwardTo(callee);
  }
}
