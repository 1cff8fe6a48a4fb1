package dev.jspirv.common.hook;

import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.common.mapping.FunctionHint;
import dev.jspirv.common.mapping.KernelAttribute;
import dev.jspirv.common.mapping.LoopHint;
import java.util.ArrayList;
import java.util.List;

/** The rows that an extension adds to the tables that serve both directions. */
public interface MappingRows {
  default List<KernelAttribute> kernelAttributes() {
    return List.of();
  }

  default List<FunctionHint> functionHints() {
    return List.of();
  }

  default List<FunctionDecoration> functionDecorations() {
    return List.of();
  }

  default List<LoopHint> loopHints() {
    return List.of();
  }

  /** The rows of the core, then those of the extensions. */
  static List<KernelAttribute> allKernelAttributes(List<? extends MappingRows> extensions) {
    List<KernelAttribute> rows = new ArrayList<>(KernelAttribute.core());
    for (MappingRows extension : extensions) {
      rows.addAll(extension.kernelAttributes());
    }
    return rows;
  }

  static List<FunctionHint> allFunctionHints(List<? extends MappingRows> extensions) {
    List<FunctionHint> rows = new ArrayList<>(FunctionHint.CORE);
    for (MappingRows extension : extensions) {
      rows.addAll(extension.functionHints());
    }
    return rows;
  }

  static List<LoopHint> allLoopHints(List<? extends MappingRows> extensions) {
    List<LoopHint> rows = new ArrayList<>(LoopHint.CORE);
    for (MappingRows extension : extensions) {
      rows.addAll(extension.loopHints());
    }
    return rows;
  }
}
