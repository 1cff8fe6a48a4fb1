package dev.jspirv.common.mangle;

import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The properties of an image that OpenCL C spells in its type's name.
 *
 * @param dim SPIR-V's {@code Dim}
 * @param access SPIR-V's {@code AccessQualifier}
 */
public record ImageType(int dim, boolean depth, boolean arrayed, boolean multisampled, int access) {
  private static final int BUFFER = 5;
  private static final List<String> ACCESS_SUFFIXES = List.of("_ro", "_wo", "_rw");

  /** The properties of a {@code spirv.Image} or of a type that wraps one, or else null. */
  public static @Nullable ImageType of(Type type) {
    if (!(type instanceof TargetType target) || !target.name().contains("Image")) {
      return null;
    }
    List<Integer> values = target.integerParameters();
    if (values.size() < 4) {
      return null;
    }
    int access = values.size() > 6 ? values.get(6) : 0;
    return new ImageType(
        values.get(0), values.get(1) == 1, values.get(2) != 0, values.get(3) != 0, access);
  }

  /** Reads a name such as {@code image2d_array_ro}. An image with no access is read-only. */
  public static @Nullable ImageType parse(String name) {
    int rank = name.startsWith("image") && name.startsWith("d", 6) ? name.charAt(5) - '0' : 0;
    if (rank < 1 || rank > 3) {
      return null;
    }
    return new ImageType(
        name.contains("buffer") ? BUFFER : rank - 1,
        name.contains("depth"),
        name.contains("array"),
        name.contains("msaa"),
        Math.max(0, ACCESS_SUFFIXES.indexOf(name.substring(name.length() - 3))));
  }

  public boolean isBuffer() {
    return dim == BUFFER;
  }

  /** How many dimensions one layer has. */
  public int rank() {
    return switch (dim) {
      case 0, BUFFER -> 1;
      case 2 -> 3;
      default -> 2;
    };
  }

  /** How many lanes OpenCL C gives a vector of the {@link #rank} dimensions: never three. */
  public int openClLanes() {
    return rank() == 3 ? 4 : rank();
  }

  /** The name with no access and no {@code _t}, such as {@code image2d_array}. */
  public String baseName() {
    return "image"
        + rank()
        + (isBuffer() ? "d_buffer" : "d")
        + (arrayed ? "_array" : "")
        + (multisampled ? "_msaa" : "")
        + (depth ? "_depth" : "");
  }

  /** The name that {@link #parse} reads. */
  public String name() {
    return baseName() + ACCESS_SUFFIXES.get(access == 1 || access == 2 ? access : 0);
  }

  /** The {@code spirv.Image} that clang gives this type. */
  public TargetType toIr(TypeTable types) {
    List<Integer> values =
        List.of(dim, depth ? 1 : 0, arrayed ? 1 : 0, multisampled ? 1 : 0, 0, 0, access);
    return types.target("spirv.Image", List.of(types.voidType()), values);
  }
}
