package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Inline assembly, as a call of LLVM's {@code asm}. The module's triple names the dialect, and the
 * text and constraints pass through as they are.
 *
 * <p>The {@code elementtype} of an indirect operand travels as its pointee. {@code ClobberINTEL} is
 * read as one more constraint.
 */
@SpirvExtension(
    name = InlineAssembly.NAME,
    summary = "Inline assembly",
    symbols = {SpirvExtension.INLINE_ASSEMBLY})
public final class InlineAssembly implements Extension {
  static final String NAME = "SPV_INTEL_inline_assembly";

  /** The id of each piece of assembly, by its index and its function type. */
  private final Map<List<Integer>, Integer> declared = new HashMap<>();

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (instruction.opcode() != Opcode.CALL
        || !(instruction instanceof Call call && call.callee() instanceof InlineAsm assembly)) {
      return false;
    }
    List<Type> parameters = new ArrayList<>();
    int[] arguments = new int[call.argumentCount()];
    for (int i = 0; i < arguments.length; i++) {
      parameters.add(parameterType(call, i, emitter));
      arguments[i] = emitter.value(call.argument(i), parameters.get(i));
    }
    FunctionType signature =
        emitter.translation().module().types().function(emitter.typeOf(call), parameters);
    int callee = declare(assembly, signature, emitter);
    emitter.finish(emitter.begin(Op.AsmCallINTEL, call).add(callee).add(arguments), call);
    emitter.forbidContraction();
    return true;
  }

  private static Type parameterType(Call call, int position, Emitter emitter) {
    Value argument = call.argument(position);
    Attribute element = call.attributes().parameter(position).get(AttributeKind.ELEMENT_TYPE);
    return element != null && argument.type() instanceof PointerType pointer
        ? emitter
            .translation()
            .module()
            .types()
            .typedPointer(element.type(), pointer.addressSpace())
        : emitter.typeOf(argument);
  }

  private int declare(InlineAsm assembly, FunctionType signature, Emitter emitter) {
    int type = emitter.type(signature);
    List<Integer> key = List.of(assembly.index(), type);
    Integer known = declared.get(key);
    if (known != null) {
      return known;
    }
    ModuleBuilder spirv = emitter.spirv();
    int target =
        spirv
            .begin(Op.AsmTargetINTEL)
            .add(emitter.translation().module().triple())
            .intern(Section.ASM_TARGETS);
    int id =
        spirv
            .begin(Op.AsmINTEL, emitter.type(signature.result()))
            .add(type)
            .add(target)
            .add(assembly.assembly())
            .add(assembly.constraints())
            .emit(Section.ASM);
    if ((assembly.flags() & InlineAsm.SIDE_EFFECT) != 0) {
      spirv.decorate(id, Decoration.SideEffectsINTEL);
    }
    if ((assembly.flags() & ~InlineAsm.SIDE_EFFECT) != 0) {
      String message = "SPIR-V has no alignstack, inteldialect or unwind, so it is left out";
      emitter.translation().problems().warning(message, emitter.culprit());
    }
    declared.put(key, id);
    return id;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.AsmTargetINTEL, Op.AsmINTEL, Op.AsmCallINTEL);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    if (instruction.op() != Op.AsmCallINTEL) {
      // A call reads its declaration. One in a body is passed over, and no other is a value.
      List<SpirvFunction> functions = in.source().functions();
      return !functions.isEmpty() && instruction.offset() > functions.get(0).header().offset();
    }
    InlineAsm assembly =
        readAssembly(in, in.source().definition(instruction.operand(0), Op.AsmINTEL));
    List<String> constraints = argumentConstraints(assembly.constraints());
    Value[] arguments = new Value[instruction.operandCount() - 1];
    if (constraints.size() != arguments.length) {
      throw instruction.error("does not have an argument for each constraint that takes one");
    }
    AttributeList attributes = AttributeList.EMPTY;
    for (int i = 0; i < arguments.length; i++) {
      int id = instruction.operand(i + 1);
      arguments[i] = in.value(id);
      if (isIndirect(constraints.get(i))) {
        Type element = Objects.requireNonNullElse(in.pointee(id), in.module().types().i8());
        attributes =
            attributes.withParameter(
                i, AttributeSet.EMPTY.with(Attribute.of(AttributeKind.ELEMENT_TYPE, element)));
      }
    }
    Call call = in.builder().call(assembly.signature(), assembly, arguments);
    call.setAttributes(in.module().attributes().intern(attributes));
    in.define(instruction, call);
    return true;
  }

  private static InlineAsm readAssembly(Importer in, SpirvInstruction declaration) {
    if (!(in.type(declaration.operand(0)) instanceof FunctionType signature)) {
      throw declaration.error("needs a function type");
    }
    StringBuilder constraints = new StringBuilder(declaration.string(declaration.afterString(2)));
    int flags = 0;
    for (Annotation decoration : in.source().annotations().of(declaration.result())) {
      if (decoration.decoration() == Decoration.SideEffectsINTEL) {
        flags = InlineAsm.SIDE_EFFECT;
      } else if (decoration.decoration() == Decoration.ClobberINTEL) {
        constraints
            .append(constraints.isEmpty() ? "~{" : ",~{")
            .append(decoration.string(0))
            .append('}');
      }
    }
    return in.module()
        .constants()
        .inlineAsm(signature, declaration.string(2), constraints.toString(), flags);
  }

  /**
   * Those of inputs and of indirect outputs. Other outputs are the result, and clobbers are none.
   */
  private static List<String> argumentConstraints(String constraints) {
    List<String> taking = new ArrayList<>();
    for (String constraint : constraints.split(",", -1)) {
      boolean isInput = !constraint.isEmpty() && "=~!".indexOf(constraint.charAt(0)) < 0;
      if (isInput || isIndirect(constraint)) {
        taking.add(constraint);
      }
    }
    return taking;
  }

  private static boolean isIndirect(String constraint) {
    return constraint.startsWith("*") || constraint.startsWith("=*");
  }
}
