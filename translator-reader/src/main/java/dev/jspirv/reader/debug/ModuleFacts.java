package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.List;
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
    noteUnits(index.entries(ShaderDebugOp.DebugCompilationUnit));
    noteBuild(index);
    for (Entry local : index.entries(ShaderDebugOp.DebugLocalVariable)) {
      hasLiteralArgumentNumbers |= hasLiteralArgumentNumber(local.instruction);
    }
  }

  private void noteUnits(List<Entry> units) {
    if (!units.isEmpty()) {
      firstUnit = units.get(0);
      DebugInstruction unit = firstUnit.instruction;
      dwarfVersion = unit.number(unit.position(Codec.DWARF_VERSION));
    }
  }

  private void noteBuild(DebugIndex index) {
    for (Entry entryPoint : index.entries(ShaderDebugOp.DebugEntryPoint)) {
      producer = entryPoint.instruction.string(2);
      commandLine = entryPoint.instruction.string(3);
    }
    for (Entry path : index.entries(ShaderDebugOp.DebugStoragePath)) {
      storagePath = path.instruction.string(0);
    }
    for (Entry identifier : index.entries(ShaderDebugOp.DebugBuildIdentifier)) {
      buildId = decimal(identifier.instruction.string(0));
    }
  }

  private static boolean hasLiteralArgumentNumber(DebugInstruction local) {
    int argument = local.position(Codec.ARGUMENT_NUMBER);
    return argument < local.count() && !local.isConstant(argument);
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
