package dev.jspirv.reader.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.Type;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scopes, lines and variable locations of a module that has a debug set. */
final class ScopedLocations extends CodeLocations {
  private final SpirvModule spirv;
  private final IrModule module;
  private final Values values;
  private final DebugIndex index;
  private final ExpressionReader expressions;

  /** The definition that describes each function, by the function's id. */
  private final Map<Integer, Entry> subprograms = new HashMap<>();

  private final Set<Value> described = new HashSet<>();
  private final Map<Entry, @Nullable Entry> outermostCallers = new HashMap<>();
  private @Nullable Entry subprogram;

  /** The function whose variables the scope in force can locate. */
  private @Nullable Entry scopeFunction;

  ScopedLocations(
      SpirvModule spirv, IrModule module, Values values, DebugIndex index, ModuleFacts facts) {
    super(module.metadata());
    this.spirv = spirv;
    this.module = module;
    this.values = values;
    this.index = index;
    this.expressions = new ExpressionReader(index, module.metadata());
    References references = new References(index, module.metadata(), expressions);
    new NodeReader(spirv, module, values, index, facts, references).readAll();
    UnitLists.addFlags(module, facts.dwarfVersion);
    new UnitLists(spirv, module, values, expressions).fill(index, requireNonNull(facts.firstUnit));
    findSubprograms();
  }

  private void findSubprograms() {
    Set<Entry> taken = new HashSet<>();
    for (Entry entry : index.entries()) {
      DebugInstruction instruction = entry.instruction;
      boolean isLink = instruction.is(ShaderDebugOp.DebugFunctionDefinition);
      Entry definition = isLink ? index.get(instruction.id(0)) : entry;
      if (definition != null && definition.instruction.is(DebugForm.FUNCTION_DEFINITION)) {
        int position = isLink ? 1 : instruction.position(Codec.FUNCTION);
        if (instruction.has(position, Op.Function) && taken.add(definition)) {
          subprograms.putIfAbsent(instruction.id(position), definition);
          described.add(values.value(instruction.id(position)));
        }
      }
    }
  }

  @Override
  boolean isDescribed(Function function) {
    return described.contains(function);
  }

  @Override
  public void startFunction(int id, Function function) {
    subprogram = subprograms.get(id);
    if (subprogram != null) {
      function.setMetadata("dbg", UnitLists.nodeOf(subprogram));
    }
  }

  @Override
  public void read(SpirvInstruction view, BasicBlock block) {
    DebugInstruction instruction = index.decode(view);
    if (view.op() == Op.Line) {
      setLine(view.operand(1), view.operand(2));
    } else if (instruction == null || instruction.is(ShaderDebugOp.DebugNoLine)) {
      setLine(0, 0);
    } else if (instruction.is(ShaderDebugOp.DebugLine)) {
      setLine(instruction.number(1), instruction.number(3));
    } else if (instruction.is(ShaderDebugOp.DebugScope)) {
      enter(index.get(instruction.id(0)), index.get(instruction.id(1)));
    } else if (instruction.is(ShaderDebugOp.DebugNoScope)) {
      setScope(null, null);
    } else if (instruction.is(ShaderDebugOp.DebugDeclare)) {
      addRecord(DebugRecord.Kind.DECLARE, instruction, block);
    } else if (instruction.is(ShaderDebugOp.DebugValue)) {
      addRecord(DebugRecord.Kind.VALUE, instruction, block);
    }
  }

  /** A scope counts only if it is in this function, or was inlined into it. */
  private void enter(@Nullable Entry scope, @Nullable Entry inlinedAt) {
    setScope(null, null);
    if (scope == null || !DebugIndex.isLocalScope(scope)) {
      return;
    }
    Entry caller =
        inlinedAt != null && inlinedAt.instruction.is(DebugForm.INLINED_AT) ? inlinedAt : null;
    if (isHere(caller == null ? scope.function : outermostCaller(caller))) {
      setScope(UnitLists.nodeOf(scope), caller == null ? null : UnitLists.nodeOf(caller));
      scopeFunction = scope.function;
    }
  }

  private boolean isHere(@Nullable Entry function) {
    return function != null && (subprogram == null || subprogram.equals(function));
  }

  /** The function at the end of a chain of inlined calls, or null if the chain is a cycle. */
  private @Nullable Entry outermostCaller(Entry call) {
    List<Entry> chain = new ArrayList<>();
    Entry function = null;
    for (Entry link = call; link != null; link = enclosingCall(link)) {
      if (outermostCallers.containsKey(link)) {
        function = outermostCallers.get(link);
        break;
      }
      outermostCallers.put(link, null);
      chain.add(link);
      function = link.function;
    }
    for (Entry link : chain) {
      outermostCallers.put(link, function);
    }
    return function;
  }

  private @Nullable Entry enclosingCall(Entry call) {
    Entry outer = index.get(call.instruction.id(call.instruction.position(MdField.INLINED_AT)));
    return outer != null && outer.instruction.is(DebugForm.INLINED_AT) ? outer : null;
  }

  private void addRecord(DebugRecord.Kind kind, DebugInstruction instruction, BasicBlock block) {
    Entry variable = index.get(instruction.id(0));
    if (variable == null || !variable.instruction.is(DebugForm.LOCAL)) {
      return;
    }
    MdNode node = UnitLists.nodeOf(variable);
    MdNode location = current();
    if (location == null || !Objects.equals(scopeFunction, variable.function)) {
      if (!isHere(variable.function)) {
        return;
      }
      location = locationIn(requireNonNull(node.node(MdField.SCOPE)), null);
    }
    // Indexes would make the value that of one member, which LLVM has no way to say.
    MdNode expression = instruction.count() > 3 ? null : expressions.expression(instruction.id(2));
    Metadata where = where(kind, instruction.id(1), expression);
    MdNode how = expression != null ? expression : module.metadata().expression();
    block.append(new DebugRecord(kind, List.of(where, node, how), location));
  }

  private Metadata where(DebugRecord.Kind kind, int id, @Nullable MdNode expression) {
    Type pointer = module.types().pointer(0);
    long count = expression == null ? 0 : ExpressionReader.argumentCount(expression);
    if (expression == null || count > expression.integerCount()) {
      return module.asMetadata(module.constants().poison(pointer));
    }
    boolean isValue =
        index.exactly(id) == null && spirv.isDefined(id) && spirv.definition(id).resultType() != 0;
    Value value = isValue ? values.value(id) : module.constants().zero(pointer);
    boolean fits = kind == DebugRecord.Kind.VALUE ? isValue : value.type().isPointer();
    ValueMetadata wrapped =
        module.asMetadata(
            fits && !value.type().isVoid() ? value : module.constants().poison(pointer));
    return count == 0 ? wrapped : new ArgList(module, Collections.nCopies((int) count, wrapped));
  }
}
