package dev.jspirv.common.extension.intel;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.BitSet;

/** Copies a module without what its conditions rule out, and without the extension itself. */
final class VariantPruner {
  private final int[] words;
  private final SpirvModule module;
  private final VariantConditions conditions;
  private final IntList out;

  /** The ids that go. */
  private final BitSet removed = new BitSet();

  /** The constants that a condition depends on, which cannot be specialized again. */
  private final BitSet settled = new BitSet();

  private final BitSet entryPoints = new BitSet();

  VariantPruner(int[] words, SpirvModule module, VariantConditions conditions) {
    this.words = words;
    this.module = module;
    this.conditions = conditions;
    out = new IntList(words.length);
  }

  int[] prune() {
    survey();
    out.add(words, 0, SpirvBinary.HEADER_WORDS);
    Op continuation = null;
    boolean isKept = true;
    int skipTo = 0;
    for (int at = SpirvBinary.HEADER_WORDS; at < words.length; at = SpirvBinary.end(words, at)) {
      Op op = SpirvBinary.op(words, at);
      if (op != continuation) {
        SpirvInstruction instruction = module.at(at);
        continuation = SpirvBinary.continuation(op);
        isKept = at >= skipTo && !removed.get(instruction.result()) && !rewrite(instruction);
        if (op == Op.Function && !isKept) {
          skipTo = afterFunction(at);
        }
      }
      if (isKept) {
        out.add(words, at, SpirvBinary.end(words, at) - at);
      }
    }
    return out.toArray();
  }

  private int afterFunction(int start) {
    int at = start;
    while (SpirvBinary.op(words, at) != Op.FunctionEnd) {
      at = SpirvBinary.end(words, at);
    }
    return at + 1;
  }

  private void survey() {
    for (SpirvFunction function : module.functions()) {
      boolean isKept = note(function.header(), true);
      for (SpirvInstruction instruction :
          Iterables.concat(function.parameters(), function.body())) {
        note(instruction, isKept);
      }
    }
    for (SpirvInstruction global : module.globals()) {
      note(global, true);
    }
    // A constant follows its operands, so going backwards reaches them all.
    for (SpirvInstruction global : Lists.reverse(module.globals())) {
      if (global.op() == Op.SpecConstantOp && settled.get(global.result())) {
        for (int operand : global.embedded().operandsFrom(0)) {
          settled.set(operand);
        }
      }
    }
  }

  /** Returns whether the instruction stays. */
  private boolean note(SpirvInstruction instruction, boolean isParentKept) {
    int id = instruction.result();
    Annotation condition =
        id == 0 ? null : module.annotations().find(id, Decoration.ConditionalINTEL);
    boolean isKept =
        (condition == null || settle(instruction, condition.operand(0))) && isParentKept;
    if (!isKept && id != 0) {
      removed.set(id);
    }
    switch (instruction.op()) {
      case EntryPoint -> entryPoints.set(module.operandDefinition(instruction, 1).result());
      case ConditionalEntryPointINTEL -> {
        if (settle(instruction, instruction.operand(0))) {
          entryPoints.set(module.operandDefinition(instruction, 2).result());
        }
      }
      case ConditionalCapabilityINTEL, ConditionalExtensionINTEL ->
          settle(instruction, instruction.operand(0));
      case ConditionalCopyObjectINTEL -> {
        for (int i = 0; i < instruction.operandCount(); i += 2) {
          settle(instruction, instruction.operand(i));
        }
      }
      default -> {
        if (VariantConditions.isQuery(instruction.op())) {
          settle(instruction, id);
        }
      }
    }
    return isKept;
  }

  @CanIgnoreReturnValue
  private boolean settle(SpirvInstruction user, int condition) {
    boolean holds = conditions.holds(user, condition);
    settled.set(condition);
    return holds;
  }

  /** Writes what takes an instruction's place, if anything, or returns false to keep it. */
  private boolean rewrite(SpirvInstruction instruction) {
    if (settled.get(instruction.result())) {
      writeConstant(instruction);
      return true;
    }
    switch (instruction.op()) {
      case ConditionalCapabilityINTEL -> writeIfHeld(Op.Capability, instruction);
      case ConditionalExtensionINTEL -> writeIfHeld(Op.Extension, instruction);
      case ConditionalEntryPointINTEL -> writeIfHeld(Op.EntryPoint, instruction);
      case ConditionalCopyObjectINTEL -> {
        IntList chosen = conditions.chosenBy(instruction);
        if (chosen.size() != 1) {
          throw instruction.error(
              "needs exactly one true condition, and has " + chosen.size() + " on this device");
        }
        write(Op.CopyObject, instruction.resultType(), instruction.result(), chosen.get(0));
      }
      case GroupDecorate -> {
        IntList targets = new IntList();
        for (int id : instruction.operandsFrom(0)) {
          if (!isIn(removed, id)) {
            targets.add(id);
          }
        }
        if (!isIn(removed, instruction.operand(0))) {
          write(Op.GroupDecorate, targets.toArray());
        }
      }
      default -> {
        return isObsolete(instruction);
      }
    }
    return true;
  }

  private boolean isObsolete(SpirvInstruction instruction) {
    return switch (instruction.op()) {
      case Capability ->
          instruction.operand(0) == Capability.SpecConditionalINTEL.value()
              || instruction.operand(0) == Capability.FunctionVariantsINTEL.value();
      case Extension -> instruction.string(0).equals(FunctionVariants.NAME);
      case ExecutionMode, ExecutionModeId -> !isIn(entryPoints, instruction.operand(0));
      case Name,
          MemberName,
          MemberDecorate,
          MemberDecorateString,
          DecorateString,
          TypeForwardPointer ->
          isIn(removed, instruction.operand(0));
      case Decorate, DecorateId ->
          isIn(removed, instruction.operand(0))
              || instruction.operand(1) == Decoration.ConditionalINTEL.value()
              || (instruction.operand(1) == Decoration.SpecId.value()
                  && isIn(settled, instruction.operand(0)));
      default -> false;
    };
  }

  /** An operand has not been checked, so it may be negative. */
  private static boolean isIn(BitSet ids, int operand) {
    return operand > 0 && ids.get(operand);
  }

  private void writeConstant(SpirvInstruction constant) {
    int type = constant.resultType();
    int id = constant.result();
    long bits = conditions.bits(id);
    if (module.definition(type).op() == Op.TypeBool) {
      write(bits != 0 ? Op.ConstantTrue : Op.ConstantFalse, type, id);
    } else if (constant.operandCount() == 1) {
      write(Op.Constant, type, id, (int) bits);
    } else {
      write(Op.Constant, type, id, (int) bits, (int) (bits >>> Integer.SIZE));
    }
  }

  private void writeIfHeld(Op plain, SpirvInstruction conditional) {
    if (conditions.holds(conditional, conditional.operand(0))) {
      write(plain, conditional.operandsFrom(1));
    }
  }

  private void write(Op op, int... operands) {
    out.add(SpirvBinary.firstWord(op, 1 + operands.length));
    out.add(operands, 0, operands.length);
  }
}
