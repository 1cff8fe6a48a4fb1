package dev.jspirv.common.mapping;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code !spirv.ExecutionMode}, which holds the modes that no {@link KernelAttribute}
 * spells: {@code !{ptr @kernel, i32 MODE, OPERANDS...}}.
 */
public record ExecutionModeNode(Function kernel, int mode, List<@Nullable Metadata> operands) {
  /** The name of the module's list. */
  public static final String LIST = "spirv.ExecutionMode";

  /** Reads an entry, or returns null if it does not begin with a function and a number. */
  public static @Nullable ExecutionModeNode parse(MdNode node) {
    int count = node.operandCount();
    ConstantInt mode = count < 2 ? null : ValueMetadata.integer(node.operand(1));
    return mode != null && ValueMetadata.unwrap(node.operand(0)) instanceof Function kernel
        ? new ExecutionModeNode(kernel, mode.intValue(), node.operands().subList(2, count))
        : null;
  }

  /** Appends this entry to the list of the kernel's module. */
  public void addToModule() {
    IrModule module = kernel.module();
    List<@Nullable Metadata> all = new ArrayList<>();
    all.add(module.asMetadata(kernel));
    all.add(MetadataLiterals.i32(module, mode));
    all.addAll(operands);
    module.namedMetadata(LIST).add(module.metadata().tuple(all));
  }
}
