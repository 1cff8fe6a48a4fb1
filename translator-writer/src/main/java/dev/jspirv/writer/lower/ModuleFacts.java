package dev.jspirv.writer.lower;

import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.common.mapping.ExecutionModeNode;
import dev.jspirv.common.mapping.KernelAttribute;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.SourceLanguage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Restates in SPIR-V's terms what OpenCL's metadata says of a module. */
public final class ModuleFacts {
  public static final String SOURCE = "spirv.Source";
  public static final String MEMORY_MODEL = "spirv.MemoryModel";
  public static final String SOURCE_EXTENSIONS = "spirv.SourceExtension";

  private static final String VERSION = "opencl.ocl.version";
  private static final String CXX_VERSION = "opencl.cxx.version";
  private static final String USED_EXTENSIONS = "opencl.used.extensions";
  private static final String[] REPLACED = {
    VERSION,
    CXX_VERSION,
    USED_EXTENSIONS,
    "opencl.spir.version",
    "opencl.used.optional.core.features",
    "opencl.enable.FP_CONTRACT"
  };

  private ModuleFacts() {}

  public static boolean isOpenCl(IrModule module) {
    return module.hasNamedMetadata(VERSION);
  }

  /** Leaves one node in each of the first two lists, and one for each source extension. */
  public static void restate(IrModule module, int pointerBits) {
    replace(module, SOURCE, source(module));
    int[] stated = integers(module, MEMORY_MODEL);
    AddressingModel addressing =
        pointerBits == 64 ? AddressingModel.Physical64 : AddressingModel.Physical32;
    replace(
        module,
        MEMORY_MODEL,
        addressing.value(),
        stated.length > 1 ? stated[1] : MemoryModel.OpenCL.value());
    Set<String> extensions = new TreeSet<>(strings(module, USED_EXTENSIONS));
    extensions.addAll(strings(module, SOURCE_EXTENSIONS));
    module.removeNamedMetadata(SOURCE_EXTENSIONS);
    for (String name : extensions) {
      module
          .namedMetadata(SOURCE_EXTENSIONS)
          .add(module.metadata().tuple(module.metadata().string(name)));
    }
    for (String list : REPLACED) {
      module.removeNamedMetadata(list);
    }
  }

  /** Lists the modes that kernels' attributes give. Emission reads the attributes themselves. */
  public static void listExecutionModes(IrModule module, List<? extends WriterHooks> hooks) {
    List<KernelAttribute> attributes = MappingRows.allKernelAttributes(hooks);
    module.namedMetadata(ExecutionModeNode.LIST);
    for (Function function : module.functions()) {
      if (function.isKernel() && !function.isDeclaration()) {
        for (KernelAttribute attribute : attributes) {
          listExecutionMode(function, attribute);
        }
      }
    }
  }

  private static void listExecutionMode(Function kernel, KernelAttribute attribute) {
    MdNode node = kernel.metadata(attribute.kind());
    int[] literals = node == null ? null : attribute.encode(node);
    if (literals != null) {
      List<@Nullable Metadata> operands =
          MetadataLiterals.tuple(kernel.module(), literals).operands();
      new ExecutionModeNode(kernel, attribute.mode().value(), operands).addToModule();
    }
  }

  private static void replace(IrModule module, String list, int... literals) {
    module.removeNamedMetadata(list);
    module.namedMetadata(list).add(MetadataLiterals.tuple(module, literals));
  }

  private static int[] source(IrModule module) {
    int[] source = integers(module, SOURCE);
    int[] openCl = integers(module, VERSION);
    int[] cxx = integers(module, CXX_VERSION);
    if (source.length > 1) {
      return new int[] {source[0], source[1]};
    } else if (cxx.length > 1) {
      // The second version of C++ for OpenCL is named after its year.
      return new int[] {
        SourceLanguage.CPP_for_OpenCL.value(), cxx[0] > 2000 ? cxx[0] * 100 : version(cxx)
      };
    } else if (openCl.length > 1 && openCl[0] > 0) {
      boolean isCpp = openCl[0] == 2 && openCl[1] == 1;
      SourceLanguage language = isCpp ? SourceLanguage.OpenCL_CPP : SourceLanguage.OpenCL_C;
      return new int[] {language.value(), version(openCl)};
    }
    return new int[] {SourceLanguage.Unknown.value(), 0};
  }

  private static int version(int[] majorAndMinor) {
    return majorAndMinor[0] * 100_000 + majorAndMinor[1] * 1000;
  }

  /** The integers with which the first node of a list begins. */
  public static int[] integers(IrModule module, String list) {
    List<MdNode> nodes = module.namedNodes(list);
    int[] integers = new int[nodes.isEmpty() ? 0 : nodes.get(0).operandCount()];
    for (int i = 0; i < integers.length; i++) {
      ConstantInt integer = ValueMetadata.integer(nodes.get(0).operand(i));
      if (integer == null) {
        return Arrays.copyOf(integers, i);
      }
      integers[i] = integer.intValue();
    }
    return integers;
  }

  /** The strings of every node of a list, but for empty ones. */
  public static List<String> strings(IrModule module, String list) {
    List<String> strings = new ArrayList<>();
    for (MdNode node : module.namedNodes(list)) {
      for (Metadata operand : node.operands()) {
        if (operand instanceof MdString string && !string.value().isEmpty()) {
          strings.add(string.value());
        }
      }
    }
    return strings;
  }
}
