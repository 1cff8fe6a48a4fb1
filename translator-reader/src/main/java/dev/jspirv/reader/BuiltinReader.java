package dev.jspirv.reader;

import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mapping.Operations;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FPRoundingMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.Annotations;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads any instruction as the {@code __spirv_} call that its grammar gives. */
final class BuiltinReader {
  private static final int EXT_INST_PREFIX = 2;

  private final ModuleReader in;
  private final SpirvCalls calls;
  private final BitSet called = new BitSet();
  private final List<Call> firstCalls = new ArrayList<>();

  BuiltinReader(ModuleReader in) {
    this.in = in;
    calls = new SpirvCalls(in.module, in.extensions);
  }

  /** Calls {@code op} with the operands of an instruction, which is usually of that opcode. */
  Value call(Op op, SpirvInstruction instruction) {
    boolean isExtended = op == Op.ExtInst;
    Enumerant callee =
        isExtended ? extendedInstruction(instruction) : requireCallable(op, instruction);
    int first = isExtended ? EXT_INST_PREFIX : 0;
    Value[] operands = new Value[instruction.operandCount() - first];
    Type[] described = new Type[operands.length];
    BitSet ids = idOperands(instruction, callee, first);
    for (int i = 0; i < operands.length; i++) {
      int word = instruction.operand(first + i);
      if (ids != null && !ids.get(first + i)) {
        operands[i] = in.module.constants().i32(word);
        described[i] = operands[i].type();
      } else if (in.known(word) == null && in.source.definition(word).op().facts().isType()) {
        // A type is passed as a value of it.
        operands[i] = example(in.types.member(instruction, first + i));
        described[i] = operands[i].type();
      } else {
        operands[i] = in.value(word);
        described[i] = describe(instruction, word, operands[i]);
      }
    }
    if (op == Op.UntypedPrefetchKHR
        && operands.length == 2
        && operands[0].type() instanceof PointerType pointer) {
      // With no hints, this is OpenCL's prefetch of bytes.
      described[0] = in.module.types().typedPointer(in.module.types().i8(), pointer.addressSpace());
      return emit(instruction, OpenClStd.prefetch, operands, described);
    }
    return emit(instruction, callee, operands, described);
  }

  Call callExternal(String symbol, Type result, Value[] arguments) {
    return calls.emitNamed(in.builder(), symbol, result, arguments);
  }

  private Value example(Type type) {
    boolean hasZero = VariableReader.hasZero(type) && in.module.dataLayout().isSized(type);
    return hasZero ? in.module.constants().zero(type) : in.module.constants().poison(type);
  }

  private Type describe(SpirvInstruction user, int id, Value operand) {
    Type type = operand.type();
    if (operand instanceof BasicBlock || type.isVoid()) {
      throw user.error("has an operand that is not a value");
    }
    return type.isPointer() ? in.types.describeValue(id) : type;
  }

  Value emit(SpirvInstruction instruction, Enumerant callee, Value[] operands, Type[] described) {
    int type = instruction.resultType();
    Type result = type == 0 ? in.module.types().voidType() : in.type(type);
    boolean converts = callee instanceof Op op && isConversion(op);
    Annotations annotations = in.source.annotations();
    int id = instruction.result();
    Annotation rounding = converts ? annotations.find(id, Decoration.FPRoundingMode) : null;
    boolean saturated = converts && annotations.has(id, Decoration.SaturatedConversion);
    if (rounding != null && FPRoundingMode.byValue(rounding.operand(0)) == null) {
      throw rounding.instruction().error("has an unknown rounding mode");
    }
    int mode = rounding == null ? SpirvBuiltin.NO_ROUNDING : rounding.operand(0);
    Value value = calls.emit(in.builder(), callee, result, operands, described, saturated, mode);
    noteCall(value);
    return value;
  }

  private void noteCall(Value result) {
    Value made =
        result instanceof Instruction cast && cast.opcode().isCast() ? cast.operand(0) : result;
    if (made instanceof Call call && !called.get(call.callee().index())) {
      called.set(call.callee().index());
      firstCalls.add(call);
    }
  }

  /** Functions that, between them, call every builtin that the module calls. */
  Collection<Function> sampleCallers() {
    Set<Function> callers = new LinkedHashSet<>();
    for (Call call : firstCalls) {
      if (call.function().isErased()) {
        return in.module.functions();
      }
      callers.add(call.function());
    }
    return callers;
  }

  private static boolean isConversion(Op op) {
    Opcode opcode = Operations.opcode(op);
    return opcode != null && opcode.isCast();
  }

  private Enumerant extendedInstruction(SpirvInstruction instruction) {
    if (in.source.importedSet(instruction.operand(0)) != ExtInstSet.OPENCL_STD) {
      String set = in.source.definition(instruction.operand(0), Op.ExtInstImport).string(0);
      throw instruction.error("is from the instruction set '" + set + "', which kernels lack");
    }
    return instruction.enumerant(1, OpenClStd.TABLE);
  }

  /** The instructions that only describe the module have no place in a function. */
  private static Op requireCallable(Op op, SpirvInstruction instruction) {
    Facts facts = op.facts();
    boolean describes =
        switch (op) {
          case Decorate, DecorateId, DecorateString, GroupDecorate, GroupMemberDecorate -> true;
          case MemberDecorate, MemberDecorateString, MemberDecorateIdEXT -> true;
          case ExecutionModeId, ModuleProcessed, TypeForwardPointer -> true;
          default ->
              op.value() <= Op.Capability.value() || (facts.hasResult() && !facts.hasResultType());
        };
    if (describes) {
      throw instruction.error("is not supported inside a function");
    }
    return op;
  }

  /** Which operands are ids, or null if all are. It checks that they are those of the grammar. */
  private @Nullable BitSet idOperands(SpirvInstruction instruction, Enumerant callee, int first) {
    Facts facts = callee.facts();
    int results = (facts.hasResultType() ? 1 : 0) + (facts.hasResult() ? 1 : 0);
    int given = results + instruction.operandCount() - first;
    if (facts.hasOnlyIds() && given == facts.operandCount()) {
      return null;
    }
    BitSet ids = new BitSet();
    OperandWalker walker = new OperandWalker(in.source);
    instruction.walk(walker);
    for (int index = 0; walker.next(); ) {
      Operand.Form form = walker.form();
      if (form == Operand.Form.STRING) {
        throw instruction.error("is not supported");
      } else if (form != Operand.Form.RESULT && form != Operand.Form.RESULT_TYPE) {
        ids.set(index, form == Operand.Form.ID);
        index += walker.width();
      }
    }
    if (!walker.isWellFormed()) {
      throw instruction.error("has too many or too few operands");
    }
    return ids;
  }
}
