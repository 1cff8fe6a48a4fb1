package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the module block, and hands each block inside it to its reader. */
final class ModuleReader {
  private final ReadContext context;
  private final BitstreamReader in;
  private final IrModule module;
  private final GlobalReader globals;
  private final FunctionReader functions;
  private @Nullable Function current;

  ModuleReader(BitstreamReader in, String stringTable) {
    this.context = new ReadContext(in);
    this.in = in;
    this.module = context.module;
    this.globals = new GlobalReader(context, stringTable);
    this.functions = new FunctionReader(context);
  }

  /** Says, for an error message, which function is being read. */
  String place() {
    return current == null ? "" : ", in function @" + current.symbol();
  }

  ReadContext read() {
    in.enterBlock();
    for (int code; (code = in.next()) != BitstreamReader.END; ) {
      if (code == BitstreamReader.BLOCK) {
        readBlock();
      } else {
        readRecord(code, context.operands);
      }
    }
    context.values.requireAllDefined();
    globals.finish();
    context.constants.resolveBlockAddresses();
    return context;
  }

  private void readBlock() {
    switch (in.blockId()) {
      case BlockId.TYPES -> context.types.readBlock();
      case BlockId.ATTRIBUTE_GROUPS -> context.attributes.readGroups();
      case BlockId.ATTRIBUTE_LISTS -> context.attributes.readLists();
      case BlockId.CONSTANTS -> context.constants.readBlock();
      case BlockId.METADATA, BlockId.METADATA_KINDS -> context.metadata.readBlock();
      case BlockId.BUNDLE_TAGS -> readStrings(context.bundleTags);
      case BlockId.SYNC_SCOPES -> readStrings(context.syncScopes);
      case BlockId.FUNCTION -> {
        current = globals.nextDefinition();
        functions.readBody(current);
        current = null;
      }
      default -> context.skipBlock();
    }
  }

  private void readStrings(List<String> strings) {
    in.enterBlock();
    while (in.nextRecord() != BitstreamReader.END) {
      strings.add(context.operands.restAsString());
    }
  }

  private void readRecord(int code, Operands operands) {
    switch (code) {
      case ModuleCode.VERSION -> {
        long version = operands.next();
        if (version != ModuleCode.CURRENT_VERSION) {
          throw new MalformedBitcodeException("format version " + version + " is not supported");
        }
      }
      case ModuleCode.TRIPLE -> module.setTriple(operands.restAsString());
      case ModuleCode.DATA_LAYOUT -> module.setDataLayoutText(operands.restAsString());
      case ModuleCode.SOURCE_FILE_NAME -> module.setSourceFileName(operands.restAsString());
      case ModuleCode.ASSEMBLY -> {
        String assembly = operands.restAsString();
        module.setAssembly(assembly.endsWith("\n") ? assembly : assembly + "\n");
      }
      case ModuleCode.DEPENDENT_LIBRARY, ModuleCode.NAMES_OFFSET, ModuleCode.HASH -> {}
      default -> globals.readRecord(code);
    }
  }
}
