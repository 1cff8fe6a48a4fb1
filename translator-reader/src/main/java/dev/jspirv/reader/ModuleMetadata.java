package dev.jspirv.reader;

import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.SourceLanguage;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;

/** Says in the module's triple, layout and named metadata what SPIR-V's preamble says. */
final class ModuleMetadata {
  private static final String LAYOUT_AFTER_POINTERS =
      "-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32"
          + "-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256"
          + "-v512:512:512-v1024:1024:1024-G1";

  // OpSource gives OpenCL's versions as 100000 * major + 1000 * minor + revision.
  private static final int MAJOR = 100_000;
  private static final int MINOR = 1_000;
  private static final int OPENCL_1_2 = 102_000;
  private static final int CPP_FOR_OPENCL_2021 = 202_100;

  /** A name in OpenCL, and the capability that shows that a module uses what it names. */
  private record Feature(String name, Capability capability) {}

  private static final List<Feature> EXTENSIONS =
      List.of(
          new Feature("cl_khr_extended_bit_ops", Capability.BitInstructions),
          new Feature("cl_khr_fp16", Capability.Float16),
          new Feature("cl_khr_int64_extended_atomics", Capability.Int64Atomics),
          new Feature("cl_khr_mipmap_image_writes", Capability.ImageMipmap),
          new Feature("cl_khr_subgroups", Capability.Groups));

  private static final List<Feature> OPTIONAL_FEATURES =
      List.of(
          new Feature("cl_doubles", Capability.Float64),
          new Feature("cl_images", Capability.ImageBasic));

  private final SpirvModule source;
  private final IrModule module;

  ModuleMetadata(SpirvModule source, IrModule module) {
    this.source = source;
    this.module = module;
  }

  /** A module with logical addressing has no target. */
  static void setTarget(SpirvModule source, IrModule module) {
    SpirvInstruction model = source.globals(Op.MemoryModel).get(0);
    AddressingModel addressing = model.enumerant(0, AddressingModel.TABLE);
    if (addressing == AddressingModel.Physical32) {
      module.setTriple("spir-unknown-unknown");
      module.setDataLayoutText("e-p:32:32:32" + LAYOUT_AFTER_POINTERS);
    } else if (addressing == AddressingModel.Physical64) {
      module.setTriple("spir64-unknown-unknown");
      module.setDataLayoutText("e-p:64:64:64" + LAYOUT_AFTER_POINTERS);
    } else if (addressing != AddressingModel.Logical) {
      throw model.error("has the addressing model " + addressing + ", which kernels lack");
    }
  }

  void write() {
    SpirvInstruction model = source.globals(Op.MemoryModel).get(0);
    add("spirv.MemoryModel", model.operand(0), model.operand(1));
    if (allowsContraction()) {
      module.namedMetadata("opencl.enable.FP_CONTRACT");
    }
    writeLanguage();
    addUsed("opencl.used.extensions", EXTENSIONS);
    addUsed("opencl.used.optional.core.features", OPTIONAL_FEATURES);
    Type i16 = module.types().i16();
    Metadata tool = module.asMetadata(module.constants().integer(i16, source.generator() >>> 16));
    Metadata version = module.asMetadata(module.constants().integer(i16, source.generator()));
    module.namedMetadata("spirv.Generator").add(module.metadata().tuple(tool, version));
  }

  private void add(String name, int... integers) {
    module.namedMetadata(name).add(MetadataLiterals.tuple(module, integers));
  }

  /** LLVM says this of the whole module, so one kernel that forbids contraction decides. */
  private boolean allowsContraction() {
    for (SpirvInstruction mode : source.globals(Op.ExecutionMode)) {
      if (mode.operand(1) == ExecutionMode.ContractionOff.value()) {
        return false;
      }
    }
    return true;
  }

  private void writeLanguage() {
    List<SpirvInstruction> sources = source.globals(Op.Source);
    SpirvInstruction last = sources.isEmpty() ? null : sources.get(sources.size() - 1);
    int language = last == null ? SourceLanguage.OpenCL_C.value() : last.operand(0);
    int version = last == null ? OPENCL_1_2 : last.operand(1);
    add("spirv.Source", language, version);
    boolean isEarly = version <= OPENCL_1_2;
    add("opencl.spir.version", isEarly ? 1 : 2, isEarly ? 2 : 0);
    if (language == SourceLanguage.OpenCL_C.value()) {
      add("opencl.ocl.version", version / MAJOR, version % MAJOR / MINOR);
    } else if (language == SourceLanguage.CPP_for_OpenCL.value()) {
      // Each version of C++ for OpenCL is built on one of OpenCL C.
      boolean is2021 = version == CPP_FOR_OPENCL_2021;
      add(
          "opencl.cxx.version",
          is2021 ? 2021 : version / MAJOR,
          is2021 ? 0 : version % MAJOR / MINOR);
      add("opencl.ocl.version", is2021 ? 3 : 2, 0);
    }
  }

  private void addUsed(String name, List<Feature> features) {
    List<Metadata> operands = new ArrayList<>();
    for (Feature feature : features) {
      if (source.declares(feature.capability)) {
        operands.add(module.metadata().string(feature.name));
      }
    }
    module.namedMetadata(name).add(module.metadata().tuple(operands));
  }
}
