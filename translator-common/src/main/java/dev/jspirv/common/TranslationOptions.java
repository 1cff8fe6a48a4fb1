package dev.jspirv.common;

import dev.jspirv.spirv.grammar.Version;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The immutable settings of one translation, in either direction. */
public final class TranslationOptions {
  /** When floating-point operations may be fused: {@code --spirv-fp-contract}. */
  public enum FpContract {
    /** Where the IR allows it, by {@code llvm.fmuladd} or the {@code contract} flag. */
    ON,
    OFF,
    FAST
  }

  /** An instruction set for debug information: {@code --spirv-debug-info-version}. */
  public enum DebugDialect {
    LEGACY,
    OPENCL_100,
    SHADER_100,
    SHADER_200
  }

  /** A spelling of builtins in LLVM IR: {@code --spirv-target-env}. */
  public enum TargetEnvironment {
    OPENCL_1_2,
    OPENCL_2_0,
    SPIRV_FRIENDLY
  }

  /** A form of builtin variables in LLVM IR: {@code --spirv-builtin-format}. */
  public enum BuiltinFormat {
    FUNCTION,
    GLOBAL
  }

  /** The oldest LLVM that IR can be written for. */
  public static final int OLDEST_LLVM = 16;

  /** The newest LLVM that IR can be written for, and the default. */
  public static final int NEWEST_LLVM = 22;

  private final Version maxVersion;
  private final int llvmVersion;
  private final Set<String> extensions;
  private final boolean listsExtensions;
  private final Set<String> deniedExtensions;
  private final boolean legalize;
  private final @Nullable String triple;
  private final boolean mem2reg;
  private final boolean openClInstructions;
  private final FpContract fpContract;
  private final List<String> unknownIntrinsicPrefixes;
  private final boolean fmuladdAsMad;
  private final boolean preserveKernelArgumentTypes;
  private final boolean preserveAuxiliaryData;
  private final boolean functionPointerAddressSpace;
  private final DebugDialect debugDialect;
  private final boolean extraDebugExpressions;
  private final TargetEnvironment targetEnvironment;
  private final BuiltinFormat builtinFormat;
  private final boolean kernelArgumentNames;
  private final Map<Integer, Long> specializations;
  private final Map<String, String> extensionSettings;
  private final @Nullable Executor helper;

  private TranslationOptions(Builder builder) {
    maxVersion = builder.maxVersion;
    llvmVersion = builder.llvmVersion;
    extensions = builder.extensions;
    listsExtensions = builder.listsExtensions;
    deniedExtensions = builder.deniedExtensions;
    legalize = builder.legalize;
    triple = builder.triple;
    mem2reg = builder.mem2reg;
    openClInstructions = builder.openClInstructions;
    fpContract = builder.fpContract;
    unknownIntrinsicPrefixes = builder.unknownIntrinsicPrefixes;
    fmuladdAsMad = builder.fmuladdAsMad;
    preserveKernelArgumentTypes = builder.preserveKernelArgumentTypes;
    preserveAuxiliaryData = builder.preserveAuxiliaryData;
    functionPointerAddressSpace = builder.functionPointerAddressSpace;
    debugDialect = builder.debugDialect;
    extraDebugExpressions = builder.extraDebugExpressions;
    targetEnvironment = builder.targetEnvironment;
    builtinFormat = builder.builtinFormat;
    kernelArgumentNames = builder.kernelArgumentNames;
    specializations = builder.specializations;
    extensionSettings = builder.extensionSettings;
    helper = builder.helper;
  }

  /** A builder that starts from llvm-spirv's defaults for writing SPIR-V. */
  public static Builder builder() {
    return new Builder();
  }

  /** A builder that starts from these options. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.maxVersion = maxVersion;
    builder.llvmVersion = llvmVersion;
    builder.extensions = extensions;
    builder.listsExtensions = listsExtensions;
    builder.deniedExtensions = deniedExtensions;
    builder.legalize = legalize;
    builder.triple = triple;
    builder.mem2reg = mem2reg;
    builder.openClInstructions = openClInstructions;
    builder.fpContract = fpContract;
    builder.unknownIntrinsicPrefixes = unknownIntrinsicPrefixes;
    builder.fmuladdAsMad = fmuladdAsMad;
    builder.preserveKernelArgumentTypes = preserveKernelArgumentTypes;
    builder.preserveAuxiliaryData = preserveAuxiliaryData;
    builder.functionPointerAddressSpace = functionPointerAddressSpace;
    builder.debugDialect = debugDialect;
    builder.extraDebugExpressions = extraDebugExpressions;
    builder.targetEnvironment = targetEnvironment;
    builder.builtinFormat = builtinFormat;
    builder.kernelArgumentNames = kernelArgumentNames;
    builder.specializations = specializations;
    builder.extensionSettings = extensionSettings;
    builder.helper = helper;
    return builder;
  }

  /** Whether an extension is enabled. Ask only to choose between two lowerings. */
  public boolean allows(String extension) {
    return extensions.contains(extension);
  }

