package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.mangle.Flavor.CONST;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Carries;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.spirv.generated.OpenClStd;
import java.util.List;

/** {@code vloadn}, {@code vstoren} and their variants for {@code half}. */
final class VectorAccesses {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    TABLE.add("vload_half", OpenClStd.vload_half).flavors(UNSIGNED, CONST);
    TABLE.add("vloada_half", OpenClStd.vload_half).alias();
    halfStores("vstore_half", 1, OpenClStd.vstore_half, OpenClStd.vstore_half_r);
    halfStores("vstorea_half", 1, OpenClStd.vstore_half, OpenClStd.vstore_half_r);
    for (int lanes : new int[] {2, 3, 4, 8, 16}) {
      load("vload" + lanes, lanes, OpenClStd.vloadn);
      load("vload_half" + lanes, lanes, OpenClStd.vload_halfn);
      load("vloada_half" + lanes, lanes, OpenClStd.vloada_halfn);
      store(TABLE.add("vstore" + lanes, OpenClStd.vstoren), lanes);
      halfStores("vstore_half" + lanes, lanes, OpenClStd.vstore_halfn, OpenClStd.vstore_halfn_r);
      halfStores("vstorea_half" + lanes, lanes, OpenClStd.vstorea_halfn, OpenClStd.vstorea_halfn_r);
    }
  }

  private VectorAccesses() {}

  private static void load(String name, int lanes, OpenClStd instruction) {
    TABLE
        .add(name, instruction, argument(0), argument(1), constant(lanes))
        .flavors(UNSIGNED, CONST);
  }

  private static void halfStores(String name, int lanes, OpenClStd plain, OpenClStd rounding) {
    store(TABLE.add(name, plain), lanes);
    List<String> suffixes = SpirvBuiltin.ROUNDING_SUFFIXES;
    for (int mode = 0; mode < suffixes.size(); mode++) {
      Operand[] operands = {argument(0), argument(1), argument(2), constant(mode)};
      store(TABLE.add(name + suffixes.get(mode), rounding, operands), lanes);
    }
  }

  private static void store(Row row, int lanes) {
    row.flavors(PLAIN, UNSIGNED, PLAIN).whenSpirv(new Carries(0, Carries.ANY_WIDTH, lanes));
  }
}
