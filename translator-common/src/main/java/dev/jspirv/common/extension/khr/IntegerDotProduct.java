package dev.jspirv.common.extension.khr;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.PackedVectorFormat;
import java.util.ArrayList;
import java.util.List;

/** Dot products of integer vectors. */
@SpirvExtension(
    name = IntegerDotProduct.NAME,
    summary = "Dot products of integer vectors",
    symbols = {"dot"})
public final class IntegerDotProduct implements Extension {
  static final String NAME = "SPV_KHR_integer_dot_product";

  private static final Operand PACKED = constant(PackedVectorFormat.PackedVectorFormat4x8Bit);

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    add(table, "dot", false, Op.SDot, Op.UDot, Op.SUDot);
    add(table, "dot_acc_sat", true, Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat);
    return table;
  }

  private static void add(
      BuiltinTable table, String name, boolean accumulates, Op signed, Op unsigned, Op mixed) {
    new Product(name, accumulates, false, false).addTo(table, signed);
    new Product(name, accumulates, true, true).addTo(table, unsigned);
    new Product(name, accumulates, false, true).addTo(table, mixed);
    new Product(name, accumulates, true, false).addTo(table, mixed);
    table.spell(Spelling.of().withResult(), signed);
    table.spell(Spelling.of(UNSIGNED).withUnsignedResult(), unsigned);
    table.spell(Spelling.of(PLAIN, UNSIGNED, PLAIN).withResult(), mixed);
    table.add(new Unspelled(), List.of(), unsigned, mixed);
  }

  /** One choice of signs for the two factors. SPIR-V has the signed factor first. */
  private record Product(
      String name, boolean accumulates, boolean leftUnsigned, boolean rightUnsigned) {
    void addTo(BuiltinTable table, Op op) {
      boolean swapped = leftUnsigned && !rightUnsigned;
      boolean unsigned = leftUnsigned && rightUnsigned;
      List<Operand> operands = new ArrayList<>();
      operands.add(argument(swapped ? 1 : 0));
      operands.add(argument(swapped ? 0 : 1));
      if (accumulates) {
        operands.add(argument(2));
      }
      row(table, name, op, operands)
          .when(this::fits)
          .flavors(flavor(leftUnsigned), flavor(rightUnsigned), flavor(unsigned));
      operands.add(PACKED);
      String signs = (leftUnsigned ? "u" : "s") + (rightUnsigned ? "u" : "s");
      row(table, name + "_4x8packed_" + signs + (unsigned ? "_uint" : "_int"), op, operands)
          .flavors(UNSIGNED, UNSIGNED, flavor(unsigned));
    }

    private boolean fits(CallSite site) {
      return Domain.INTEGER.holds(site)
          && site.type(0).isVector()
          && site.isUnsigned(0) == leftUnsigned
          && site.isUnsigned(1) == rightUnsigned;
    }

    private static Row row(BuiltinTable table, String name, Op op, List<Operand> operands) {
      return table
          .add(name, op, operands.toArray(new Operand[0]))
          .declaredAs(Spelling.of())
          .whenSpirv(site -> site.result().isInteger(32));
    }

    private static Flavor flavor(boolean unsigned) {
      return unsigned ? UNSIGNED : PLAIN;
    }
  }

  /**
   * A product that OpenCL C lacks keeps its name, but llvm-spirv mangles its operands as signed.
   */
  private static final class Unspelled implements Builtin {
    @Override
    public boolean toOpenCl(CallSite site) {
      site.newCall().passAll().renameToOpenCl(site.name());
      return true;
    }
  }
}
