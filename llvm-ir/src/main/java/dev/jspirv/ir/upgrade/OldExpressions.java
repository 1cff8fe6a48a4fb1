package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The constant expressions that LLVM 22 no longer has, such as {@code zext}, {@code select} and
 * {@code icmp}. A reader makes them as it does any other, and {@link Upgrader} turns them into
 * instructions where they are used.
 */
final class OldExpressions {
  private final IrModule module;
  private final IrBuilder builder;

  /** For each constant that was looked at, whether an old expression is in it. */
  private final Map<Constant, Boolean> verdicts = new HashMap<>();

  private OldExpressions(IrModule module) {
    this.module = module;
    this.builder = new IrBuilder(module);
  }

  static void expand(IrModule module) {
    for (CompoundConstant constant : module.constants().compounds()) {
      if (isOld(constant)) {
        new OldExpressions(module).expandAll();
        return;
      }
    }
  }

  private static boolean isOld(Constant constant) {
    return constant instanceof ConstantExpr expression
        && switch (expression.opcode()) {
          case ADD, SUB, XOR, GET_ELEMENT_PTR -> false;
          case TRUNC, PTR_TO_INT, PTR_TO_ADDR, INT_TO_PTR, BITCAST, ADDR_SPACE_CAST -> false;
          case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR -> false;
          default -> true;
        };
  }

  private boolean holdsOld(@Nullable Value value) {
    if (!(value instanceof CompoundConstant constant)) {
      return false;
    }
    Boolean known = verdicts.get(constant);
    if (known != null) {
      return known;
    }
    boolean holds = isOld(constant);
    for (int i = 0; i < constant.operandCount() && !holds; i++) {
      holds = holdsOld(constant.operand(i));
    }
    verdicts.put(constant, holds);
    return holds;
  }

  private void expandAll() {
    for (GlobalVariable variable : module.variables()) {
      refuse(variable, variable.initializer());
    }
    for (GlobalAlias alias : module.aliases()) {
      refuse(alias, alias.target());
    }
    for (Function function : module.functions()) {
      refuse(function, function.prefix());
      refuse(function, function.prologue());
      refuse(function, function.personality());
      for (BasicBlock block : function) {
        Map<BasicBlock, Map<Constant, Value>> onEdges = new HashMap<>();
        for (Instruction instruction : block) {
          expandOperands(instruction, onEdges);
        }
      }
    }
    dropFromMetadata();
  }

  /** Metadata has no place for instructions. By now it holds the only uses that are left. */
  private void dropFromMetadata() {
    List<Constant> lost = new ArrayList<>();
    for (CompoundConstant constant : module.constants().compounds()) {
      if (module.isInMetadata(constant) && holdsOld(constant)) {
        lost.add(constant);
      }
    }
    for (Constant constant : lost) {
      constant.replaceWith(module.constants().poison(constant.type()));
    }
    if (!lost.isEmpty()) {
      module.warn(
          "metadata holds an expression that LLVM 22 no longer has; it becomes poison",
          Value.NO_OFFSET);
    }
  }

  private void refuse(GlobalValue global, @Nullable Constant value) {
    if (holdsOld(value)) {
      throw new IrException(
          "the value of @" + global.symbol() + " is an expression that LLVM 22 no longer has",
          global);
    }
  }

  /** A phi must take the same value on all edges from one block, so those are remembered. */
  private void expandOperands(Instruction user, Map<BasicBlock, Map<Constant, Value>> onEdges) {
    for (int i = 0; i < user.operandCount(); i++) {
      if (!holdsOld(user.operand(i))) {
        continue;
      }
      Map<Constant, Value> expanded = new HashMap<>();
      builder.moveBefore(user);
      if (user instanceof Phi phi && phi.incomingBlock(i / 2).isTerminated()) {
        BasicBlock from = phi.incomingBlock(i / 2);
        builder.moveBefore(from.terminator());
        onEdges.putIfAbsent(from, expanded);
        expanded = onEdges.getOrDefault(from, expanded);
      }
      user.setOperand(i, compute((Constant) user.operand(i), expanded));
    }
  }

  private Value compute(Constant constant, Map<Constant, Value> expanded) {
    Value known = holdsOld(constant) ? expanded.get(constant) : constant;
    if (known != null) {
      return known;
    }
    Value[] operands = new Value[constant.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = compute(constant.operand(i), expanded);
    }
    Value value =
        constant instanceof ConstantExpr expression
            ? evaluate(expression, operands).named("constexpr")
            : assemble(constant, operands);
    expanded.put(constant, value);
    return value;
  }

  private Instruction evaluate(ConstantExpr expression, Value[] operands) {
    if (expression.opcode() != Opcode.ICMP && expression.opcode() != Opcode.FCMP) {
      return builder.evaluate(expression, operands);
    }
    return builder.compare(expression.predicate(), operands[0], operands[1]);
  }

  private Value assemble(Constant aggregate, Value[] members) {
    boolean splat = aggregate.kind() == ValueKind.SPLAT;
    if (!splat && aggregate.kind() != ValueKind.AGGREGATE) {
      throw new IrException("a constant holds an expression that LLVM 22 no longer has");
    }
    Value whole = module.constants().poison(aggregate.type());
    for (int i = 0; i < members.length; i++) {
      whole =
          aggregate.type().isVector()
              ? builder.insertElement(whole, members[i], module.constants().i32(i))
              : builder.insertValue(whole, members[i], i);
    }
    if (!splat) {
      return whole;
    }
    Type type = aggregate.type();
    Constant mask = module.constants().zero(module.types().withScalar(type, module.types().i32()));
    return builder.insert(new Instruction(module, Opcode.SHUFFLE_VECTOR, type, whole, whole, mask));
  }
}
