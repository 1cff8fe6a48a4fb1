package dev.jspirv.reader;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.common.mapping.KernelAttribute;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Attaches the metadata of functions: what their arguments are, and their execution modes. */
final class KernelReader {
  private static final int DEFAULT_PRIORITY = 65535;

  private final ModuleReader in;
  private final IrModule module;
  private final List<KernelAttribute> rows;

  /** By the decoration's number, which is the order of the attachments. */
  private final Map<Integer, FunctionDecoration> hints = new TreeMap<>();

  private final Map<Integer, List<SpirvInstruction>> modes = new HashMap<>();
  private final List<Constant> initializers = new ArrayList<>();

  KernelReader(ModuleReader in) {
    this.in = in;
    module = in.module;
    rows = MappingRows.allKernelAttributes(in.extensions);
    for (Extension extension : in.extensions) {
      for (FunctionDecoration row : extension.functionDecorations()) {
        hints.put(row.decoration().value(), row);
      }
    }
  }

  void read() {
    collect(Op.ExecutionMode);
    collect(Op.ExecutionModeId);
    KernelArguments arguments = new KernelArguments(in);
    for (SpirvFunction source : in.source.functions()) {
      Function function = in.functions.declared(source.id());
      if (function != null && in.symbols.canonical(source.id()) == source.id()) {
        in.moveTo(source.header().offset());
        arguments.describe(source, function);
        for (Extension extension : in.extensions) {
          extension.readFunction(in, source, function);
        }
        arguments.listDecorations(source, function);
        read(source, function);
      }
    }
    if (!initializers.isEmpty()) {
      AppendingArrays.add(module, "llvm.global_ctors", initializers);
    }
  }

  private void collect(Op op) {
    for (SpirvInstruction mode : in.source.globals(op)) {
      in.moveTo(mode.offset());
      int id = in.functions.source(mode.operand(0)).id();
      modes.putIfAbsent(id, new ArrayList<>());
      modes.get(id).add(mode);
    }
  }

  private void read(SpirvFunction source, Function function) {
    readHints(source, function);
    List<SpirvInstruction> remaining = new ArrayList<>();
    for (SpirvInstruction mode : modes.getOrDefault(source.id(), List.of())) {
      in.functions.keep(function);
      if (!offer(mode, function)) {
        remaining.add(mode);
      }
    }
    List<Function> kernels = new ArrayList<>(List.of(function));
    List<String> names = in.symbols.entryNames(source.id());
    for (int i = 1; i < names.size(); i++) {
      kernels.add(in.functions.kernelCalls.addTwin(function, names.get(i)));
    }
    for (int i = 0; i < kernels.size() && !remaining.isEmpty(); i++) {
      applyModes(remaining, kernels.get(i));
    }
  }

  private void readHints(SpirvFunction source, Function function) {
    for (FunctionDecoration row : hints.values()) {
      Annotation hint = in.source.annotations().find(source.id(), row.decoration());
      if (hint != null) {
        if (hint.operandCount() != row.decoration().facts().operandCount()) {
          throw hint.instruction().error("has operands that " + row.decoration() + " cannot have");
        }
        row.decode(function, hint.operands());
      }
    }
  }

  private boolean offer(SpirvInstruction mode, Function kernel) {
    for (Extension extension : in.extensions) {
      if (extension.readExecutionMode(in, mode, kernel)) {
        return true;
      }
    }
    return false;
  }

  /** The rows go first, in their own order, since that is the order of the attachments. */
  private void applyModes(List<SpirvInstruction> stated, Function kernel) {
    BitSet spelled = new BitSet();
    for (KernelAttribute row : rows) {
      for (int i = 0; i < stated.size(); i++) {
        if (literalForm(stated.get(i)) == row.mode()) {
          kernel.setMetadata(row.kind(), decode(row, stated.get(i)));
          spelled.set(i);
        }
      }
    }
    for (int i = spelled.nextClearBit(0); i < stated.size(); i = spelled.nextClearBit(i + 1)) {
      SpirvInstruction mode = stated.get(i);
      if (mode.operand(1) == ExecutionMode.Initializer.value()) {
        addInitializer(kernel);
      } else if (mode.operand(1) != ExecutionMode.ContractionOff.value()) {
        new ExecutionModeNode(kernel, mode.operand(1), operands(mode)).addToModule();
      }
    }
  }

  private static @Nullable ExecutionMode literalForm(SpirvInstruction mode) {
    ExecutionMode stated = ExecutionMode.byValue(mode.operand(1));
    if (stated == ExecutionMode.LocalSizeId) {
      return ExecutionMode.LocalSize;
    }
    return stated == ExecutionMode.LocalSizeHintId ? ExecutionMode.LocalSizeHint : stated;
  }

  private MdNode decode(KernelAttribute row, SpirvInstruction mode) {
    int[] literals = mode.operandsFrom(2);
    for (int i = 0; i < literals.length && mode.op() == Op.ExecutionModeId; i++) {
      literals[i] = in.integer(literals[i]).intValue();
    }
    boolean isComplete = literals.length == row.mode().facts().operandCount();
    MdNode node = isComplete ? row.decode(module, literals) : null;
    if (node == null) {
      throw mode.error("has operands that " + row.mode() + " cannot have");
    }
    return node;
  }

  /** Literals as they are, a constant as its value, and a type as a value of it. */
  private List<@Nullable Metadata> operands(SpirvInstruction mode) {
    List<@Nullable Metadata> operands = new ArrayList<>();
    for (int i = 2; i < mode.operandCount(); i++) {
      int word = mode.operand(i);
      if (mode.op() == Op.ExecutionMode) {
        operands.add(MetadataLiterals.i32(module, word));
      } else if (in.source.operandDefinition(mode, i).op().facts().isType()) {
        operands.add(module.asMetadata(module.constants().poison(in.types.member(mode, i))));
      } else {
        operands.add(module.asMetadata(in.integer(word)));
      }
    }
    return operands;
  }

  private void addInitializer(Function kernel) {
    Constant priority = module.constants().i32(DEFAULT_PRIORITY);
    Type pointer = module.types().pointer(AddressSpaces.PRIVATE);
    initializers.add(
        AppendingArrays.entry(module, priority, kernel, module.constants().zero(pointer)));
  }
}
