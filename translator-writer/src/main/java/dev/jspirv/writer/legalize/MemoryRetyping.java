package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;

/**
 * Puts stand-ins wherever a type describes memory: in variables, allocas, addresses and attributes.
 * The types of values are left alone.
 */
final class MemoryRetyping {
  private final StorageTypes types;
  private final Code code;

  private MemoryRetyping(StorageTypes types) {
    this.types = types;
    this.code = types.code;
  }

  static void run(StorageTypes types) {
    MemoryRetyping retyping = new MemoryRetyping(types);
    for (GlobalVariable variable : types.module.variables()) {
      retyping.retype(variable);
    }
    for (Function function : types.module.functions()) {
      if (!Builtins.isBuiltin(function)) {
        function.setAttributes(retyping.retype(function.attributes()));
      }
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          retyping.retype(instruction);
        }
      }
    }
  }

  private void retype(GlobalVariable variable) {
    Type type = variable.valueType();
    if (types.standsAlone(type)
        || Builtins.isBuiltin(variable)
        || PrivateGlobals.isMetadata(variable)) {
      return;
    }
    if (types.changes(type) && variable.alignment() == 0) {
      variable.setAlignment(types.layout.preferredAlignment(type));
    }
    variable.setValueType(types.storage(type));
    Constant initializer = variable.initializer();
    if (initializer != null) {
      try {
        variable.setInitializer(types.storedConstant(initializer));
      } catch (IrException refusal) {
        // A constant has no place of its own in the input.
        throw new IrException(String.valueOf(refusal.getMessage()), variable);
      }
    }
  }

  private void retype(Instruction at) {
    for (int i = 0; i < at.operandCount(); i++) {
      if (at.operand(i) instanceof CompoundConstant constant && !types.changes(constant.type())) {
        at.setOperand(i, types.storedConstant(constant));
      }
    }
    if (at instanceof Alloca alloca && !types.standsAlone(alloca.allocatedType())) {
      alloca.setAllocatedType(types.storage(alloca.allocatedType()));
    } else if (at instanceof GetElementPtr address && types.changes(address.sourceType())) {
      code.moveBefore(address);
      Value pointer = address.pointer();
      for (StorageTypes.Step step : types.steps(address.sourceType(), address.operands())) {
        Value[] operands = step.from(pointer).toArray(new Value[0]);
        pointer = code.getElementPtr(step.source(), address.flags(), operands);
      }
      ((Instruction) pointer).setAttachments(address.attachments());
      address.supersedeWith(pointer);
    } else if (at instanceof Call call && !Builtins.isBuiltin(call.callee())) {
      call.setAttributes(retype(call.attributes()));
    }
  }

  private AttributeList retype(AttributeList attributes) {
    AttributeList result = attributes;
    for (int i = 0; i < attributes.parameterCount(); i++) {
      for (Attribute attribute : attributes.parameter(i)) {
        if (attribute.kind().shape() == AttributeKind.Shape.TYPE
            && types.changes(attribute.type())) {
          result = result.withParameter(i, retype(result.parameter(i), attribute));
        }
      }
    }
    return result;
  }

  /** The stand-in may be less aligned, so what the old type implied is now stated. */
  private AttributeSet retype(AttributeSet set, Attribute attribute) {
    long alignment = set.integer(AttributeKind.ALIGN, types.layout.abiAlignment(attribute.type()));
    return set.with(Attribute.of(attribute.kind(), types.storage(attribute.type())))
        .with(MemoryIntrinsics.aligned(alignment));
  }
}
