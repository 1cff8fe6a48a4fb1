package dev.jspirv.common.extension.fpga;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Mathematics on numbers whose bits are held in integers of any width, with literals that say what
 * the bits mean.
 *
 * <p>Besides its {@code __spirv_} name, an instruction has the one that reading gives, such as
 * {@code intel_arbitrary_fixed_sqrt.i5.i13}, which ends with the types of the result and of the
 * inputs. An input may be passed {@code byval}, and a result through {@code sret}.
 */
public abstract class ArbitraryPrecision implements Extension {
  private static final List<String> ANY_WIDTH =
      List.of("SPV_INTEL_arbitrary_precision_integers", "SPV_ALTERA_arbitrary_precision_integers");

  private final String extension;
  private final String subject;
  private final Map<Op, String> names = new LinkedHashMap<>();
  private final Map<Function, Op> callees = new HashMap<>();

  /**
   * Describes a family of instructions.
   *
   * @param subject what a refusal calls them
   * @param opPrefix how their names begin in the grammar
   * @param prefix how they begin in LLVM IR
   */
  protected ArbitraryPrecision(String extension, String subject, String opPrefix, String prefix) {
    this.extension = extension;
    this.subject = subject;
    for (Op op : Op.values()) {
      if (op.name().startsWith(opPrefix)) {
        String operation =
            op.facts().textSpelling().substring(opPrefix.length()).replace("INTEL", "");
        operation = operation.replace("FromInt", "_from_int").replace("ToInt", "_to_int");
        names.put(op, prefix + operation.toLowerCase(Locale.ROOT));
      }
    }
  }

  /** The position of the literal that tells whether an integer is signed, or -1. */
  protected abstract int signOperand(Op op);

