package dev.jspirv.writer.infer;

import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code kernel_arg_*} metadata with which clang describes a kernel's parameters. */
public final class KernelArguments {
  private static final String SUFFIX = "_t";

  private KernelArguments() {}

  /** The handle that the kernel's metadata says a plain pointer is, if any. */
  static @Nullable Type handleOf(Argument parameter) {
    TypeTable types = parameter.function().module().types();
    if (describe(parameter, "kernel_arg_type_qual").contains("pipe")) {
      return handle(Op.TypePipe, List.of(access(parameter).value()), types);
    }
    String name = describe(parameter, "kernel_arg_base_type");
    if (!name.endsWith(SUFFIX)) {
      return null;
    }
    ImageType image = ImageType.parse(name.substring(0, name.length() - SUFFIX.length()));
    if (image != null) {
      int access = access(parameter).value();
      return new ImageType(
              image.dim(), image.depth(), image.arrayed(), image.multisampled(), access)
          .toIr(types);
    }
    return switch (name) {
      case "sampler_t" -> handle(Op.TypeSampler, List.of(), types);
      case "queue_t" -> handle(Op.TypeQueue, List.of(), types);
      default -> null;
    };
  }

  static Type handle(Op op, List<Integer> operands, TypeTable types) {
    return types.target(OpaqueTypes.name(op), List.of(), operands);
  }

  private static AccessQualifier access(Argument parameter) {
    return switch (describe(parameter, "kernel_arg_access_qual")) {
      case "write_only" -> AccessQualifier.WriteOnly;
      case "read_write" -> AccessQualifier.ReadWrite;
      default -> AccessQualifier.ReadOnly;
    };
  }

  /** What a list such as {@code kernel_arg_name} says of a parameter, or else nothing. */
  public static String describe(Argument parameter, String kind) {
    MdNode list = parameter.function().metadata(kind);
    String text = list == null ? null : list.stringAt(parameter.position());
    return text == null ? "" : text;
  }
}
