package dev.jspirv.writer.emit;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.ImageOperands;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.generated.OperandKinds;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.writer.infer.BuiltinPointers;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@code __spirv_*} call as the instruction that it names. The grammar says which
 * arguments are ids and which are literals, so no instruction needs code of its own.
 */
final class BuiltinEmitter {
  private final Emission out;

  // The call whose arguments are being added, and the next of them.
  private @Nullable SpirvBuiltin builtin;
  private int next;

  BuiltinEmitter(Emission out) {
    this.out = out;
  }

  void emit(SpirvBuiltin denoted, Call call) {
    if (denoted.denotes() == Op.SpecConstant) {
      specializationConstant(call);
      return;
    } else if (denoted.denotes() instanceof BuiltIn) {
      throw out.untranslatable("A builtin variable is read with the wrong signature.");
    } else if (denoted.denotes() instanceof Op op && isStructural(op)) {
      throw out.untranslatable("Op" + op + " shapes the module, so no call can stand for it.");
    } else if (denoted.denotes() == OpenClStd.printf && !call.type().isInteger(32)) {
      throw out.untranslatable("The result of printf must be i32.");
    }
    if (denoted.denotes() == OpenClStd.prefetch && prefetchBytes(denoted, call)) {
      return;
    }
    Enumerant row = successorOf(denoted.denotes());
    int id = emit(row, call, denoted);
    if ((row == Op.GroupNonUniformBroadcast || row == Op.GroupNonUniformQuadBroadcast)
        && !(call.argument(call.argumentCount() - 1) instanceof Constant)) {
      out.gate.requireVersion(Version.V1_5, "a broadcast from a lane that is not constant");
    }
    if (denoted.isSaturated()) {
      out.spirv.decorate(id, Decoration.SaturatedConversion);
    }
    if (denoted.roundingMode() != SpirvBuiltin.NO_ROUNDING && id != 0) {
      out.spirv.decorate(id, Decoration.FPRoundingMode, denoted.roundingMode());
    }
    if (denoted.denotes() instanceof OpenClStd && call.type().scalar().isFloatingPoint()) {
      out.decorations.fastMath(call, call.flags() | excludedClasses(call), id, Version.V1_6);
    }
  }

  /** A deprecated instruction gives way to the one that means the same. */
  private static Enumerant successorOf(Enumerant row) {
    if (row == Op.AtomicCompareExchangeWeak) {
      return Op.AtomicCompareExchange;
    }
    return row == Op.LessOrGreater ? Op.FOrdNotEqual : row;
  }

  /**
   * Writes an {@link Op} or an {@link OpenClStd} instruction, and returns its id.
   *
   * @param denoted what the callee's name says of its pointers, if it says anything
   */
  int emit(Enumerant row, Call call, @Nullable SpirvBuiltin denoted) {
    Facts facts = row.facts();
    Type stored = call.type().isVoid() ? BuiltinPointers.storedResult(call) : null;
    Type type = stored != null ? out.pointees.withBytePointers(stored) : resultType(row, call);
    InstructionBuilder instruction =
        row instanceof OpenClStd extended
            ? out.openClStd(extended, type)
            : out.spirv.begin((Op) row, facts.hasResultType() ? out.type(type) : 0);
    builtin = denoted;
    next = stored != null ? 1 : 0;
    addOperands(instruction, row, row, call);
    // SYCL passes the storage class to this cast too, as it does to the explicit one.
    if (next < call.argumentCount() - (row == Op.GenericCastToPtr ? 1 : 0)) {
      throw out.untranslatable("There are too many arguments for " + row.name() + ".");
    } else if (row instanceof Op && !facts.hasResultType() && !type.isVoid()) {
      throw out.untranslatable("Op" + row.name() + " has no result.");
    }
    if (stored == null && !facts.isConstant()) {
      return out.define(instruction, type, call);
    }
    int id =
        facts.isConstant()
            ? declareConstant(instruction, call, stored == null)
            : out.emit(instruction);
    if (stored != null) {
      int place = out.addresses.pointerTo(type, call.argument(0));
      out.emit(out.spirv.begin(Op.Store).add(place).add(id));
    }
    return id;
  }

  /** An untyped pointer is prefetched by bytes. Returns false if the pointer has a type. */
  private boolean prefetchBytes(SpirvBuiltin denoted, Call call) {
    if (call.argumentCount() != 2
        || !call.argument(1).type().isInteger()
        || !(BuiltinPointers.required(call, denoted, 0) instanceof TypedPointerType pointer)
        || pointer.pointee().bits() == 0
        || !out.types.isUntyped(pointer.pointee())) {
      return false;
    }
    Value count = call.argument(1);
    long size = out.translation.module().dataLayout().allocSize(pointer.pointee());
    int address = out.value(call.argument(0), pointer);
    int bytes = out.value(count);
    if (size != 1) {
      int factor = out.value(out.irConstants.integer(count.type(), size));
      bytes = out.emit(out.op(Op.IMul, count).add(bytes).add(factor));
    }
    out.emit(out.spirv.begin(Op.UntypedPrefetchKHR).add(address).add(bytes));
    return true;
  }

