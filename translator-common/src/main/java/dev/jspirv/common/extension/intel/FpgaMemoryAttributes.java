package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.extension.fpga.FieldRow;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Decoration;

/**
 * The FPGA memory that holds a variable or a member, as fields of its annotation such as {@code
 * {memory:MLAB}{numbanks:4}}.
 */
@SpirvExtension(
    name = FpgaMemoryAttributes.NAME,
    summary = "The FPGA memory that holds a variable",
    aliases = {"SPV_ALTERA_fpga_memory_attributes"},
    symbols = {
      AnnotatedDecorations.OF_VARIABLES,
      AnnotatedDecorations.OF_POINTERS,
      AnnotatedDecorations.OF_GLOBALS
    })
public final class FpgaMemoryAttributes extends AnnotatedDecorations {
  static final String NAME = "SPV_INTEL_fpga_memory_attributes";

  public FpgaMemoryAttributes() {
    super(
        FieldRow.named("register", Decoration.RegisterALTERA),
        FieldRow.named("memory", Decoration.MemoryALTERA),
        FieldRow.named("bankwidth", Decoration.BankwidthALTERA),
        FieldRow.named("numbanks", Decoration.NumbanksALTERA),
        FieldRow.named("private_copies", Decoration.MaxPrivateCopiesALTERA),
        new FieldRow("pump", Decoration.SinglepumpALTERA, 1),
        new FieldRow("pump", Decoration.DoublepumpALTERA, 2),
        FieldRow.named("max_replicates", Decoration.MaxReplicatesALTERA),
        FieldRow.named("simple_dual_port", Decoration.SimpleDualPortALTERA),
        FieldRow.named("merge", Decoration.MergeALTERA),
        FieldRow.named("bank_bits", Decoration.BankBitsALTERA),
        FieldRow.named("force_pow2_depth", Decoration.ForcePow2DepthALTERA),
        FieldRow.named("stride_size", Decoration.StridesizeALTERA),
        FieldRow.named("word_size", Decoration.WordsizeALTERA),
        new FieldRow("true_dual_port", Decoration.TrueDualPortALTERA, FieldRow.BARE));
  }
}
