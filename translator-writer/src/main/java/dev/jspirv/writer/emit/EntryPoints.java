package dev.jspirv.writer.emit;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.KernelAttribute;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.ExecutionModel;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import dev.jspirv.writer.infer.KernelArguments;
import dev.jspirv.writer.lower.EntryWrappers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes what only kernels have: entry points, execution modes and argument information. */
final class EntryPoints {
  private static final class ByMode implements Comparator<KernelAttribute> {
    @Override
    public int compare(KernelAttribute left, KernelAttribute right) {
      return Integer.compare(left.mode().value(), right.mode().value());
    }
  }

  private final Emission out;
  private final List<Function> kernels = new ArrayList<>();

  EntryPoints(Emission out) {
    this.out = out;
    for (Function function : out.translation.module().functions()) {
      if (FunctionEmitter.isEntryPoint(function)) {
        kernels.add(function);
      }
    }
  }

  boolean isEmpty() {
    return kernels.isEmpty();
  }

  void emitModes() {
    List<KernelAttribute> attributes = MappingRows.allKernelAttributes(out.hooks);
    attributes.sort(new ByMode());
    for (Function kernel : kernels) {
      out.gate.setOrigin(kernel);
      for (KernelAttribute attribute : attributes) {
        emitAttribute(kernel, attribute);
      }
      describeArguments(kernel);
      for (WriterHooks hook : out.hooks) {
        hook.afterEntryPoint(kernel, out.idOf(kernel), out);
      }
    }
    for (MdNode node : out.translation.module().namedNodes(ExecutionModeNode.LIST)) {
      ExecutionModeNode stated = ExecutionModeNode.parse(node);
      if (stated != null && FunctionEmitter.isEntryPoint(stated.kernel())) {
        emitStated(stated);
      } else {
        out.problems.warning("an execution mode that names no kernel is left out", null);
      }
    }
  }

  private void emitAttribute(Function kernel, KernelAttribute attribute) {
    MdNode node = kernel.metadata(attribute.kind());
    if (node != null && out.allowsHint(attribute.mode(), attribute.kind())) {
      int[] literals = attribute.encode(node);
      if (literals == null) {
        throw out.refusal("the operands of !" + attribute.kind() + " are malformed");
      }
      begin(Op.ExecutionMode, kernel)
          .add(attribute.mode())
          .add(literals)
          .intern(Section.EXECUTION_MODES);
    }
  }

  private void emitStated(ExecutionModeNode stated) {
    Function kernel = stated.kernel();
    out.gate.setOrigin(kernel);
    for (WriterHooks hook : out.hooks) {
      if (hook.emitExecutionMode(stated, out.idOf(kernel), out)) {
        return;
      }
    }
    ExecutionMode mode = ExecutionMode.byValue(stated.mode());
    boolean takesIds =
        mode != null
            && mode.facts().operandCount() > 0
            && mode.facts().operand(0).form() == Operand.Form.ID;
    InstructionBuilder instruction =
        begin(takesIds ? Op.ExecutionModeId : Op.ExecutionMode, kernel).add(stated.mode());
    MetadataOperands.add(out, instruction, mode, stated.operands()).intern(Section.EXECUTION_MODES);
  }

  private InstructionBuilder begin(Op op, Function kernel) {
    return out.spirv.begin(op).add(out.idOf(kernel));
  }

  private void describeArguments(Function kernel) {
    for (Argument argument : kernel.arguments()) {
      int id = out.idOf(argument);
      out.spirv.name(id, KernelArguments.describe(argument, "kernel_arg_name"));
      String qualifier = KernelArguments.describe(argument, "kernel_arg_type_qual");
      if (qualifier.contains("volatile")) {
        out.spirv.decorate(id, Decoration.Volatile);
      }
      if (qualifier.contains("restrict")) {
        out.spirv.decorate(
            id, Decoration.FuncParamAttr, FunctionParameterAttribute.NoAlias.value());
      }
    }
    out.decorations.statedOfParameters(kernel);
    if (out.options.preserveKernelArgumentTypes()) {
      preserve(kernel, "kernel_arg_type");
      preserve(kernel, "kernel_arg_type_qual");
    }
  }

  /** Keeps a list of strings in the form {@code kind.kernel.first,second,}. */
  private void preserve(Function kernel, String kind) {
    if (kernel.metadata(kind) != null) {
      StringBuilder text = new StringBuilder(kind + "." + EntryWrappers.entryName(kernel) + ".");
      for (Argument argument : kernel.arguments()) {
        text.append(KernelArguments.describe(argument, kind)).append(',');
      }
      out.spirv.string(text.toString());
    }
  }

  /** Comes last, since what an interface lists depends on the version that the module needs. */
  void emitEntryPoints() {
    List<int[]> reached = new ArrayList<>();
    for (Function kernel : kernels) {
      int[] marks = out.references.marksReachedFrom(out.idOf(kernel));
      reached.add(marks);
      for (int mark : marks) {
        // As in llvm-spirv, a complete interface is worth the version that has it.
        if (isVariable(mark) && !isInputOrOutput(mark) && out.gate.allows(Version.V1_4)) {
          out.gate.requireVersion(Version.V1_4, "an entry point's interface");
        }
      }
    }
    for (int i = 0; i < kernels.size(); i++) {
      emitEntryPoint(kernels.get(i), reached.get(i));
    }
  }

  private void emitEntryPoint(Function kernel, int[] marks) {
    out.gate.setOrigin(kernel);
    if (!kernel.signature().result().isVoid()) {
      throw out.refusal("a kernel must return void");
    }
    InstructionBuilder entry =
        out.spirv
            .begin(Op.EntryPoint)
            .add(ExecutionModel.Kernel)
            .add(out.idOf(kernel))
            .add(EntryWrappers.entryName(kernel));
    for (int mark : marks) {
      if (isVariable(mark) && (isInputOrOutput(mark) || out.gate.allows(Version.V1_4))) {
        entry.add(mark);
      }
    }
    entry.emit(Section.ENTRY_POINTS);
    boolean isExact = marks.length > 0 && marks[0] == References.NO_CONTRACTION;
    if (forbidsContraction(isExact)) {
      begin(Op.ExecutionMode, kernel)
          .add(ExecutionMode.ContractionOff)
          .intern(Section.EXECUTION_MODES);
    }
  }

  private boolean forbidsContraction(boolean isExact) {
    for (WriterHooks hook : out.hooks) {
      if (hook.statesContraction()) {
        return false;
      }
    }
    TranslationOptions.FpContract contraction = out.options.fpContract();
    return contraction == TranslationOptions.FpContract.OFF
        || (contraction == TranslationOptions.FpContract.ON && isExact);
  }

  private static boolean isVariable(int mark) {
    return mark != References.NO_CONTRACTION;
  }

  private boolean isInputOrOutput(int variable) {
    int storage = out.spirv.operand(out.spirv.definition(variable), 0);
    return storage == StorageClass.Input.value() || storage == StorageClass.Output.value();
  }
}