  private static boolean isStructural(Op op) {
    return switch (op) {
      case Source, SourceContinued, SourceExtension, Name, MemberName, String, Line, NoLine -> true;
      case Extension, ExtInstImport, MemoryModel, EntryPoint, Capability, ModuleProcessed -> true;
      case ExecutionMode, ExecutionModeId, Decorate, DecorateId, DecorateString -> true;
      case MemberDecorate, MemberDecorateString, DecorationGroup, GroupDecorate -> true;
      case GroupMemberDecorate, TypeForwardPointer, Variable, UntypedVariableKHR -> true;
      case Function, FunctionParameter, FunctionEnd, Label, Phi, LoopMerge, SelectionMerge -> true;
      case Branch, BranchConditional, Switch, Return, ReturnValue, Unreachable -> true;
      case Kill, TerminateInvocation -> true;
      default -> op.facts().isType() || op.name().endsWith("ContinuedINTEL");
    };
  }

  private Type resultType(Enumerant row, Call call) {
    int twin = BuiltinPointers.resultTwin(row);
    return twin >= 0
            && twin < call.argumentCount()
            && !(call.argument(twin) instanceof ConstantFill)
        ? out.pointees.like(call.type(), call.argument(twin))
        : out.typeOf(call);
  }

  private int declareConstant(InstructionBuilder constant, Call call, boolean isResult) {
    int id = constant.result(isResult ? out.idOf(call) : 0).declare();
    for (int i = isResult ? 0 : 1; i < call.argumentCount(); i++) {
      if (!(call.argument(i) instanceof Constant) && !isConstant(out.idOf(call.argument(i)))) {
        throw out.untranslatable("The operands of a constant must be constants.");
      }
    }
    return isResult ? out.bind(call, id) : id;
  }

  private boolean isConstant(int id) {
    int definition = out.spirv.definition(id);
    return definition != 0 && out.spirv.op(definition).facts().isConstant();
  }

  /** Adds the operands of an instruction, or the parameters of one of its enumerated operands. */
  private void addOperands(
      InstructionBuilder target, Enumerant instruction, Enumerant row, Call call) {
    Facts facts = row.facts();
    int first = facts.hasResultType() ? 2 : facts.hasResult() ? 1 : 0;
    for (int i = first; i < facts.operandCount(); i++) {
      Operand operand = facts.operand(i);
      if (next == call.argumentCount()) {
        if (operand.quantifier() == Operand.Quantifier.ONE) {
          throw out.untranslatable("There are too few arguments for " + row.name() + ".");
        } else if (impliedBits(operand, 0) != 0) {
          target.add(impliedBits(operand, 0));
        }
        return;
      }
      do {
        addOperand(target, instruction, operand, call);
      } while (operand.quantifier() == Operand.Quantifier.MANY && next < call.argumentCount());
    }
  }

  private void addOperand(
      InstructionBuilder target, Enumerant instruction, Operand operand, Call call) {
    int position = next++;
    Value argument = call.argument(position);
    switch (operand.form()) {
      case ID -> target.add(id(instruction, call, position));
      case STRING -> {
        String text = Annotations.text(argument);
        if (text == null) {
          throw notConstant(instruction, position);
        }
        target.add(text);
      }
      default -> {
        int word = literal(argument, instruction, position);
        target.add(word | impliedBits(operand, word));
        if (operand.form() == Operand.Form.MASK) {
          for (int bits = word; bits != 0; bits &= bits - 1) {
            addParameters(target, instruction, operand, Integer.lowestOneBit(bits), call);
          }
        } else if (operand.form() == Operand.Form.VALUE) {
          addParameters(target, instruction, operand, word, call);
        }
      }
    }
  }

  /** The sign of a texel is in the callee's name, unless the image operands state it. */
  private int impliedBits(Operand operand, int stated) {
    int extension = builtin == null ? 0 : builtin.texelExtension();
    return extension != 0
            && operand.form() == Operand.Form.MASK
            && (stated & (ImageOperands.SignExtend | ImageOperands.ZeroExtend)) == 0
            && out.gate.allows(Version.V1_4)
        ? extension
        : 0;
  }

  private void addParameters(
      InstructionBuilder target, Enumerant instruction, Operand operand, int value, Call call) {
    Enumerant row = OperandKinds.table(operand.kind()).byValue(value);
    if (row != null) {
      addOperands(target, instruction, row, call);
    }
  }

