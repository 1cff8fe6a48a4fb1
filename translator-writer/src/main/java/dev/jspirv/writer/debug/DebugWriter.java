package dev.jspirv.writer.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.BuildIdentifierFlags;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionList;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The debug information of one module, written as the emitter goes through the code. */
public final class DebugWriter {
  private static final List<MdField> UNIT_CONTENTS =
      List.of(MdField.IMPORTS, MdField.ENUMS, MdField.RETAINED_TYPES, MdField.GLOBALS);

  private final List<MdNode> units;
  private final DebugOutput out;
  private final Subjects subjects;
  private final NodeWriter nodes;
  private final LocationWriter locations;
  private final RecordWriter records;

  private DebugWriter(Translation translation, List<MdNode> units, DebugOutput out) {
    this.units = units;
    this.out = out;
    subjects = new Subjects(translation.module(), units);
    SourceWriter sources = new SourceWriter(out);
    ExpressionWriter expressions = new ExpressionWriter(out, translation);
    Drafter drafter = new Drafter(out, sources, subjects, translation.module().metadata());
    nodes = new NodeWriter(out, drafter, expressions, units.get(0));
    locations = new LocationWriter(out, nodes, sources);
    records = new RecordWriter(out, nodes, expressions, locations);
  }

  /**
   * Writes the units and what they declare, once the globals have ids. Returns the writer of the
   * rest, or null if the module has no debug information.
   */
  public static @Nullable DebugWriter start(
      Translation translation, ModuleBuilder spirv, Definitions definitions) {
    List<MdNode> units = new ArrayList<>();
    for (MdNode unit : translation.module().namedNodes(DebugStrings.UNITS)) {
      if (unit.is(MdKind.COMPILE_UNIT)) {
        units.add(unit);
      }
    }
    if (units.isEmpty()) {
      return null;
    }
    Dialect dialect = Dialect.of(translation.options().debugDialect());
    DebugWriter writer =
        new DebugWriter(translation, units, new DebugOutput(spirv, dialect, definitions));
    writer.writeUnits();
    return writer;
  }

  private void writeUnits() {
    writeBuild(units.get(0));
    for (MdNode unit : units) {
      nodes.write(unit);
    }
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
  }

  /** What SPIR-V says once for the module, and LLVM for each unit. */
  private void writeBuild(MdNode unit) {
    if (out.dialect().isNonSemantic()) {
      out.begin(ShaderDebugOp.DebugBuildIdentifier)
          .add(out.string(Long.toUnsignedString(unit.integer(MdField.DWO_ID))))
          .add(out.number(BuildIdentifierFlags.IdentifierPossibleDuplicates))
          .emit(Section.DEBUG_INFO);
      out.begin(ShaderDebugOp.DebugStoragePath)
          .add(out.string(unit.string(MdField.SPLIT_DEBUG_FILENAME)))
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

  /** Describes a function, at the start of its first block. */
  public void startFunction(Function function, InstructionList entry) {
    MdNode subprogram = function.metadata("dbg");
    if (subprogram == null || DebugForm.forNode(subprogram) != DebugForm.FUNCTION_DEFINITION) {
      return;
    }
    MdNode unit = subprogram.get(MdField.UNIT) instanceof MdNode own ? own : units.get(0);
    nodes.enterUnit(unit);
    int id = nodes.write(subprogram);
    if (!out.dialect().isNonSemantic()) {
      return;
    }
    out.begin(ShaderDebugOp.DebugFunctionDefinition).add(id).add(out.value(function)).emit(entry);
    boolean isMain = (subprogram.integer(MdField.SP_FLAGS) & DebugFlags.SP_MAIN_SUBPROGRAM) != 0;
    if (isMain || function.isKernel()) {
      out.begin(ShaderDebugOp.DebugEntryPoint)
          .add(id)
          .add(nodes.write(unit))
          .add(out.string(unit.string(MdField.PRODUCER)))
          .add(out.string(unit.string(MdField.COMMAND_LINE)))
          .emit(Section.DEBUG_INFO);
    }
  }

  public void startBlock() {
    locations.startBlock();
  }

  /** Writes what comes before the code of an instruction: its records, then its location. */
  public void before(Instruction instruction, InstructionList block) {
    if (instruction.hasDebugRecords()) {
      for (DebugRecord debugRecord : instruction.debugRecords()) {
        records.write(debugRecord, block);
      }
    }
    // Nothing non-semantic may come before a phi.
    if (instruction.opcode() != Opcode.PHI || !out.dialect().isNonSemantic()) {
      locations.write(instruction.debugLocation(), block);
    }
  }
}
