package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Abbreviation;
import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;

/** The abbreviations of the commonest records in function bodies, defined once for all of them. */
final class FunctionLayouts {
  /** The chunk width for a distance to a value, which is large for a constant or global. */
  private static final int VALUE = 7;

  private static final int SMALL = 6;

  final Layout load;
  final Layout store;
  final Layout binary;
  final Layout flaggedBinary;
  final Layout cast;
  final Layout getElementPtr;
  final Layout call;
  final Layout location;
  final Layout valueName;
  final Layout blockName;

  FunctionLayouts(BitstreamWriter out) {
    int body = BlockId.FUNCTION;
    load = out.share(body, withValues(FunctionCode.LOAD, 1).vbr(SMALL).vbr(4).fixed(1));
    store = out.share(body, withValues(FunctionCode.STORE, 2).vbr(4).fixed(1));
    binary = out.share(body, withValues(FunctionCode.BINARY, 2).fixed(4));
    flaggedBinary = out.share(body, withValues(FunctionCode.BINARY, 2).fixed(4).fixed(8));
    cast = out.share(body, withValues(FunctionCode.CAST, 1).vbr(SMALL).fixed(4));
    getElementPtr =
        out.share(body, Abbreviation.of(FunctionCode.GEP).fixed(3).vbr(SMALL).array().vbr(VALUE));
    call =
        out.share(body, Abbreviation.of(FunctionCode.CALL).vbr(SMALL).fixed(18).array().vbr(VALUE));
    location =
        out.share(
            body, Abbreviation.of(FunctionCode.LOCATION).vbr(8).vbr(SMALL).vbr(8).vbr(8).fixed(1));
    valueName = out.share(BlockId.VALUE_NAMES, name(ModuleCode.VALUE_NAME));
    blockName = out.share(BlockId.VALUE_NAMES, name(ModuleCode.BLOCK_NAME));
  }

  private static Abbreviation withValues(int code, int count) {
    Abbreviation first = Abbreviation.of(code).vbr(VALUE);
    return count == 1 ? first : first.vbr(VALUE);
  }

  private static Abbreviation name(int code) {
    return Abbreviation.of(code).vbr(8).array().fixed(7);
  }
}
