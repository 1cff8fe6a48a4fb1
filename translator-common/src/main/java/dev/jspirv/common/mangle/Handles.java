package dev.jspirv.common.mangle;

import static com.google.common.base.CaseFormat.LOWER_UNDERSCORE;
import static com.google.common.base.CaseFormat.UPPER_CAMEL;
import static dev.jspirv.common.mangle.Flavor.PLAIN;

import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names of opaque handles. {@code target("spirv.Pipe", 1)} is {@code ocl_pipe} to OpenCL C, and
 * a pointer to {@code __spirv_Pipe__1} to SPIR-V friendly IR.
 */
final class Handles {
  private static final String TARGET = "spirv.";
  private static final String FRIENDLY = "__spirv_";
  private static final String OPENCL = "ocl_";
  private static final String OPENCL_STRUCT = "opencl.";

  // Clang has built-in types for motion estimation: AvcImeResultINTEL is ..._avc_ime_result_t.
  private static final String AVC = "Avc";
  private static final String VENDOR = "INTEL";
  private static final String OPENCL_AVC = "intel_sub_group_avc_";

  /** Handles with no parameters: a SPIR-V name, then OpenCL's. */
  private static final String[] PLAIN = {
    "Sampler", "sampler",
    "Event", "event",
    "DeviceEvent", "clkevent",
    "Queue", "queue",
    "ReserveId", "reserveid",
  };

  private Handles() {}

  static CType openCl(TargetType type) {
    String name = bareName(type);
    ImageType image = name.equals("Image") ? ImageType.of(type) : null;
    if (image != null) {
      return new CType.Named(OPENCL + image.name());
    }
    if (name.startsWith(AVC) && name.endsWith(VENDOR)) {
      String words = name.substring(AVC.length(), name.length() - VENDOR.length());
      return new CType.Named(OPENCL + OPENCL_AVC + UPPER_CAMEL.to(LOWER_UNDERSCORE, words) + "_t");
    }
    String plain = name.equals("Pipe") ? "pipe" : counterpart(name, 0);
    return plain != null ? new CType.Named(OPENCL + plain) : friendly(type);
  }

  static CType friendly(TargetType type) {
    String name = bareName(type);
    StringBuilder text = new StringBuilder(FRIENDLY).append(name);
    String separator = "__";
    for (Type parameter : type.typeParameters()) {
      text.append(separator).append(parameterName(parameter));
      separator = "_";
    }
    for (int parameter : type.integerParameters()) {
      text.append(separator).append(Integer.toUnsignedString(parameter));
      separator = "_";
    }
    boolean isPrivate = counterpart(name, 0) != null || name.startsWith(AVC);
    int addressSpace = name.equals("Sampler") ? 2 : isPrivate ? 0 : 1;
    return new CType.Pointer(new CType.Named(text.toString()), addressSpace);
  }

  /** The handle that OpenCL C mangles by this name, if any. */
  static @Nullable Type fromOpenCl(String name, TypeTable types) {
    if (!name.startsWith(OPENCL)) {
      return null;
    }
    String bare = name.substring(OPENCL.length());
    ImageType image = ImageType.parse(bare);
    if (image != null) {
      return image.toIr(types);
    }
    String plain = counterpart(bare, 1);
    if (bare.startsWith(OPENCL_AVC)
        && bare.endsWith("_t")
        && bare.length() > OPENCL_AVC.length() + 2) {
      String words = bare.substring(OPENCL_AVC.length(), bare.length() - 2);
      plain = AVC + LOWER_UNDERSCORE.to(UPPER_CAMEL, words) + VENDOR;
    }
    return plain == null ? null : types.target(TARGET + plain, List.of(), List.of());
  }

  /** The handle that SPIR-V friendly IR mangles as a pointer to this name, if any. */
  static @Nullable Type fromFriendly(String name, TypeTable types) {
    if (!name.startsWith(FRIENDLY) || name.contains("<")) {
      return null;
    }
    int end = name.indexOf("__", FRIENDLY.length());
    List<Type> typeParameters = new ArrayList<>();
    List<Integer> integers = new ArrayList<>();
    for (String word : end < 0 ? new String[0] : name.substring(end + 2).split("_", -1)) {
      Type parameter = parameterType(word, types);
      if (parameter != null) {
        typeParameters.add(parameter);
      } else if (isSmallNumber(word)) {
        integers.add(Integer.parseInt(word));
      } else {
        return null;
      }
    }
    String bare = name.substring(FRIENDLY.length(), end < 0 ? name.length() : end);
    return types.target(TARGET + bare, typeParameters, integers);
  }

  /**
   * The handle for a struct such as {@code opencl.image2d_ro_t} or {@code spirv.Pipe._0}, if any. A
   * linker may have added a number to its name.
   */
  static @Nullable Type fromStruct(String name, TypeTable types) {
    int dot = name.lastIndexOf('.');
    String stem = dot > 0 && isSmallNumber(name.substring(dot + 1)) ? name.substring(0, dot) : name;
    if (stem.startsWith(TARGET)) {
      return fromFriendly(FRIENDLY + stem.substring(TARGET.length()).replace("._", "__"), types);
    }
    if (!stem.startsWith(OPENCL_STRUCT) || !stem.endsWith("_t")) {
      return null;
    }
    String bare = stem.substring(OPENCL_STRUCT.length(), stem.length() - "_t".length());
    return switch (bare) {
      case "pipe", "pipe_ro" -> types.target(TARGET + "Pipe", List.of(), List.of(0));
      case "pipe_wo" -> types.target(TARGET + "Pipe", List.of(), List.of(1));
      case "clk_event", "reserve_id" -> fromOpenCl(OPENCL + bare.replace("_", ""), types);
      default -> fromOpenCl(OPENCL + bare, types);
    };
  }

  private static boolean isSmallNumber(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) < '0' || word.charAt(i) > '9') {
        return false;
      }
    }
    return !word.isEmpty() && word.length() < 10;
  }

  private static String parameterName(Type type) {
    if (type.kind() == TypeKind.BFLOAT) {
      return "bfloat16";
    }
    Scalar scalar = TypeBridge.scalar(type);
    return scalar == null ? type.toString() : scalar == Scalar.INT ? "uint" : scalar.spelling();
  }

  private static @Nullable Type parameterType(String word, TypeTable types) {
    for (Scalar scalar : Scalar.values()) {
      if (word.equals(scalar == Scalar.BFLOAT ? "bfloat16" : scalar.spelling())) {
        return TypeBridge.toIr(scalar, types);
      }
    }
    return null;
  }

  private static String bareName(TargetType type) {
    return type.name().substring(type.name().indexOf('.') + 1);
  }

  private static @Nullable String counterpart(String name, int column) {
    for (int i = column; i < PLAIN.length; i += 2) {
      if (PLAIN[i].equals(name)) {
        return PLAIN[i ^ 1];
      }
    }
    return null;
  }
}