  /** Runs before legalization, which would change the widths and so the meaning. */
  @Override
  public final void lower(Translation translation) {
    for (Function function : translation.module().functions()) {
      Op op = function.isDeclaration() ? instruction(function, translation.options()) : null;
      if (op != null) {
        callees.put(function, op);
      }
    }
    for (Function function : translation.module().functions()) {
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          if (instruction instanceof Call call && callees.containsKey(call.calledFunction())) {
            requireExtensions(call, translation);
          }
        }
      }
    }
  }

  private @Nullable Op instruction(Function declaration, TranslationOptions options) {
    SpirvBuiltin builtin = SpirvBuiltin.of(declaration);
    String name = SpirvBuiltin.nameOf(declaration);
    for (Map.Entry<Op, String> row : names.entrySet()) {
      if (builtin != null
          ? row.getKey().equals(builtin.denotes())
          : row.getValue().equals(name) && options.allows(extension)) {
        return row.getKey();
      }
    }
    return null;
  }

  private void requireExtensions(Call call, Translation translation) {
    if (!translation.options().allows(extension)) {
      translation
          .problems()
          .errorSolvedBy(
              extension,
              "InvalidInstruction: Can't translate llvm instruction:\n"
                  + (subject + " instructions can't be translated correctly without enabled ")
                  + (extension + " extension!"),
              call);
    }
    boolean hasOddWidth = CoreTypes.isOddInteger(call.type());
    for (int i = 0; i < call.argumentCount(); i++) {
      hasOddWidth |= CoreTypes.isOddInteger(passedType(call, i));
    }
    if (hasOddWidth && Collections.disjoint(ANY_WIDTH, translation.options().extensions())) {
      translation
          .problems()
          .missingExtension(
              ANY_WIDTH.get(0), "\nThe width of each number is part of its format.", call);
    }
  }

  /** The type of an argument, or of what it points to if it is {@code byval} or {@code sret}. */
  private static Type passedType(Call call, int position) {
    AttributeSet attributes = call.attributes().parameter(position);
    if (call.callee() instanceof Function callee) {
      attributes = attributes.with(callee.attributes().parameter(position));
    }
    Attribute pointee =
        attributes.get(
            attributes.has(AttributeKind.SRET) ? AttributeKind.SRET : AttributeKind.BY_VAL);
    return pointee != null ? pointee.type() : call.argument(position).type();
  }

  @Override
  public final boolean translatesCallsOf(Function declaration) {
    return callees.containsKey(declaration);
  }

  @Override
  public final boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (!(instruction instanceof Call call)) {
      return false;
    }
    Op op = callees.get(call.calledFunction());
    if (op == null) {
      return false;
    }
    int first = call.type().isVoid() ? 1 : 0;
    if (call.argumentCount() - first != operandCount(op)) {
      throw refusal(op, "It takes " + operandCount(op) + " operands and has a result", call);
    }
    Type result = first == 0 ? call.type() : passedType(call, 0);
    if (!result.isInteger() || (first == 1 && !call.argument(0).type().isPointer())) {
      throw refusal(op, "The result must be a scalar integer", call);
    }
    InstructionBuilder operation = emitter.spirv().begin(op, emitter.type(result));
    for (int i = first; i < call.argumentCount(); i++) {
      operation.add(isInput(op, i - first) ? input(op, call, i, emitter) : literal(op, call, i));
    }
    if (first == 0) {
      emitter.finish(operation, call);
    } else {
      int id = operation.emit(emitter.block());
      emitter
          .spirv()
          .begin(Op.Store)
          .add(emitter.pointerTo(result, call.argument(0)))
          .add(id)
          .emit(emitter.block());
    }
    return true;
  }

  private static int input(Op op, Call call, int position, Emitter emitter) {
    Type type = passedType(call, position);
    Value argument = call.argument(position);
    if (!type.isInteger()) {
      throw refusal(op, "Argument " + (position + 1) + " must be a scalar integer", call);
    } else if (!argument.type().isPointer()) {
      return emitter.value(argument);
    }
    int pointer = emitter.pointerTo(type, argument);
    return emitter.spirv().begin(Op.Load, emitter.type(type)).add(pointer).emit(emitter.block());
  }

  private static int literal(Op op, Call call, int position) {
    if (call.argument(position) instanceof ConstantInt literal) {
      return literal.intValue();
    }
    throw refusal(op, "Argument " + (position + 1) + " must be a constant", call);
  }

  private static IrException refusal(Op op, String fault, Call call) {
    return new IrException(CheckedInstructions.message(op, fault), call);
  }

  /** The count leaves out the result and its type. */
  private static int operandCount(Op op) {
    return op.facts().operandCount() - 2;
  }

  private static boolean isInput(Op op, int position) {
    return op.facts().operand(position + 2).form() == Operand.Form.ID;
  }

  @Override
  public final List<Op> readOpcodes() {
    return List.copyOf(names.keySet());
  }

  @Override
  public final boolean readInstruction(Importer in, SpirvInstruction instruction) {
    Op op = instruction.op();
    Type result = requireInteger(in.type(instruction.resultType()), instruction);
    StringBuilder symbol = new StringBuilder(names.get(op) + "." + result);
    ConstantTable constants = in.module().constants();
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < operandCount(op); i++) {
      int word = instruction.operand(i);
      if (isInput(op, i)) {
        arguments.add(in.value(word));
        symbol.append('.').append(requireInteger(arguments.get(i).type(), instruction));
      } else {
        arguments.add(i == signOperand(op) ? constants.bool(word != 0) : constants.i32(word));
      }
    }
    in.define(
        instruction,
        result.bits() <= Long.SIZE
            ? call(in, symbol.toString(), result, arguments)
            : callThroughMemory(in, symbol.toString(), result, arguments));
    return true;
  }

  private static Type requireInteger(Type type, SpirvInstruction instruction) {
    if (!type.isInteger()) {
      throw instruction.error("needs a scalar integer, not " + type);
    }
    return type;
  }

  /** These are a back end's own functions, and so lack the calling convention of builtins. */
  private static Call call(Importer in, String symbol, Type result, List<Value> arguments) {
    Call call = in.callExternal(symbol, result, arguments.toArray(new Value[0]));
    call.setCallingConvention(CallingConvention.C);
    ((Function) call.callee()).setCallingConvention(CallingConvention.C);
    return call;
  }

  /** C's ABI returns an integer of more than 64 bits through a pointer. */
  private static Value callThroughMemory(
      Importer in, String symbol, Type result, List<Value> arguments) {
    IrModule module = in.module();
    IrBuilder builder = in.builder();
    BasicBlock entry = builder.block().function().entry();
    IrBuilder atEntry = new IrBuilder(module);
    Instruction first = entry.first();
    if (first == null) {
      atEntry.moveToEnd(entry);
    } else {
      atEntry.moveBefore(first);
    }
    Alloca place = atEntry.alloca(result, module.dataLayout().abiAlignment(result));
    arguments.add(
        0,
        builder.cast(Opcode.ADDR_SPACE_CAST, place, module.types().pointer(AddressSpaces.GENERIC)));
    Call call = call(in, symbol, module.types().voidType(), arguments);
    AttributeSet returned = AttributeSet.of(List.of(Attribute.of(AttributeKind.SRET, result)));
    call.setAttributes(call.attributes().withParameter(0, returned));
    ((Function) call.callee()).setAttributes(call.attributes());
    return builder.load(result, place, place.alignment());
  }
}
