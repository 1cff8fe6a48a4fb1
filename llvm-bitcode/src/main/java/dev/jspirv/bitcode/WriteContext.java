package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdNode;

/** What the writers of all blocks share: the output, and the numbers of everything. */
final class WriteContext {
  /** The width of an abbreviation's id in every block, which allows a dozen abbreviations. */
  static final int ID_WIDTH = 4;

  final IrModule module;
  final int llvmVersion;
  final BitstreamWriter out = new BitstreamWriter(ModuleCode.MAGIC);
  final TypeWriter types;
  final AttributeWriter attributes;
  final ValueNumbering values;
  final MetadataNumbering metadata;
  final Numbering<String> bundleTags = new Numbering<>();
  final Numbering<String> syncScopes = new Numbering<>();

  WriteContext(IrModule module, int llvmVersion) {
    this.module = module;
    this.llvmVersion = llvmVersion;
    this.types = new TypeWriter(module.types());
    this.attributes = new AttributeWriter(types, llvmVersion);
    this.values = new ValueNumbering(module);
    this.metadata = new MetadataNumbering(module, values);
    syncScopes.id("singlethread");
    syncScopes.id(MemoryAccess.SYSTEM_SCOPE);
    numberGlobals();
    for (Function function : module.functions()) {
      numberBody(function);
    }
    metadata.finish();
  }

  private void numberGlobals() {
    for (GlobalValue global : values.globals()) {
      if (global instanceof GlobalVariable variable) {
        values.use(variable.initializer());
      } else if (global instanceof GlobalAlias alias) {
        values.use(alias.target());
      } else if (global instanceof Function function) {
        values.use(function.prologue());
        values.use(function.prefix());
        values.use(function.personality());
      }
      metadata.use(((Annotated) global).attachments());
    }
    for (NamedMetadata named : module.namedMetadata()) {
      for (MdNode node : named) {
        metadata.use(node);
      }
    }
  }

  private void numberBody(Function function) {
    int count = 0;
    for (Argument argument : function.arguments()) {
      values.defineLocal(argument, count++);
    }
    function.numberBlocks();
    metadata.startFunction(function);
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        numberUses(at);
        if (!at.type().isVoid()) {
          values.defineLocal(at, count++);
        }
      }
    }
  }

  private void numberUses(Instruction instruction) {
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      switch (operand.kind()) {
        case INSTRUCTION, ARGUMENT, BLOCK -> {}
        case METADATA -> metadata.use(((MetadataValue) operand).metadata());
        default -> values.use(operand);
      }
    }
    metadata.use(instruction.attachments());
    if (instruction.debugLocation() instanceof DiLocation location) {
      metadata.use(location.scope());
      metadata.use(location.operand(1));
    }
    for (int i = 0; i < instruction.debugRecordCount(); i++) {
      metadata.use(instruction.debugRecord(i));
    }
  }

  /** Returns the flags of a {@code getelementptr}. Before LLVM 19 it had only {@code inbounds}. */
  int gepFlags(int flags) {
    boolean implied = llvmVersion >= 19 && (flags & Flags.IN_BOUNDS) != 0;
    int all = llvmVersion < 19 ? flags & Flags.IN_BOUNDS : flags;
    return OperatorCodec.encodeFlags(
        Opcode.GET_ELEMENT_PTR, implied ? all | Flags.NO_UNSIGNED_SIGNED_WRAP : all);
  }
}
