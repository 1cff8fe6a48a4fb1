package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Signatures;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.SourceLanguage;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A module with {@code OpLine} but no debug set. LLVM needs scopes, so these are made up. */
final class BareLines extends DebugReader {
  private static final int LINE_TABLES_ONLY = 2;
  private static final int DWARF_VERSION = 4;

  private final MetadataTable metadata;
  private final Map<Integer, MdNode> files = new HashMap<>();
  private @Nullable MdNode unit;

  BareLines(SpirvModule spirv, IrModule module) {
    super(spirv, module);
    this.metadata = module.metadata();
  }

  @Override
  public CodeLocations startFunction(int id, Function function) {
    return new CodeLocations(metadata) {
      @Override
      public void read(SpirvInstruction instruction, BasicBlock block) {
        if (instruction.op() == Op.NoLine) {
          setScope(null, null);
        } else if (instruction.op() == Op.Line) {
          int line = instruction.operand(1);
          MdNode file = file(instruction.operand(0));
          setScope(scope(function, file, line), null);
          setLine(line, instruction.operand(2));
          setFile(file);
        }
      }
    };
  }

  /** A function is described from its first line on, which may follow a call that leads back. */
  @Override
  public void finish() {
    for (Function function : module.functions()) {
      BodyRepairs.apply(function);
    }
  }

  private MdNode file(int path) {
    MdNode file = files.get(path);
    if (file == null) {
      String name = spirv.string(path);
      file = SourceReader.named(metadata, name.isEmpty() ? SourceReader.UNNAMED : name).build();
      files.put(path, file);
    }
    return file;
  }

  private MdNode scope(Function function, MdNode file, int line) {
    MdNode subprogram = function.metadata("dbg");
    if (subprogram == null) {
      subprogram = describe(function, file, line);
      function.setMetadata("dbg", subprogram);
    }
    return subprogram;
  }

  private MdNode describe(Function function, MdNode file, int line) {
    return metadata
        .builder(MdKind.SUBPROGRAM)
        .distinct(true)
        .set(MdField.NAME, function.symbol())
        .set(MdField.FILE, file)
        .set(MdField.LINE, Integer.toUnsignedLong(line))
        .set(MdField.TYPE, Signatures.unknown(metadata))
        .set(MdField.SP_FLAGS, DebugFlags.SP_DEFINITION)
        .set(MdField.UNIT, unit(file))
        .build();
  }

  private MdNode unit(MdNode file) {
    if (unit == null) {
      unit =
          metadata
              .builder(MdKind.COMPILE_UNIT)
              .distinct(true)
              .set(MdField.LANGUAGE, DebugNumbers.decodeLanguage(SourceLanguage.OpenCL_C.value()))
              .set(MdField.FILE, file)
              .set(MdField.EMISSION_KIND, LINE_TABLES_ONLY)
              .build();
      UnitLists.addFlags(module, DWARF_VERSION);
      module.namedMetadata(DebugStrings.UNITS).add(unit);
    }
    return unit;
  }
}
