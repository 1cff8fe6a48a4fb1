package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.IrWarning;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** What the readers of all blocks share: the input, the module, and what is numbered so far. */
final class ReadContext {
  private static final int MAX_WARNINGS = 100;

  final BitstreamReader in;
  final Operands operands;
  final IrModule module = new IrModule();
  final TypeReader types;
  final ValueList values = new ValueList(module);
  final AttributeReader attributes;
  final ConstantReader constants;
  final MetadataReader metadata;
  final List<Call> calls = new ArrayList<>();
  final List<String> bundleTags = new ArrayList<>();
  final List<String> syncScopes = new ArrayList<>();

  ReadContext(BitstreamReader in) {
    this.in = in;
    this.operands = in.operands();
    this.types = new TypeReader(in, module);
    this.attributes = new AttributeReader(in, module, types);
    this.constants = new ConstantReader(in, module, types, values);
    this.metadata = new MetadataReader(in, module, types, values);
  }

  /** Skips a block that holds nothing that a module keeps. */
  void skipBlock() {
    if (in.blockId() > BlockId.SYNC_SCOPES) {
      warnOfNewer(module, "bitcode block " + in.blockId());
    }
    in.skipBlock();
  }

  /** Warns, once, that something that only a newer LLVM has was left out. */
  static void warnOfNewer(IrModule module, String what) {
    String message = "skipped " + what + ", which LLVM 22 does not have";
    List<IrWarning> warnings = module.warnings();
    for (IrWarning warning : warnings) {
      if (warning.message().equals(message) || warnings.size() >= MAX_WARNINGS) {
        return;
      }
    }
    module.warn(message, Value.NO_OFFSET);
  }

  /** Returns the entry of a list that a number from the input selects. */
  static <T> T entry(List<T> list, long index, String what) {
    return list.get(Operands.below(index, list.size(), what));
  }

  /** Returns a name, unless it is one that neither text nor SPIR-V could spell. */
  static String checkName(String name) {
    if (name.indexOf(0) >= 0) {
      throw new MalformedBitcodeException("NUL character is not allowed in names");
    }
    return name;
  }
}
