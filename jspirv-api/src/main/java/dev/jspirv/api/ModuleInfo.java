package dev.jspirv.api;

import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.ModuleReport;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.List;

/**
 * What a SPIR-V module asks of its consumer, and what its consumer may set.
 *
 * @param report the version, models, capabilities, extensions and extended instruction sets
 * @param specConstants the scalar specialization constants, in the module's order
 */
public record ModuleInfo(ModuleReport report, List<SpecConstant> specConstants) {
  /**
   * A constant that can be given another value when the module is read.
   *
   * @param id its {@code SpecId}, which is unsigned
   * @param bits its width; 1 for a boolean
   */
  public record SpecConstant(int id, boolean isFloat, int bits) {
    /** The type as {@code --spec-const} spells it, such as {@code i32} or {@code f16}. */
    public String type() {
      return (isFloat ? "f" : "i") + bits;
    }

    /** The size of a value in bytes. */
    public int size() {
      return (bits + Byte.SIZE - 1) / Byte.SIZE;
    }
  }

  /** Copies the list, so that the record is immutable. */
  public ModuleInfo {
    specConstants = List.copyOf(specConstants);
  }

  static ModuleInfo of(SpirvModule module) {
    List<SpecConstant> constants = new ArrayList<>();
    for (SpirvInstruction instruction : module.globals()) {
      Op op = instruction.op();
      boolean isScalar =
          op == Op.SpecConstant || op == Op.SpecConstantTrue || op == Op.SpecConstantFalse;
      Annotation id =
          isScalar ? module.annotations().find(instruction.result(), Decoration.SpecId) : null;
      if (id != null) {
        SpirvInstruction type = module.typeOf(instruction.result());
        int bits = op == Op.SpecConstant ? type.operand(0) : 1;
        constants.add(new SpecConstant(id.operand(0), type.op() == Op.TypeFloat, bits));
      }
    }
    return new ModuleInfo(ModuleReport.of(module), constants);
  }
}
