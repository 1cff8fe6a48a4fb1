package dev.jspirv.reader.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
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
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The scopes, lines and variable locations in one function, as a debug set gives them. */
final class ScopedLocations extends CodeLocations {
  private final SetReader in;
  private final IrModule module;
  private final DebugIndex index;
  private final @Nullable Entry subprogram;

  /** The function whose variables the scope in force can locate. */
  private @Nullable Entry scopeFunction;

  ScopedLocations(SetReader in, @Nullable Entry subprogram) {
    super(in.module.metadata());
    this.in = in;
    this.module = in.module;
    this.index = in.index;
    this.subprogram = subprogram;
  }

  @Override
  public void read(SpirvInstruction view, BasicBlock block) {
    DebugInstruction instruction = index.decode(view);
    if (view.op() == Op.Line) {
      setLine(view.operand(1), view.operand(2));
      setFile(in.fileOfLine(view.operand(0)));
    } else if (instruction == null || instruction.is(ShaderDebugOp.DebugNoLine)) {
      setLine(0, 0);
    } else if (instruction.is(ShaderDebugOp.DebugLine)) {
      setLine(instruction.number(1), instruction.number(3));
      setFile(in.fileOfLine(instruction.id(0)));
    } else if (instruction.is(ShaderDebugOp.DebugScope)) {
      enter(index.get(instruction.id(0)), in.inlinedCall(instruction.id(1)));
    } else if (instruction.is(ShaderDebugOp.DebugNoScope)) {
      setScope(null, null);
    } else if (instruction.is(ShaderDebugOp.DebugDeclare)) {
      addRecord(DebugRecord.Kind.DECLARE, instruction, block);
    } else if (instruction.is(ShaderDebugOp.DebugValue)) {
      addRecord(DebugRecord.Kind.VALUE, instruction, block);
    }
  }

  @Override
  public void endBody(Function function) {
    BodyRepairs.apply(function);
  }

  /** A scope counts only if it is in this function, or was inlined into it. */
  private void enter(@Nullable Entry scope, @Nullable Entry caller) {
    setScope(null, null);
    if (scope == null || !DebugIndex.isLocalScope(scope)) {
      return;
    }
    if (isHere(caller == null ? scope.function : in.outermostCaller(caller))) {
      setScope(UnitLists.nodeOf(scope), caller == null ? null : UnitLists.nodeOf(caller));
      scopeFunction = scope.function;
    }
  }

  private boolean isHere(@Nullable Entry function) {
    return function != null && (subprogram == null || subprogram.equals(function));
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
    MdNode expression =
        instruction.count() > 3 ? null : in.expressions.expression(instruction.id(2));
    Metadata where = where(kind, instruction.id(1), expression, block);
    MdNode how = expression != null ? expression : module.metadata().expression();
    block.append(new DebugRecord(kind, location, where, node, how));
  }

  private static boolean isInOtherFunction(@Nullable Value value, BasicBlock block) {
    return value instanceof Argument argument
        ? !argument.function().equals(block.function())
        : value instanceof Instruction made
            && !(made.isInserted() && made.function().equals(block.function()));
  }

  private Metadata where(
      DebugRecord.Kind kind, int id, @Nullable MdNode expression, BasicBlock block) {
    Type pointer = module.types().pointer(0);
    long count = expression == null ? 0 : ExpressionReader.argumentCount(expression);
    if (expression == null || count > expression.integerCount()) {
      return module.asMetadata(module.constants().poison(pointer));
    }
    boolean declares = kind == DebugRecord.Kind.DECLARE;
    Value value = index.exactly(id) == null ? in.values.available(id) : null;
    value = isInOtherFunction(value, block) ? null : value;
    if (value == null && declares) {
      value = module.constants().zero(pointer);
    } else if (value == null || (declares && !value.type().isPointer())) {
      value = module.constants().poison(pointer);
    }
    ValueMetadata wrapped = module.asMetadata(value);
    return count == 0 ? wrapped : new ArgList(module, Collections.nCopies((int) count, wrapped));
  }
}