  /** Whether an intrinsic that has no translation becomes an imported function. */
  public boolean allowsUnknownIntrinsic(String name) {
    for (String prefix : unknownIntrinsicPrefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** The newest SPIR-V version that may be written or read. */
  public Version maxVersion() {
    return maxVersion;
  }

  /** The extensions that may be written or read, under all their names. */
  public Set<String> extensions() {
    return extensions;
  }

  /** Whether extensions were set. If not, writing uses none and reading accepts them all. */
  public boolean listsExtensions() {
    return listsExtensions;
  }

  /** Whether an extension was switched off, rather than never switched on. */
  public boolean denies(String extension) {
    return deniedExtensions.contains(extension);
  }

  /** The major version of the LLVM that is to read the IR we write. */
  public int llvmVersion() {
    return llvmVersion;
  }

  /** Whether IR that core SPIR-V cannot state directly is rewritten, not refused. */
  public boolean legalize() {
    return legalize;
  }

  /** The triple that overrides the module's. */
  public @Nullable String triple() {
    return triple;
  }

  /** Whether allocas are promoted to registers first. */
  public boolean mem2reg() {
    return mem2reg;
  }

  /** Whether intrinsics may become instructions of the OpenCL.std set. */
  public boolean openClInstructions() {
    return openClInstructions;
  }

  /** When floating-point operations may be fused. */
  public FpContract fpContract() {
    return fpContract;
  }

  /** The prefixes of unknown intrinsics that become imported functions. */
  public List<String> unknownIntrinsicPrefixes() {
    return unknownIntrinsicPrefixes;
  }

  /** Whether {@code llvm.fmuladd} becomes OpenCL's {@code mad}. */
  public boolean fmuladdAsMad() {
    return fmuladdAsMad;
  }

  /** Whether kernel argument types and qualifiers travel in strings. */
  public boolean preserveKernelArgumentTypes() {
    return preserveKernelArgumentTypes;
  }

  /** Whether attributes and metadata that SPIR-V has no form for travel as well. */
  public boolean preserveAuxiliaryData() {
    return preserveAuxiliaryData;
  }

  /** Whether function pointers have an address space and storage class of their own. */
  public boolean functionPointerAddressSpace() {
    return functionPointerAddressSpace;
  }

  /** The instruction set in which debug information is written. */
  public DebugDialect debugDialect() {
    return debugDialect;
  }

  /** Whether DWARF operations that the debug dialect lacks may be written. */
  public boolean extraDebugExpressions() {
    return extraDebugExpressions;
  }

  /** How builtins are spelled in IR that is read from SPIR-V. */
  public TargetEnvironment targetEnvironment() {
    return targetEnvironment;
  }

  /** How builtin variables appear in SPIR-V friendly IR. */
  public BuiltinFormat builtinFormat() {
    return builtinFormat;
  }

  /** Whether reading gives kernels {@code !kernel_arg_name}. */
  public boolean kernelArgumentNames() {
    return kernelArgumentNames;
  }

  /** The bits that specialization constants take, by their ID. */
  public Map<Integer, Long> specializations() {
    return specializations;
  }

  /** The values of options that belong to one extension, by option name. */
  public Map<String, String> extensionSettings() {
    return extensionSettings;
  }

  /** What may cut a long text of LLVM IR into tokens, beside the thread that parses it. */
  public @Nullable Executor helper() {
    return helper;
  }

  /** Collects options. Each method sets what the accessor of its name returns. */
  public static final class Builder {
    private Version maxVersion = Version.LATEST;
    private int llvmVersion = NEWEST_LLVM;
    private Set<String> extensions = Set.of();
    private boolean listsExtensions;
    private Set<String> deniedExtensions = Set.of();
    private boolean legalize = true;
    private @Nullable String triple;
    private boolean mem2reg;
    private boolean openClInstructions = true;
    private FpContract fpContract = FpContract.ON;
    private List<String> unknownIntrinsicPrefixes = List.of();
    private boolean fmuladdAsMad = true;
    private boolean preserveKernelArgumentTypes;
    private boolean preserveAuxiliaryData;
    private boolean functionPointerAddressSpace;
    private DebugDialect debugDialect = DebugDialect.OPENCL_100;
    private boolean extraDebugExpressions;
    private TargetEnvironment targetEnvironment = TargetEnvironment.OPENCL_1_2;
    private BuiltinFormat builtinFormat = BuiltinFormat.FUNCTION;
    private boolean kernelArgumentNames;
    private Map<Integer, Long> specializations = Map.of();
    private Map<String, String> extensionSettings = Map.of();
    private @Nullable Executor helper;

    private Builder() {}

    public Builder maxVersion(Version maxVersion) {
      this.maxVersion = maxVersion;
      return this;
    }

    public Builder extensions(Set<String> extensions) {
      this.extensions = Set.copyOf(extensions);
      listsExtensions = true;
      return this;
    }

    /** Names extensions that not even another option may bring in. */
    public Builder deniedExtensions(Set<String> deniedExtensions) {
      this.deniedExtensions = Set.copyOf(deniedExtensions);
      return this;
    }

    public Builder llvmVersion(int llvmVersion) {
      if (llvmVersion < OLDEST_LLVM || llvmVersion > NEWEST_LLVM) {
        throw new IllegalArgumentException(
            "IR can be written for LLVM "
                + OLDEST_LLVM
                + " to "
                + NEWEST_LLVM
                + ", not "
                + llvmVersion);
      }
      this.llvmVersion = llvmVersion;
      return this;
    }

    public Builder legalize(boolean legalize) {
      this.legalize = legalize;
      return this;
    }

    public Builder triple(@Nullable String triple) {
      this.triple = triple;
      return this;
    }

    public Builder mem2reg(boolean mem2reg) {
      this.mem2reg = mem2reg;
      return this;
    }

    public Builder openClInstructions(boolean openClInstructions) {
      this.openClInstructions = openClInstructions;
      return this;
    }

    public Builder fpContract(FpContract fpContract) {
      this.fpContract = fpContract;
      return this;
    }

    public Builder unknownIntrinsicPrefixes(List<String> unknownIntrinsicPrefixes) {
      this.unknownIntrinsicPrefixes = List.copyOf(unknownIntrinsicPrefixes);
      return this;
    }

    public Builder fmuladdAsMad(boolean fmuladdAsMad) {
      this.fmuladdAsMad = fmuladdAsMad;
      return this;
    }

    public Builder preserveKernelArgumentTypes(boolean preserveKernelArgumentTypes) {
      this.preserveKernelArgumentTypes = preserveKernelArgumentTypes;
      return this;
    }

    public Builder preserveAuxiliaryData(boolean preserveAuxiliaryData) {
      this.preserveAuxiliaryData = preserveAuxiliaryData;
      return this;
    }

    public Builder functionPointerAddressSpace(boolean functionPointerAddressSpace) {
      this.functionPointerAddressSpace = functionPointerAddressSpace;
      return this;
    }

    public Builder debugDialect(DebugDialect debugDialect) {
      this.debugDialect = debugDialect;
      return this;
    }

    public Builder extraDebugExpressions(boolean extraDebugExpressions) {
      this.extraDebugExpressions = extraDebugExpressions;
      return this;
    }

    public Builder targetEnvironment(TargetEnvironment targetEnvironment) {
      this.targetEnvironment = targetEnvironment;
      return this;
    }

    public Builder builtinFormat(BuiltinFormat builtinFormat) {
      this.builtinFormat = builtinFormat;
      return this;
    }

    public Builder kernelArgumentNames(boolean kernelArgumentNames) {
      this.kernelArgumentNames = kernelArgumentNames;
      return this;
    }

    public Builder specializations(Map<Integer, Long> specializations) {
      this.specializations = Map.copyOf(specializations);
      return this;
    }

    public Builder extensionSettings(Map<String, String> extensionSettings) {
      this.extensionSettings = Map.copyOf(extensionSettings);
      return this;
    }

    public Builder helper(@Nullable Executor helper) {
      this.helper = helper;
      return this;
    }

    public TranslationOptions build() {
      return new TranslationOptions(this);
    }
  }
}