  private int id(Enumerant instruction, Call call, int position) {
    Value argument = call.argument(position);
    if (argument instanceof Function function) {
      return out.function(function);
    } else if (!argument.type().isPointer() || out.typeOf(argument) instanceof TargetType) {
      return out.value(argument);
    } else if (instruction == OpenClStd.printf && isPrintedAsItIs(call, position)) {
      return out.value(argument);
    }
    if (position == BuiltinPointers.resultTwin(instruction)) {
      Value model = argument instanceof ConstantFill ? call : argument;
      return out.value(argument, out.pointees.like(argument.type(), model));
    }
    int twin = BuiltinPointers.twin(instruction, position);
    Type type =
        builtin == null
            ? null
            : BuiltinPointers.required(call, builtin, twin >= 0 ? twin : position);
    if (twin >= 0) {
      type =
          type instanceof TypedPointerType cast
              ? out.pointees.pointing(argument.type(), cast.pointee())
              : out.pointees.like(argument.type(), call.argument(twin));
    }
    type = type != null ? type : out.typeOf(argument);
    // The difference of untyped pointers is in bytes, and a name with a pointee asks for elements.
    boolean countsElements =
        instruction == Op.PtrDiff
            && builtin != null
            && builtin.parameterType(0) instanceof TypedPointerType;
    return countsElements || needsTypedPointers(instruction)
        ? out.addresses.typed(argument, type)
        : out.value(argument, type);
  }

  /** As in llvm-spirv, only a mangled {@code printf} has all its pointers cast to bytes. */
  private boolean isPrintedAsItIs(Call call, int position) {
    boolean isString =
        out.pointees.pointeeOf(call.argument(position)) instanceof ArrayType array
            && array.element().isInteger(Byte.SIZE);
    return (position > 0 || isString) && !((Function) call.callee()).symbol().startsWith("_Z");
  }

  /** These take the size or kind of an element from a pointer's type. */
  private static boolean needsTypedPointers(Enumerant instruction) {
    return instruction == OpenClStd.prefetch
        || (instruction instanceof OpenClStd extended
            && extended.value() >= OpenClStd.vloadn.value()
            && extended.value() <= OpenClStd.vstorea_halfn_r.value())
        || instruction == Op.GroupAsyncCopy
        || instruction == Op.SubgroupBlockReadINTEL
        || instruction == Op.SubgroupBlockWriteINTEL
        || instruction == Op.AtomicFlagTestAndSet
        || instruction == Op.AtomicFlagClear
        || instruction == Op.ReservedReadPipe
        || instruction == Op.ReservedWritePipe
        || instruction == Op.CopyMemory;
  }

  private int literal(Value argument, Enumerant instruction, int position) {
    if (argument instanceof ConstantInt integer) {
      return integer.intValue();
    } else if (argument instanceof ConstantFloat number && number.type().bits() == Float.SIZE) {
      return (int) number.bits();
    }
    throw notConstant(instruction, position);
  }

  private IrException notConstant(Enumerant instruction, int position) {
    return out.untranslatable(
        "Argument " + (position + 1) + " of " + instruction.name() + " must be a constant.");
  }

  /** The arguments are the constant's ID and its default, which is a byte for a boolean. */
  private void specializationConstant(Call call) {
    Value fallback = call.argumentCount() == 2 ? call.argument(1) : call;
    boolean isBoolean = call.type().isInteger(1);
    if (!(fallback instanceof ConstantInt || fallback instanceof ConstantFloat)
        || !(isBoolean || fallback.type().equals(call.type()))) {
      throw out.untranslatable("A specialization constant needs an ID and a default of its type.");
    }
    InstructionBuilder constant =
        isBoolean
            ? out.constants.bool(!((Constant) fallback).isZero(), true)
            : out.constants.scalar((Constant) fallback, true);
    int id = out.bind(call, constant.result(out.idOf(call)).declare());
    out.spirv.decorate(id, Decoration.SpecId, literal(call.argument(0), Op.SpecConstant, 0));
  }

  /** The fast-math flags that follow from {@code nofpclass} on the result and on every argument. */
  private static int excludedClasses(Call call) {
    final int nans = 0b11;
    final int infinities = 0b10_0000_0100;
    AttributeList declared = ((Function) call.callee()).attributes();
    long excluded = declared.result().integer(AttributeKind.NO_FP_CLASS, 0);
    for (int i = 0; i < call.argumentCount() && excluded != 0; i++) {
      if (call.argument(i).type().scalar().isFloatingPoint()) {
        excluded &= declared.parameter(i).integer(AttributeKind.NO_FP_CLASS, 0);
      }
    }
    return ((excluded & nans) == nans ? Flags.NO_NANS : 0)
        | ((excluded & infinities) == infinities ? Flags.NO_INFS : 0);
  }
}
