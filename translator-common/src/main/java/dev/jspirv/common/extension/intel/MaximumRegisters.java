package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.NamedMaximumNumberOfRegisters;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A limit on the registers of a kernel.
 *
 * <p>{@code !RegisterAllocMode} holds a count, the name of a policy, or a node with a count that is
 * to become a constant. An entry of {@code !spirv.ExecutionMode} has the same operand, and is what
 * reading gives. Without the extension, and on other functions, the modes 0 to 2 become an
 * annotation that Intel's compiler knows.
 */
@SpirvExtension(
    name = MaximumRegisters.NAME,
    summary = "The most registers that a kernel may use",
    metadata = {MaximumRegisters.KIND, ExecutionModeNode.LIST})
public final class MaximumRegisters implements Extension {
  static final String NAME = "SPV_INTEL_maximum_registers";
  static final String KIND = "RegisterAllocMode";

  /** By mode: automatic, the small register file, the large one. */
  private static final List<Integer> THREADS_PER_UNIT = List.of(0, 8, 4);

  /** The operand of each kernel's mode, by the kernel's id. */
  private final Map<Integer, @Nullable Metadata> limits = new HashMap<>();

  @Override
  public void lower(Translation translation) {
    if (!translation.options().allows(NAME)) {
      return;
    }
    for (Function function : translation.module().functions()) {
      MdNode node = function.metadata(KIND);
      if (node != null && function.isKernel() && !function.isDeclaration()) {
        new ExecutionModeNode(function, modeFor(only(node.operands())).value(), node.operands())
            .addToModule();
        function.setMetadata(KIND, null);
      }
    }
  }

  private static @Nullable Metadata only(List<@Nullable Metadata> operands) {
    return operands.size() == 1 ? operands.get(0) : null;
  }

  private static ExecutionMode modeFor(@Nullable Metadata limit) {
    if (limit instanceof MdString) {
      return ExecutionMode.NamedMaximumRegistersINTEL;
    }
    return limit instanceof MdNode
        ? ExecutionMode.MaximumRegistersIdINTEL
        : ExecutionMode.MaximumRegistersINTEL;
  }

  private static boolean isLimit(@Nullable ExecutionMode mode) {
    return mode == ExecutionMode.MaximumRegistersINTEL
        || mode == ExecutionMode.MaximumRegistersIdINTEL
        || mode == ExecutionMode.NamedMaximumRegistersINTEL;
  }

  @Override
  public boolean emitExecutionMode(ExecutionModeNode node, int kernel, Emitter emitter) {
    ExecutionMode mode = ExecutionMode.byValue(node.mode());
    if (mode == null || !isLimit(mode)) {
      return false;
    }
    Metadata limit = only(node.operands());
    int word =
        mode == ExecutionMode.NamedMaximumRegistersINTEL
            ? policy(limit, node.kernel())
            : count(limit, node.kernel());
    limits.putIfAbsent(kernel, limit);
    if (!Objects.equals(limits.get(kernel), limit)) {
      throw new IrException("a kernel can have only one limit on its registers", node.kernel());
    }
    ModuleBuilder spirv = emitter.spirv();
    boolean isId = mode == ExecutionMode.MaximumRegistersIdINTEL;
    spirv
        .begin(isId ? Op.ExecutionModeId : Op.ExecutionMode)
        .add(kernel)
        .add(mode)
        .add(isId ? emitter.i32(word) : word)
        .intern(Section.EXECUTION_MODES);
    return true;
  }

  private static int count(@Nullable Metadata limit, Function kernel) {
    ConstantInt count =
        ValueMetadata.integer(limit instanceof MdNode node ? only(node.operands()) : limit);
    if (count == null || count.unsignedBig().bitLength() > Integer.SIZE) {
      throw new IrException("a limit on registers must be one 32-bit count, or one name", kernel);
    }
    return (int) count.unsigned();
  }

  private static int policy(@Nullable Metadata limit, Function kernel) {
    if (!(limit instanceof MdString name)) {
      return count(limit, kernel);
    }
    NamedMaximumNumberOfRegisters policy = NamedMaximumNumberOfRegisters.byName(name.value());
    if (policy == null) {
      throw new IrException(
          "unknown limit on registers '" + name.value() + "'; the only name is 'AutoINTEL'",
          kernel);
    }
    return policy.value();
  }

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    MdNode node = function.metadata(KIND);
    if (node == null) {
      return;
    }
    Metadata limit = only(node.operands());
    ConstantInt number = ValueMetadata.integer(limit);
    long mode =
        limit instanceof MdString ? policy(limit, function) : number == null ? -1 : number.signed();
    ModuleBuilder spirv = emitter.spirv();
    if (mode >= 0
        && mode < THREADS_PER_UNIT.size()
        && spirv.gate().allows(Decoration.UserSemantic)) {
      spirv
          .beginDecoration(id, Decoration.UserSemantic)
          .add("num-thread-per-eu " + THREADS_PER_UNIT.get((int) mode))
          .intern(Section.DECORATIONS);
    } else {
      emitter
          .translation()
          .problems()
          .warning(
              "!" + KIND + " is left out: it needs a kernel and --spirv-ext=+" + NAME, function);
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction instruction, Function kernel) {
    ExecutionMode mode = ExecutionMode.byValue(instruction.operand(1));
    if (mode == null || !isLimit(mode)) {
      return false;
    }
    IrModule module = in.module();
    Metadata limit =
        switch (mode) {
          case NamedMaximumRegistersINTEL ->
              module
                  .metadata()
                  .string(instruction.enumerant(2, NamedMaximumNumberOfRegisters.TABLE).name());
          case MaximumRegistersIdINTEL ->
              MetadataLiterals.tuple(module, in.integer(instruction.operand(2)).intValue());
          default -> MetadataLiterals.i32(module, instruction.operand(2));
        };
    new ExecutionModeNode(kernel, mode.value(), Arrays.asList(limit)).addToModule();
    return true;
  }
}
