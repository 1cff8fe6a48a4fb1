package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.AuxDataOp;
import dev.jspirv.spirv.generated.LegacyDebugOp;
import dev.jspirv.spirv.generated.OpenClDebugOp;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.grammar.EnumerantTable;
import org.jspecify.annotations.Nullable;

/** The extended instruction sets whose grammar is known. */
public enum ExtInstSet {
  OPENCL_STD("OpenCL.std"),
  DEBUG_INFO("DebugInfo"),
  /** llvm-spirv's former name for {@link #OPENCL_DEBUG_100}. */
  SPIRV_DEBUG("SPIRV.debug"),
  OPENCL_DEBUG_100("OpenCL.DebugInfo.100"),
  SHADER_DEBUG_100("NonSemantic.Shader.DebugInfo.100"),
  SHADER_DEBUG_200("NonSemantic.Shader.DebugInfo.200"),
  AUX_DATA("NonSemantic.AuxData");

  /** What lets a module older than SPIR-V 1.6 import a non-semantic set. */
  public static final String NON_SEMANTIC_EXTENSION = "SPV_KHR_non_semantic_info";

  private final String importName;

  ExtInstSet(String importName) {
    this.importName = importName;
  }

  public static @Nullable ExtInstSet byImportName(String name) {
    for (ExtInstSet set : values()) {
      if (set.importName.equals(name)) {
        return set;
      }
    }
    return null;
  }

  /** Whether the instructions of a set, known or not, have only ids and may be ignored. */
  public static boolean isNonSemantic(String importName) {
    return importName.startsWith("NonSemantic.");
  }

  /** The operand of {@code OpExtInstImport}. */
  public String importName() {
    return importName;
  }

  public boolean isDebugInfo() {
    return this != OPENCL_STD && this != AUX_DATA;
  }

  public EnumerantTable<?> instructions() {
    if (this == OPENCL_STD) {
      return OpenClStd.TABLE;
    } else if (this == SHADER_DEBUG_100 || this == SHADER_DEBUG_200) {
      return ShaderDebugOp.TABLE;
    } else if (this == AUX_DATA) {
      return AuxDataOp.TABLE;
    }
    return this == DEBUG_INFO ? LegacyDebugOp.TABLE : OpenClDebugOp.TABLE;
  }
}
