package dev.jspirv.writer.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.BuildIdentifierFlags;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionList;
import dev.jspirv.spirv.write.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The debug information of one module, written as the emitter goes through the code. */
final class DebugWriter {
  private static final List<MdField> UNIT_CONTENTS =
      List.of(MdField.IMPORTS, MdField.ENUMS, MdField.RETAINED_TYPES, MdField.GLOBALS);

  private final Emitter emitter;
  private final List<MdNode> units;
  private final DebugOutput out;
  private final Subjects subjects;
  private final SourceWriter sources;
  private final NodeWriter nodes;
  private final LocationWriter locations;
  private final RecordWriter records;

  DebugWriter(Emitter emitter, List<MdNode> units) {
    Translation translation = emitter.translation();
    this.emitter = emitter;
    this.units = units;
    out = new DebugOutput(emitter, Dialect.of(translation.options().debugDialect()));
    subjects = new Subjects(translation.module(), units);
    sources = new SourceWriter(out);
    ExpressionWriter expressions = new ExpressionWriter(out, translation);

    Drafter drafter = new Drafter(out, sources, subjects, translation.module().metadata());
    nodes = new NodeWriter(out, drafter, expressions, units.get(0));
    locations = new LocationWriter(out, nodes, sources);
    records = new RecordWriter(out, nodes, expressions, locations);
  }

  /** Writes the units and what they declare. */
  void writeUnits() {
    writeBuild(units.get(0));
    for (MdNode unit : units) {
      nodes.write(unit);
    }
    // As in llvm-spirv, it comes before the nodes, whichever of them needs it first.
    out.none();
    for (MdNode unit : units) {
      nodes.enterUnit(unit);
      for (MdField field : UNIT_CONTENTS) {
        for (Metadata content : unit.list(field)) {
          if (content instanceof MdNode node) {
            nodes.write(node);
          }
        }
      }
    }
    for (MdNode variable : subjects.variables()) {
      nodes.write(variable);
    }
    for (Function function : emitter.translation().module().functions()) {
      writeLocals(function);
    }
  }

  /** As in llvm-spirv, all variables and their types come before any of their locations. */
  private void writeLocals(Function function) {
    MdNode subprogram = subprogramOf(function);
    if (subprogram != null) {
      nodes.enterUnit(unitOf(subprogram));
      nodes.write(subprogram);
    }
    for (BasicBlock block : function) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        for (int i = 0; i < at.debugRecordCount(); i++) {
          records.writeVariable(at.debugRecord(i));
        }
      }
    }
  }

  private static @Nullable MdNode subprogramOf(Function function) {
    MdNode subprogram = function.isDeclaration() ? null : function.metadata("dbg");
    return subprogram != null && DebugForm.forNode(subprogram) == DebugForm.FUNCTION_DEFINITION
        ? subprogram
        : null;
  }

  private MdNode unitOf(MdNode subprogram) {
    return subprogram.get(MdField.UNIT) instanceof MdNode unit ? unit : units.get(0);
  }

  /** What SPIR-V says once for the module, and LLVM for each unit. */
  private void writeBuild(MdNode unit) {
    if (out.dialect().isNonSemantic()) {
      out.begin(ShaderDebugOp.DebugBuildIdentifier)
          .add(out.string(Long.toUnsignedString(unit.integer(MdField.DWO_ID))))
          .add(out.number(BuildIdentifierFlags.IdentifierPossibleDuplicates))
          .emit(Section.DEBUG_INFO);
      out.begin(ShaderDebugOp.DebugStoragePath)
          .add(out.string(unit, MdField.SPLIT_DEBUG_FILENAME))
          .emit(Section.DEBUG_INFO);
    }
    if (out.dialect() != Dialect.SHADER_200 && out.spirv().gate().allows(Op.ModuleProcessed)) {
      String note = DebugStrings.PRODUCER_PREFIX + unit.string(MdField.PRODUCER);
      out.spirv()
          .begin(Op.ModuleProcessed)
          .add(DebugOutput.fitted(note))
          .emit(Section.MODULE_PROCESSED);
    }
  }

  private void startFunction(Function function, InstructionList entry) {
    MdNode subprogram = subprogramOf(function);
    if (subprogram == null) {
      return;
    }
    MdNode unit = unitOf(subprogram);
    nodes.enterUnit(unit);
    int id = nodes.write(subprogram);
    if (!out.dialect().isNonSemantic()) {
      return;
    }
    out.begin(ShaderDebugOp.DebugFunctionDefinition)
        .add(id)
        .add(emitter.idOf(function))
        .emit(entry);
    boolean isMain = (subprogram.integer(MdField.SP_FLAGS) & DebugFlags.SP_MAIN_SUBPROGRAM) != 0;
    if (isMain || function.isKernel()) {
      out.begin(ShaderDebugOp.DebugEntryPoint)
          .add(id)
          .add(nodes.write(unit))
          .add(out.string(unit, MdField.PRODUCER))
          .add(out.string(unit, MdField.COMMAND_LINE))
          .emit(Section.DEBUG_INFO);
    }
  }

  void startBlock(BasicBlock block) {
    if (block.previous() == null) {
      records.startFunction();
      startFunction(block.function(), emitter.block());
    }
    locations.startBlock();
  }

  /** Writes what comes before the code of an instruction: its records, then its location. */
  void before(Instruction instruction) {
    InstructionList block = emitter.block();
    for (int i = 0; i < instruction.debugRecordCount(); i++) {
      records.write(instruction.debugRecord(i), instruction.block(), block);
    }
    // Variables move to the start of the function. Nothing non-semantic may come before them or
    // before a phi.
    if (instruction instanceof Alloca alloca && !alloca.isArray()) {
      boolean staysInPlace = alloca.block().previous() == null && block.size() == 1;
      if (staysInPlace && !out.dialect().isNonSemantic()) {
        locations.write(alloca.debugLocation(), emitter.body().variables());
      }
    } else if (instruction.opcode() != Opcode.PHI || !out.dialect().isNonSemantic()) {
      locations.write(instruction.debugLocation(), block);
    }
  }

  /** Takes back the location of an instruction that turned out to need no code. */
  void after(Instruction instruction) {
    if (!(instruction instanceof Alloca)) {
      locations.retractIfUnused(emitter.block());
    }
  }

  void finish() {
    nodes.supplyFunctions();
    sources.finish();
  }
}
