package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugStrings;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The debug information of a module that has a debug instruction set. */
final class SetReader extends DebugReader {
  final Values values;
  final DebugIndex index;
  final ExpressionReader expressions;

  private final ModuleFacts facts;
  private final NodeReader nodes;

  /** The definition that describes each function, by the function's id. */
  private final Map<Integer, Entry> subprograms = new HashMap<>();

  SetReader(
      SpirvModule spirv, IrModule module, Values values, DebugIndex index, ModuleFacts facts) {
    super(spirv, module);
    this.values = values;
    this.index = index;
    this.facts = facts;
    expressions = new ExpressionReader(index, module.metadata());
    nodes = new NodeReader(spirv, module, index, facts, expressions);
    nodes.readAll();
    UnitLists.addFlags(module, facts.dwarfVersion);
    module.namedMetadata(DebugStrings.UNITS);
    findSubprograms();
  }

  private void findSubprograms() {
    Set<Entry> taken = new HashSet<>();
    for (Entry definition : index.entries(ShaderDebugOp.DebugFunction)) {
      DebugInstruction own = definition.instruction;
      describe(own.id(own.position(Codec.FUNCTION)), definition, taken);
    }
    for (Entry link : index.entries(ShaderDebugOp.DebugFunctionDefinition)) {
      describe(link.instruction.id(1), index.get(link.instruction.id(0)), taken);
    }
  }

  private void describe(int function, @Nullable Entry definition, Set<Entry> taken) {
    if (definition != null
        && definition.instruction.is(DebugForm.FUNCTION_DEFINITION)
        && spirv.definingOp(function) == Op.Function
        && taken.add(definition)) {
      subprograms.putIfAbsent(function, definition);
    }
  }

  @Override
  public CodeLocations startFunction(int id, Function function) {
    Entry subprogram = subprograms.get(id);
    if (subprogram != null) {
      function.setMetadata("dbg", UnitLists.nodeOf(subprogram));
    }
    return new ScopedLocations(this, subprogram);
  }

  @Override
  public void finish() {
    nodes.supplyValues(values);
    new UnitLists(spirv, module, values, expressions).fill(index, facts);
  }

  /** The file that a line names. llvm-spirv does not keep it up to date, and means the scope's. */
  @Nullable MdNode fileOfLine(int id) {
    return facts.isFromTranslator ? null : nodes.sources().file(id);
  }

  /** The inlined call that an id is, if it is one. */
  @Nullable Entry inlinedCall(int id) {
    Entry call = index.get(id);
    return call != null && call.instruction.is(DebugForm.INLINED_AT) ? call : null;
  }

  /** The function at the end of a chain of inlined calls, or null if the chain is a cycle. */
  @Nullable Entry outermostCaller(Entry call) {
    if (!call.isTraced) {
      trace(call);
    }
    return call.outermostCaller;
  }

  private void trace(Entry call) {
    List<Entry> chain = new ArrayList<>();
    Entry function = null;
    Entry link = call;
    while (link != null && !link.isTraced) {
      link.isTraced = true;
      chain.add(link);
      function = link.function;
      link = inlinedCall(link.instruction.id(link.instruction.position(MdField.INLINED_AT)));
    }
    function = link != null ? link.outermostCaller : function;
    for (Entry known : chain) {
      known.outermostCaller = function;
    }
  }
}
