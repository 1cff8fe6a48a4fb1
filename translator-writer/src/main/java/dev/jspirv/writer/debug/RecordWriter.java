package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.analysis.ControlFlowGraph;
import dev.jspirv.ir.analysis.DominatorTree;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the records that say where a variable is: {@code DebugDeclare} and {@code DebugValue}. */
final class RecordWriter {
  private final DebugOutput out;
  private final NodeWriter nodes;
  private final ExpressionWriter expressions;
  private final LocationWriter locations;
  private @Nullable DominatorTree dominators;

  RecordWriter(
      DebugOutput out, NodeWriter nodes, ExpressionWriter expressions, LocationWriter locations) {
    this.out = out;
    this.nodes = nodes;
    this.expressions = expressions;
    this.locations = locations;
  }

  /** The id of the variable that a record locates, or 0 for a label, which no dialect has. */
  int writeVariable(DebugRecord debugRecord) {
    return debugRecord.kind() != DebugRecord.Kind.LABEL
            && debugRecord.operand(1) instanceof MdNode variable
            && variable.is(MdKind.LOCAL_VARIABLE)
        ? nodes.write(variable)
        : 0;
  }

  void write(DebugRecord debugRecord, BasicBlock place, InstructionList block) {
    int variableId = writeVariable(debugRecord);
    if (variableId == 0 || !(debugRecord.operand(2) instanceof MdNode expression)) {
      return;
    }
    boolean declares = debugRecord.kind() == DebugRecord.Kind.DECLARE;
    Value value = onlyValue(debugRecord.operand(0));
    boolean isNowhere = declares && value instanceof Constant address && address.isZero();
    int valueId = isNowhere || !reaches(value, place) ? 0 : out.value(value);
    boolean isGone = valueId == 0 && declares;
    int expressionId = valueId != 0 || isGone ? expressions.of(expression) : 0;
    if (valueId == 0 || expressionId == 0) {
      valueId = declares ? out.none() : out.undefined(isPointer(debugRecord.operand(0)));
      expressionId = expressionId != 0 ? expressionId : expressions.fragmentOf(expression);
    }
    locations.write(debugRecord.location(), block);
    out.begin(declares ? ShaderDebugOp.DebugDeclare : ShaderDebugOp.DebugValue)
        .add(variableId)
        .add(valueId)
        .add(expressionId)
        .emit(block);
  }

  void startFunction() {
    dominators = null;
  }

  /** LLVM lets a record name a value that does not dominate it, and SPIR-V does not. */
  private boolean reaches(@Nullable Value value, BasicBlock place) {
    if (!(value instanceof Instruction definition)
        || definition.block().equals(place)
        || definition.block().previous() == null) {
      return true;
    }
    if (dominators == null) {
      dominators = new DominatorTree(new ControlFlowGraph(place.function()));
    }
    return dominators.dominates(definition.block(), place);
  }

  /** The one value that a location is computed from, or null: the instructions have one operand. */
  private @Nullable Value onlyValue(Metadata location) {
    if (!(location instanceof ArgList list)) {
      return ValueMetadata.unwrap(location);
    }
    List<ValueMetadata> values = list.values();
    if (values.isEmpty() || (values.size() > 1 && out.dialect() != Dialect.SHADER_200)) {
      return null;
    }
    Value first = values.get(0).value();
    for (ValueMetadata other : values) {
      if (!other.value().equals(first)) {
        return null;
      }
    }
    return first;
  }

  private static boolean isPointer(Metadata location) {
    Value value =
        location instanceof ArgList list && !list.values().isEmpty()
            ? list.values().get(0).value()
            : ValueMetadata.unwrap(location);
    return value != null && value.type().isPointer();
  }
}
