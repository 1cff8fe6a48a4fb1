package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import org.jspecify.annotations.Nullable;

/** What a module says once, and LLVM repeats in each compile unit or needs to read other nodes. */
final class ModuleFacts {
  private static final int LLVM_SPIRV = 6;

  String producer = "spirv";
  String commandLine = "";
  String storagePath = "";
  long buildId;
  int dwarfVersion;
  int pointerBits = Long.SIZE;
  @Nullable Entry firstUnit;

  /** Whether the module follows llvm-spirv's conventions, as ours do. */
  final boolean isFromTranslator;

  /** Whether argument numbers are literals, as llvm-spirv leaves them even where ids are due. */
  boolean hasLiteralArgumentNumbers;

  ModuleFacts(SpirvModule spirv, DebugIndex index) {
    isFromTranslator = spirv.generator() >>> 16 == LLVM_SPIRV;
    for (SpirvInstruction model : spirv.globals(Op.MemoryModel)) {
      pointerBits = model.operand(0) == AddressingModel.Physical32.value() ? 32 : 64;
    }
    for (SpirvInstruction process : spirv.globals(Op.ModuleProcessed)) {
      if (process.string(0).startsWith(DebugStrings.PRODUCER_PREFIX)) {
        producer = process.string(0).substring(DebugStrings.PRODUCER_PREFIX.length());
      }
    }
    for (Entry entry : index.entries()) {
      note(entry, entry.instruction);
    }
  }

  private void note(Entry entry, DebugInstruction instruction) {
    if (instruction.is(DebugForm.LOCAL)) {
      int argument = instruction.position(Codec.ARGUMENT_NUMBER);
      hasLiteralArgumentNumbers |=
          argument < instruction.count() && !instruction.isConstant(argument);
    } else if (instruction.is(DebugForm.UNIT) && firstUnit == null) {
      firstUnit = entry;
      dwarfVersion = instruction.number(instruction.position(Codec.DWARF_VERSION));
    } else if (instruction.is(ShaderDebugOp.DebugEntryPoint)) {
      producer = instruction.string(2);
      commandLine = instruction.string(3);
    } else if (instruction.is(ShaderDebugOp.DebugStoragePath)) {
      storagePath = instruction.string(0);
    } else if (instruction.is(ShaderDebugOp.DebugBuildIdentifier)) {
      buildId = decimal(instruction.string(0));
    }
  }

  /** Other producers identify a build by any text, for which LLVM has no place. */
  private static long decimal(String text) {
    try {
      return Long.parseUnsignedLong(text);
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
