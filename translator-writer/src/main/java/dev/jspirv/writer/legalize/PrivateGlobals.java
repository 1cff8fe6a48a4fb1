package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.writer.emit.Refusals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves variables out of address space 0, which in SPIR-V belongs to a function's frame.
 *
 * <p>Every pointer derived from them moves along, into local functions too. Where such a pointer
 * meets one to a frame, both become generic. If one escapes, into memory for instance, the variable
 * is refused.
 */
final class PrivateGlobals {
  private final IrModule module;
  private final Code code;
  private final PointerFlow flow;
  private final Map<Value, Value> strangerCasts = new HashMap<>();

  private PrivateGlobals(IrModule module) {
    this.module = module;
    this.code = new Code(module);
    this.flow = new PointerFlow(module);
  }

  static void relocate(Target target) {
    List<GlobalVariable> variables = new ArrayList<>();
    for (GlobalVariable variable : target.module().variables()) {
      if (variable.addressSpace() == AddressSpaces.PRIVATE
          && !PointerFlow.isMetadata(variable)
          && !variable.isDeclaration()
          && !target.hasGlobal(variable)) {
        variables.add(variable);
      }
    }
    if (variables.isEmpty()) {
      return;
    }
    PrivateGlobals relocation = new PrivateGlobals(target.module());
    if (!target.legalizes() || !relocation.flow.trace(variables)) {
      throw Refusals.privateVariable(variables.get(0));
    }
    relocation.move(variables);
  }

  private Type space(int addressSpace) {
    return module.types().pointer(addressSpace);
  }

  private void move(List<GlobalVariable> variables) {
    Map<Instruction, List<Integer>> strangers = new LinkedHashMap<>();
    boolean generic = false;
    for (Instruction meeting : flow.meetings) {
      strangers.put(meeting, flow.strangers(meeting));
      for (int position : flow.strangers(meeting)) {
        generic |= !(meeting.operand(position) instanceof ConstantFill);
      }
    }
    boolean readOnly = !generic && flow.casts.isEmpty();
    for (GlobalVariable variable : variables) {
      readOnly &= variable.isConstant();
    }
    int home = readOnly ? AddressSpaces.CONSTANT : AddressSpaces.GLOBAL;
    Type type = space(generic ? AddressSpaces.GENERIC : home);
    for (Map.Entry<Instruction, List<Integer>> entry : strangers.entrySet()) {
      for (int position : entry.getValue()) {
        convertOperand(entry.getKey(), position, type);
      }
    }
    for (GlobalVariable variable : variables) {
      moveVariable(variable, home, type);
    }
    moveParameters(type);
    moveInstructions(type);
  }

  private void convertOperand(Instruction user, int position, Type type) {
    Value operand = user.operand(position);
    if (operand instanceof ConstantFill fill) {
      ConstantTable constants = module.constants();
      user.setOperand(position, fill.isZero() ? constants.zero(type) : constants.undef(type));
      return;
    }
    if (operand instanceof Constant constant) {
      user.setOperand(position, module.constants().cast(Opcode.ADDR_SPACE_CAST, constant, type));
      return;
    }
    // One cast, next to the pointer, serves all its uses: a phi needs the same on repeated edges.
    Value cast = strangerCasts.get(operand);
    if (cast == null) {
      if (operand instanceof Instruction definition && !(operand instanceof Phi)) {
        code.moveAfter(definition);
      } else {
        code.moveBefore(
            (operand instanceof Phi phi ? phi.block() : user.function().entry()).firstNonPhi());
      }
      cast = code.cast(Opcode.ADDR_SPACE_CAST, operand, type);
      strangerCasts.put(operand, cast);
    }
    user.setOperand(position, cast);
  }

  private void moveVariable(GlobalVariable old, int home, Type type) {
    old.erase();
    GlobalVariable heir = module.addVariable(old.name(), old.valueType(), home);
    heir.copyProperties(old);
    heir.setInitializer(old.initializer());
    heir.setConstant(old.isConstant());
    heir.setExternallyInitialized(old.isExternallyInitialized());
    heir.setAttributes(old.attributes());
    Value address =
        heir.type().equals(type)
            ? heir
            : module.constants().cast(Opcode.ADDR_SPACE_CAST, heir, type);
    for (Instruction user : flow.users.of(old)) {
      for (int i = 0; i < user.operandCount(); i++) {
        if (user.operand(i).equals(old)) {
          user.setOperand(i, address);
        }
      }
    }
    // Only lists such as llvm.used still mention the old variable.
    old.replaceWith(module.constants().cast(Opcode.ADDR_SPACE_CAST, heir, old.type()));
  }

  private void moveParameters(Type type) {
    Map<Function, FunctionType> signatures = new HashMap<>();
    for (Function callee : flow.callees) {
      List<Type> parameters = new ArrayList<>();
      for (Argument argument : callee.arguments()) {
        parameters.add(flow.moved.contains(argument) ? type : argument.type());
      }
      signatures.put(callee, module.types().function(callee.signature().result(), parameters));
    }
    Signatures.change(module, signatures);
    for (Function callee : flow.callees) {
      for (Argument argument : callee.arguments()) {
        argument.replaceWith(((Function) callee.current()).arguments().get(argument.position()));
      }
    }
  }

  private void moveInstructions(Type type) {
    for (Value pointer : flow.moved) {
      if (pointer instanceof Instruction at) {
        renew(at, type);
      }
    }
    for (Instruction call : flow.intrinsicCalls) {
      code.moveBefore(call);
      String name = ((Function) ((Call) call).callee()).symbol();
      LaneCalls.call(code, name, call.type(), ((Call) call).arguments())
          .setAttributes(((Call) call).attributes());
      call.erase();
    }
    for (Instruction meeting : flow.meetings) {
      if (meeting instanceof Call) {
        renew(meeting, meeting.type());
      }
    }
    for (Instruction cast : flow.casts) {
      if (cast.type().equals(type)) {
        cast.replaceAndErase(cast.operand(0));
      }
    }
  }

  private void renew(Instruction at, Type type) {
    code.moveBefore(at);
    at.supersedeWith(code.insert(at.copy(module, type, at.operands())));
  }
}
