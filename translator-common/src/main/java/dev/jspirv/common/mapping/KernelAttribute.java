package dev.jspirv.common.mapping;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.ExecutionMode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a kind of metadata on a kernel with an execution mode. A row of this class has a literal
 * for each integer of the node; a subclass spells them in another way.
 */
public class KernelAttribute {
  private final String kind;
  private final ExecutionMode mode;

  public KernelAttribute(String kind, ExecutionMode mode) {
    this.kind = kind;
    this.mode = mode;
  }

  /** The rows of OpenCL C, in the order in which they are attached and emitted. */
  public static List<KernelAttribute> core() {
    return List.of(
        sizes("reqd_work_group_size", ExecutionMode.LocalSize),
        sizes("work_group_size_hint", ExecutionMode.LocalSizeHint),
        new VectorTypeHint(),
        new KernelAttribute("intel_reqd_sub_group_size", ExecutionMode.SubgroupSize));
  }

  /** A row for a size in each dimension, where the node may leave out those that are 1. */
  public static KernelAttribute sizes(String kind, ExecutionMode mode) {
    return new KernelAttribute(kind, mode) {
      @Override
      public int @Nullable [] encode(MdNode node) {
        int[] given = MetadataLiterals.integers(node, 0);
        int dimensions = mode.facts().operandCount();
        if (given == null || given.length == 0 || given.length > dimensions) {
          return null;
        }
        int[] sizes = Arrays.copyOf(given, dimensions);
        Arrays.fill(sizes, given.length, dimensions, 1);
        return sizes;
      }
    };
  }

  /** The kind of metadata, without its {@code !}. */
  public final String kind() {
    return kind;
  }

  public final ExecutionMode mode() {
    return mode;
  }

  /** The mode's literals, or null if the node does not have this row's form. */
  public int @Nullable [] encode(MdNode node) {
    int[] literals = MetadataLiterals.integers(node, 0);
    return literals != null && literals.length == mode.facts().operandCount() ? literals : null;
  }

  /** The node for as many literals as the mode has, or null if they mean nothing. */
  public @Nullable MdNode decode(IrModule module, int[] literals) {
    return MetadataLiterals.tuple(module, literals);
  }
}
