package dev.jspirv.writer.emit;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.mapping.ParameterAttributes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import dev.jspirv.writer.infer.Callees;
import dev.jspirv.writer.infer.Pointees;
import java.util.ArrayList;
import java.util.List;

/** Writes calls of functions, and passes on those of intrinsics and builtins. */
final class CallEmitter {
  private final Emission out;
  private final IntrinsicEmitter intrinsics;

  CallEmitter(Emission out) {
    this.out = out;
    intrinsics = new IntrinsicEmitter(out);
  }

  void emit(Call call) {
    Function callee = call.calledFunction();
    Intrinsic intrinsic = out.callees.intrinsic(call.callee());
    SpirvBuiltin builtin = out.callees.builtin(call.callee());
    if (builtin != null) {
      out.builtins.emit(builtin, call);
    } else if (callee == null) {
      callPointer(call);
    } else if (Callees.isSamplerInitializer(callee)) {
      sampler(call);
    } else if (intrinsic == null || !intrinsics.emit(intrinsic, call)) {
      if (intrinsic != null && !out.options.allowsUnknownIntrinsic(callee.symbol())) {
        throw out.refusal("InvalidFunctionCall: Unexpected llvm intrinsic:\n" + callee.symbol());
      }
      callFunction(call, callee);
    }
  }

  private void callFunction(Call call, Function callee) {
    FunctionType signature = out.pointees.signatureOf(callee);
    InstructionBuilder instruction = out.op(Op.FunctionCall, out.type(signature.result()));
    int function = out.function(callee);
    instruction.add(function);
    for (int i = 0; i < call.argumentCount(); i++) {
      Type type = signature.parameter(i);
      instruction.add(
          out.untypedPointers && Pointees.statesPointee(callee.attributes().parameter(i))
              ? out.addresses.typed(call.argument(i), type)
              : out.value(call.argument(i), type));
    }
    out.define(instruction, signature.result(), call);
    if (callee.isDeclaration() && !callee.isIntrinsic()) {
      out.forbidContraction();
    }
  }

  private void callPointer(Call call) {
    FunctionType signature =
        out.pointees.pointeeOf(call.callee()) instanceof FunctionType inferred
                && out.translation.module().declaredTypes().erase(inferred).equals(call.signature())
            ? inferred
            : signatureFromArguments(call);
    int pointer = out.addresses.pointerTo(signature, call.callee());
    InstructionBuilder instruction =
        out.op(Op.FunctionPointerCallINTEL, out.type(signature.result())).add(pointer);
    for (int i = 0; i < call.argumentCount(); i++) {
      instruction.add(out.value(call.argument(i), signature.parameter(i)));
    }
    int id = out.define(instruction, signature.result(), call);
    for (int i = 0; i < call.argumentCount(); i++) {
      List<FunctionParameterAttribute> attributes =
          ParameterAttributes.encode(call.attributes().parameter(i));
      for (int j = attributes.size() - 1; j >= 0; j--) {
        out.spirv
            .beginDecoration(id, Decoration.ArgumentAttributeINTEL)
            .add(i)
            .add(attributes.get(j))
            .intern(Section.DECORATIONS);
      }
    }
    out.forbidContraction();
  }

  private FunctionType signatureFromArguments(Call call) {
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < call.argumentCount(); i++) {
      parameters.add(out.typeOf(call.argument(i)));
    }
    return out.irTypes.function(out.typeOf(call), parameters, call.signature().isVariadic());
  }

  private void sampler(Call call) {
    Value bits = call.argumentCount() == 1 ? call.argument(0) : call;
    if (bits instanceof MemoryAccess load
        && load.opcode() == Opcode.LOAD
        && load.pointer() instanceof GlobalVariable variable
        && variable.isConstant()) {
      bits = variable.initializer();
    }
    if (!(bits instanceof ConstantInt constant)) {
      throw out.untranslatable("A sampler can only be made from a constant.");
    }
    out.alias(call, out.constants.sampler(constant.intValue()));
  }
}
