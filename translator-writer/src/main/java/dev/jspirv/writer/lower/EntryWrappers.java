package dev.jspirv.writer.lower;

import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * SPIR-V forbids calling an entry point. So a kernel that is called becomes an ordinary function,
 * and a new kernel that only calls it takes its place.
 */
public final class EntryWrappers {
  /** How a wrapper's name begins. The entry point has the rest of it. */
  private static final String PREFIX = "__spirv_entry_";

  private final IrBuilder builder;
  private final Set<Function> called = new LinkedHashSet<>();

  EntryWrappers(IrBuilder builder) {
    this.builder = builder;
  }

  /** The name by which the host knows a kernel. */
  public static String entryName(Function kernel) {
    String symbol = kernel.symbol();
    return symbol.startsWith(PREFIX) ? symbol.substring(PREFIX.length()) : symbol;
  }

  void noteCall(Call call, Function kernel) {
    call.setCallingConvention(CallingConvention.SPIR_FUNC);
    called.add(kernel);
  }

  void wrapCalledKernels() {
    if (called.isEmpty()) {
      return;
    }
    Map<Function, Function> wrappers = new HashMap<>();
    for (Function kernel : called) {
      kernel.setCallingConvention(CallingConvention.SPIR_FUNC);
      wrappers.put(kernel, wrap(kernel));
    }
    IrModule module = builder.module();
    for (MdNode node : module.namedNodes(ExecutionModeNode.LIST)) {
      ExecutionModeNode mode = ExecutionModeNode.parse(node);
      Function wrapper = mode == null ? null : wrappers.get(mode.kernel());
      if (wrapper != null) {
        module.metadata().setOperand(node, 0, module.asMetadata(wrapper));
      }
    }
  }

  /** Adds a kernel that calls {@code function}. */
  Function wrap(Function function) {
    Function wrapper =
        builder.module().addFunction(PREFIX + function.symbol(), function.signature());
    wrapper.setCallingConvention(CallingConvention.SPIR_KERNEL);
    wrapper.setAttributes(function.attributes());
    wrapper.setAttachments(function.attachments().without("dbg"));
    wrapper.setSourceOffset(function.sourceOffset());
    for (Argument argument : function.arguments()) {
      wrapper.nameUniquely(wrapper.arguments().get(argument.position()), argument.name());
    }
    builder.moveToEnd(wrapper.addBlock(null));
    builder.setDebugLocation(null);
    builder.setSourceOffset(function.sourceOffset());
    builder.forwardTo(function);
    return wrapper;
  }
}
