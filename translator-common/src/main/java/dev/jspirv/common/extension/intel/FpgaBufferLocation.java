package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.extension.fpga.ArgumentLists;
import dev.jspirv.common.extension.fpga.FieldRow;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.List;

/**
 * The FPGA memory that a pointer points into. {@code !kernel_arg_buffer_location} has a number for
 * each argument, or -1. Any other pointer has the annotation {@code {sycl-buffer-location:N}}.
 */
@SpirvExtension(
    name = FpgaBufferLocation.NAME,
    summary = "The FPGA memory that a pointer argument points into",
    aliases = {"SPV_ALTERA_fpga_buffer_location"},
    symbols = {AnnotatedDecorations.OF_POINTERS},
    metadata = {FpgaBufferLocation.KIND})
public final class FpgaBufferLocation extends AnnotatedDecorations {
  static final String NAME = "SPV_INTEL_fpga_buffer_location";
  static final String KIND = "kernel_arg_buffer_location";

  private static final Decoration LOCATION = Decoration.BufferLocationALTERA;
  private static final int ANYWHERE = -1;

  public FpgaBufferLocation() {
    super(FieldRow.named("sycl-buffer-location", LOCATION));
  }

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    for (Argument argument : function.arguments()) {
      ConstantInt location = ArgumentLists.ofPointer(argument, KIND);
      if (location != null && location.signed() >= 0 && emitter.allowsHint(LOCATION, KIND)) {
        decorate(emitter.idOf(argument), LOCATION, List.of(location.intValue()), emitter);
      }
    }
  }

  @Override
  public void readFunction(Importer in, SpirvFunction source, Function function) {
    ConstantTable constants = in.module().constants();
    List<ConstantInt> locations = new ArrayList<>();
    for (SpirvInstruction parameter : source.parameters()) {
      Annotation location = in.source().annotations().find(parameter.result(), LOCATION);
      locations.add(constants.i32(location == null ? ANYWHERE : location.operand(0)));
    }
    ArgumentLists.attach(function, KIND, locations, constants.i32(ANYWHERE));
  }
}
