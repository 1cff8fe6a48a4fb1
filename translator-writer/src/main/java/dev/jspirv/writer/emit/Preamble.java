package dev.jspirv.writer.emit;

import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.SourceLanguage;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.List;

/** Writes what the module's named metadata says of it: memory model, source and requirements. */
final class Preamble {
  private final Emission out;
  private final IrModule module;

  Preamble(Emission out) {
    this.out = out;
    module = out.translation.module();
  }

  void emit() {
    out.spirv.importSet(ExtInstSet.OPENCL_STD);
    out.gate.require(Capability.Kernel);
    emitMemoryModel();
    emitSource();
    emitSourceExtensions("opencl.used.extensions");
    emitSourceExtensions("spirv.SourceExtension");
    emitRequirements();
  }

  private void emitMemoryModel() {
    int[] stated = integers("spirv.MemoryModel");
    AddressingModel addressing =
        out.pointerBits == 64 ? AddressingModel.Physical64 : AddressingModel.Physical32;
    out.spirv
        .begin(Op.MemoryModel)
        .add(addressing)
        .add(stated.length > 1 ? stated[1] : MemoryModel.OpenCL.value())
        .emit(Section.MEMORY_MODEL);
  }

  private void emitSource() {
    int[] source = integers("spirv.Source");
    int[] openCl = integers("opencl.ocl.version");
    int[] cxx = integers("opencl.cxx.version");
    InstructionBuilder instruction = out.spirv.begin(Op.Source);
    if (source.length > 1) {
      instruction.add(source[0]).add(source[1]);
    } else if (cxx.length > 1) {
      // The second version of C++ for OpenCL is named after its year.
      instruction
          .add(SourceLanguage.CPP_for_OpenCL)
          .add(cxx[0] > 2000 ? cxx[0] * 100 : version(cxx));
    } else if (openCl.length > 1 && openCl[0] > 0) {
      boolean isCpp = openCl[0] == 2 && openCl[1] == 1;
      instruction
          .add(isCpp ? SourceLanguage.OpenCL_CPP : SourceLanguage.OpenCL_C)
          .add(version(openCl));
    } else {
      instruction.add(SourceLanguage.Unknown).add(0);
    }
    instruction.emit(Section.SOURCE);
  }

  private static int version(int[] majorAndMinor) {
    return majorAndMinor[0] * 100_000 + majorAndMinor[1] * 1000;
  }

  private void emitSourceExtensions(String list) {
    for (String name : strings(list)) {
      out.spirv.begin(Op.SourceExtension).add(name).intern(Section.SOURCE_EXTENSIONS);
      if (name.equals("cl_khr_fp16")) {
        out.gate.require(Capability.Float16);
      }
    }
  }

  private void emitRequirements() {
    for (String extension : strings("spirv.Extension")) {
      out.gate.requireExtension(extension, "!spirv.Extension");
    }
    for (MdNode node : module.namedNodes("spirv.Capability")) {
      int[] numbers = MetadataLiterals.integers(node, 0);
      for (int i = 0; numbers != null && i < numbers.length; i++) {
        Capability capability = Capability.byValue(numbers[i]);
        if (capability == null) {
          throw new IrException("!spirv.Capability holds the unknown capability " + numbers[i]);
        }
        out.gate.require(capability);
      }
    }
  }

  /** The integers with which the first node of a list begins. */
  private int[] integers(String list) {
    IntList integers = new IntList();
    List<MdNode> nodes = module.namedNodes(list);
    for (Metadata operand : nodes.isEmpty() ? List.<Metadata>of() : nodes.get(0).operands()) {
      ConstantInt integer = ValueMetadata.integer(operand);
      if (integer == null) {
        break;
      }
      integers.add(integer.intValue());
    }
    return integers.toArray();
  }

  private List<String> strings(String list) {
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
