package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Abbreviation;
import dev.jspirv.bitcode.stream.Bitstream;
import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.upgrade.Downgrader;

/** Writes a module as bitcode. */
public final class BitcodeWriter {
  private static final String PRODUCER = "jspirv";

  private final IrModule module;
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;

  private BitcodeWriter(IrModule module, int llvmVersion) {
    this.module = module;
    this.context = new WriteContext(module, llvmVersion);
    this.out = context.out;
    this.operands = out.operands();
  }

  /** Returns a valid module as bitcode for LLVM 22. */
  public static byte[] write(IrModule module) {
    return write(module, Downgrader.CURRENT_VERSION).toBytes();
  }

  /**
   * Returns a valid module as bitcode for a version of LLVM from 16 to 22. For one before 22, the
   * module must have been through {@link Downgrader}.
   */
  public static Bitstream write(IrModule module, int llvmVersion) {
    return new BitcodeWriter(module, llvmVersion).writeFile();
  }

  private Bitstream writeFile() {
    out.enterBlock(BlockId.IDENTIFICATION, WriteContext.ID_WIDTH);
    operands.add(PRODUCER);
    out.emit(ModuleCode.PRODUCER);
    operands.add(0);
    out.emit(ModuleCode.EPOCH);
    out.exitBlock();

    GlobalWriter globals = new GlobalWriter(context);
    writeModule(globals);

    out.enterBlock(BlockId.STRING_TABLE, WriteContext.ID_WIDTH);
    out.emit(out.define(Abbreviation.of(ModuleCode.STRING_TABLE).blob()), globals.stringTable());
    out.exitBlock();
    return out.finish();
  }

  private void writeModule(GlobalWriter globals) {
    out.enterBlock(BlockId.MODULE, WriteContext.ID_WIDTH);
    operands.add(ModuleCode.CURRENT_VERSION);
    out.emit(ModuleCode.VERSION);
    out.enterBlockInfo();
    FunctionLayouts layouts = new FunctionLayouts(out);
    out.exitBlock();

    int tablesPlace = out.mark();
    writeText(ModuleCode.TRIPLE, module.triple());
    writeText(ModuleCode.DATA_LAYOUT, module.dataLayoutText());
    writeText(ModuleCode.ASSEMBLY, module.assembly());
    operands.add(module.sourceFileName());
    out.emit(ModuleCode.SOURCE_FILE_NAME);
    globals.write();
    new ConstantWriter(context).writeBlock();
    MetadataWriter metadata = new MetadataWriter(context);
    metadata.writeModuleBlocks();
    FunctionWriter functions = new FunctionWriter(context, layouts, metadata);
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        functions.write(function);
      }
    }

    // These tables were filled on first use, but a reader needs them before all else.
    int tables = out.mark();
    context.types.writeBlock(out);
    context.attributes.writeBlocks(out);
    writeNames(BlockId.BUNDLE_TAGS, ModuleCode.BUNDLE_TAG, context.bundleTags);
    writeNames(BlockId.SYNC_SCOPES, ModuleCode.SYNC_SCOPE, context.syncScopes);
    out.moveBack(tables, tablesPlace);
    out.exitBlock();
  }

  private void writeText(int code, String text) {
    if (!text.isEmpty()) {
      operands.add(text);
      out.emit(code);
    }
  }

  private void writeNames(int blockId, int code, Numbering<String> names) {
    if (names.all().isEmpty()) {
      return;
    }
    out.enterBlock(blockId, WriteContext.ID_WIDTH);
    for (String name : names.all()) {
      operands.add(name);
      out.emit(code);
    }
    out.exitBlock();
  }
}
