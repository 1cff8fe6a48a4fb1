package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.KernelAttribute;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Limits on a kernel's work-items, and its FPGA attributes, each as metadata on the kernel.
 *
 * <p>{@code !ip_interface} names the kind of interface, {@code "streaming"} or {@code "csr"}, and
 * then perhaps its one option.
 */
@SpirvExtension(
    name = KernelAttributes.NAME,
    summary = "Work-group limits and FPGA attributes of kernels",
    metadata = {
      KernelAttributes.SIZE,
      KernelAttributes.NO_OFFSET,
      KernelAttributes.DIMENSIONS,
      KernelAttributes.SIMD,
      KernelAttributes.CLOCK,
      KernelAttributes.INTERFACE
    })
public final class KernelAttributes implements Extension {
  static final String NAME = "SPV_INTEL_kernel_attributes";
  static final String SIZE = "max_work_group_size";
  static final String NO_OFFSET = "no_global_work_offset";
  static final String DIMENSIONS = "max_global_work_dim";
  static final String SIMD = "num_simd_work_items";
  static final String CLOCK = "scheduler_target_fmax_mhz";
  static final String INTERFACE = "ip_interface";

  /** The mode's literal says whether the option is given. */
  private record Interface(String name, String option, ExecutionMode mode) {}

  private static final List<Interface> INTERFACES =
      List.of(
          new Interface("streaming", "stall_free_return", ExecutionMode.StreamingInterfaceINTEL),
          new Interface("csr", "wait_for_done_write", ExecutionMode.RegisterMapInterfaceINTEL));

  @Override
  public List<KernelAttribute> kernelAttributes() {
    return List.of(
        KernelAttribute.sizes(SIZE, ExecutionMode.MaxWorkgroupSizeINTEL),
        new KernelAttribute(NO_OFFSET, ExecutionMode.NoGlobalOffsetINTEL),
        new KernelAttribute(DIMENSIONS, ExecutionMode.MaxWorkDimINTEL),
        new KernelAttribute(SIMD, ExecutionMode.NumSIMDWorkitemsINTEL),
        new KernelAttribute(CLOCK, ExecutionMode.SchedulerTargetFmaxMhzINTEL));
  }

  /** The promise to use no offset has no operand, but a front end may give it a boolean. */
  @Override
  public void lower(Translation translation) {
    IrModule module = translation.module();
    for (Function function : module.functions()) {
      MdNode node = function.metadata(NO_OFFSET);
      int[] flag = node == null ? null : MetadataLiterals.integers(node, 0);
      if (flag != null && flag.length == 1) {
        function.setMetadata(NO_OFFSET, flag[0] == 0 ? null : module.metadata().tuple());
      }
    }
  }

  @Override
  public void afterEntryPoint(Function kernel, int id, Emitter emitter) {
    MdNode node = kernel.metadata(INTERFACE);
    if (node == null || !emitter.allowsHint(ExecutionMode.StreamingInterfaceINTEL, INTERFACE)) {
      return;
    }
    List<@Nullable Metadata> words = new ArrayList<>(node.operands());
    MetadataTable metadata = kernel.module().metadata();
    for (Interface kind : INTERFACES) {
      if (words.remove(metadata.string(kind.name))) {
        int hasOption = words.remove(metadata.string(kind.option)) ? 1 : 0;
        emitter
            .spirv()
            .begin(Op.ExecutionMode)
            .add(id)
            .add(kind.mode)
            .add(hasOption)
            .intern(Section.EXECUTION_MODES);
      }
    }
    if (!words.isEmpty()) {
      emitter
          .translation()
          .problems()
          .warning("an unknown word in !" + INTERFACE + " is left out", kernel);
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    MetadataTable metadata = in.module().metadata();
    for (Interface kind : INTERFACES) {
      if (mode.operand(1) == kind.mode.value()) {
        MdNode earlier = kernel.metadata(INTERFACE);
        List<@Nullable Metadata> words =
            earlier == null ? new ArrayList<>() : new ArrayList<>(earlier.operands());
        words.add(metadata.string(kind.name));
        if (mode.operand(2) != 0) {
          words.add(metadata.string(kind.option));
        }
        kernel.setMetadata(INTERFACE, metadata.tuple(words));
        return true;
      }
    }
    return false;
  }
}
