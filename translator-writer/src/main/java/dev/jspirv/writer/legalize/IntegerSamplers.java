package dev.jspirv.writer.legalize;

import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.writer.infer.KernelArguments;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * In SPIR 1.2 a sampler is an {@code i32}. SPIR-V makes a sampler only from a constant, so the
 * parameters that pass one on must be handles from the kernel down to the image read.
 */
final class IntegerSamplers {
  private final IrModule module;
  private final Type handle;
  private final Set<Argument> samplers = new LinkedHashSet<>();

  private IntegerSamplers(IrModule module) {
    this.module = module;
    this.handle = module.types().target(OpaqueTypes.name(Op.TypeSampler), List.of(), List.of());
  }

  static void retype(IrModule module) {
    List<Argument> declared = new ArrayList<>();
    for (Function function : module.functions()) {
      for (Argument argument : function.arguments()) {
        if (argument.type().isInteger(32) && !function.isDeclaration() && isSampler(argument)) {
          declared.add(argument);
        }
      }
    }
    if (!declared.isEmpty()) {
      // Unoptimized code keeps each parameter in a variable.
      AllocaPromotion.run(module);
      new IntegerSamplers(module).retype(declared);
    }
  }

  private static boolean isSampler(Argument argument) {
    Function function = argument.function();
    if (function.isKernel()) {
      return KernelArguments.describe(argument, "kernel_arg_base_type").equals("sampler_t");
    } else if (!function.symbol().contains("ocl_sampler")) {
      return false;
    }
    List<CType> mangled = Demangler.parameters(function.symbol());
    return mangled.size() == function.arguments().size()
        && mangled.get(argument.position()) instanceof CType.Named named
        && named.name().equals("ocl_sampler");
  }

  private void retype(List<Argument> pending) {
    Users users = new Users(module);
    while (!pending.isEmpty()) {
      Argument sampler = pending.remove(pending.size() - 1);
      if (samplers.add(sampler)) {
        for (Instruction user : users.of(sampler)) {
          addReceivers(sampler, user, pending);
        }
      }
    }
    Map<Function, FunctionType> signatures = new LinkedHashMap<>();
    for (Argument sampler : samplers) {
      signatures.computeIfAbsent(sampler.function(), this::signature);
    }
    List<Call> calls = new ArrayList<>();
    for (Function function : signatures.keySet()) {
      for (Instruction user : users.of(function)) {
        if (user instanceof Call call && function.equals(call.calledFunction())) {
          calls.add(call);
        }
      }
    }
    Signatures.change(module, signatures);
    for (Function old : signatures.keySet()) {
      for (Argument argument : old.arguments()) {
        argument.replaceWith(((Function) old.current()).arguments().get(argument.position()));
      }
    }
    calls.forEach(this::passHandles);
  }

  private static void addReceivers(Argument sampler, Instruction user, List<Argument> receivers) {
    Function callee = user instanceof Call call ? call.calledFunction() : null;
    if (callee == null || callee.isIntrinsic() || callee.signature().isVariadic()) {
      throw new IrException("a sampler that is an integer can only be passed to a function", user);
    }
    for (Argument parameter : callee.arguments()) {
      if (user.operand(parameter.position()).equals(sampler)) {
        receivers.add(parameter);
      }
    }
  }

  private FunctionType signature(Function function) {
    List<Type> parameters = new ArrayList<>();
    for (Argument argument : function.arguments()) {
      parameters.add(samplers.contains(argument) ? handle : argument.type());
    }
    FunctionType old = function.signature();
    return module.types().function(old.result(), parameters, old.isVariadic());
  }

  /** Calls the retyped function, and makes samplers of the integers that are left. */
  private void passHandles(Call old) {
    Function callee = (Function) old.callee();
    IrBuilder builder = new IrBuilder(module);
    builder.moveBefore(old);
    Value[] arguments = old.arguments();
    for (Argument parameter : callee.arguments()) {
      int i = parameter.position();
      if (!parameter.type().equals(arguments[i].type())) {
        arguments[i] = builder.call(initializer(), arguments[i]);
      }
    }
    Call call = builder.call(callee, arguments);
    call.setAttributes(old.attributes());
    old.supersedeWith(call);
  }

  private Function initializer() {
    Function known = module.function(OpaqueTypes.SAMPLER_INITIALIZER);
    FunctionType signature = module.types().function(handle, List.of(module.types().i32()));
    return known != null ? known : module.addFunction(OpaqueTypes.SAMPLER_INITIALIZER, signature);
  }
}
