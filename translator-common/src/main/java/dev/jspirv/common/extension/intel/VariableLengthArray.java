package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Arrays on the stack whose length is not constant: an {@code alloca} with a count, {@code
 * llvm.stacksave} and {@code llvm.stackrestore}.
 *
 * <p>A count that is a constant or a specialization constant needs no extension. Nor do the
 * intrinsics in a function with no other count, since its stack never grows.
 */
@SpirvExtension(
    name = VariableLengthArray.NAME,
    summary = "Arrays on the stack whose length is not constant",
    whenEnabled = true,
    symbols = {SpirvExtension.ARRAY_ALLOCA, "llvm.stacksave", "llvm.stackrestore"})
public final class VariableLengthArray implements Extension {
  static final String NAME = "SPV_INTEL_variable_length_array";

  /** Whether each function's stack grows. */
  private final Map<Function, Boolean> growth = new HashMap<>();

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.ALLOCA || opcode == Opcode.CALL;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (instruction instanceof Alloca alloca) {
      return alloca.isArray() && emitArray(alloca, emitter);
    }
    Intrinsic intrinsic = emitter.intrinsicOf(instruction);
    return (intrinsic == Intrinsic.STACKSAVE || intrinsic == Intrinsic.STACKRESTORE)
        && emitStackAccess(intrinsic, (Call) instruction, emitter);
  }

  private static boolean emitArray(Alloca alloca, Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    TypedPointerType pointer = (TypedPointerType) emitter.typeOf(alloca);
    boolean isUntyped = definedBy(spirv, emitter.type(pointer)) == Op.TypeUntypedPointerKHR;
    int count = emitter.value(alloca.count());
    if (definedBy(spirv, count) == Op.Constant || definedBy(spirv, count) == Op.SpecConstant) {
      return false;
    }
    if (!spirv.gate().allows(NAME)) {
      refuse(
          "InvalidInstruction: Can't translate llvm instruction:\n"
              + quote(alloca)
              + ("\nTranslation of dynamic alloca requires " + NAME + " extension."),
          alloca,
          emitter);
    }
    InstructionBuilder array =
        isUntyped
            ? emitter
                .begin(Op.UntypedVariableLengthArrayINTEL, alloca)
                .add(emitter.type(pointer.pointee()))
            : emitter.begin(Op.VariableLengthArrayINTEL, alloca);
    int id = emitter.finish(array.add(count), alloca);
    if (alloca.alignment() != 0) {
      spirv.decorate(id, Decoration.Alignment, (int) Math.min(alloca.alignment(), 1L << 31));
    }
    return true;
  }

  private static Op definedBy(ModuleBuilder spirv, int id) {
    return spirv.definition(id) == 0 ? Op.Nop : spirv.op(spirv.definition(id));
  }

  private boolean emitStackAccess(Intrinsic intrinsic, Call call, Emitter emitter) {
    TranslationOptions options = emitter.translation().options();
    if (options.allows(NAME)) {
      emitter.emitCall(
          intrinsic == Intrinsic.STACKSAVE ? Op.SaveMemoryINTEL : Op.RestoreMemoryINTEL, call);
      return true;
    } else if (options.allowsUnknownIntrinsic(((Function) call.callee()).symbol())) {
      return false;
    }
    if (!options.legalize() || grows(call.function(), emitter)) {
      refuse(
          "InvalidFunctionCall: Unexpected llvm intrinsic:\nTranslation of "
              + (intrinsic == Intrinsic.STACKSAVE ? "llvm.stacksave" : "llvm.stackrestore")
              + (" intrinsic requires " + NAME)
              + " extension or -spirv-allow-unknown-intrinsics option.\n"
              + quote(call),
          call,
          emitter);
    }
    if (intrinsic == Intrinsic.STACKSAVE) {
      Constant nothing = emitter.translation().module().constants().undef(call.type());
      emitter.alias(call, emitter.value(nothing, emitter.typeOf(call)));
    }
    return true;
  }

  private boolean grows(Function function, Emitter emitter) {
    Boolean known = growth.get(function);
    if (known == null) {
      known = hasDynamicAlloca(function, emitter);
      growth.put(function, known);
    }
    return known;
  }

  private static boolean hasDynamicAlloca(Function function, Emitter emitter) {
    for (BasicBlock block : function) {
      for (Instruction at : block) {
        if (at instanceof Alloca alloca
            && !(alloca.count() instanceof Constant)
            && !(alloca.count() instanceof Call count
                && emitter.builtinOf(count) == Op.SpecConstant)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String quote(Instruction instruction) {
    return IrPrinter.instruction(instruction.function().module(), instruction);
  }

  private static void refuse(String message, Instruction culprit, Emitter emitter) {
    emitter.translation().problems().errorSolvedBy(NAME, message, culprit);
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(
        Op.VariableLengthArrayINTEL,
        Op.UntypedVariableLengthArrayINTEL,
        Op.SaveMemoryINTEL,
        Op.RestoreMemoryINTEL);
  }

  @Override
  public boolean readInstruction(Importer in, SpirvInstruction instruction) {
    IrBuilder builder = in.builder();
    Type stack = in.module().types().pointer(AddressSpaces.PRIVATE);
    switch (instruction.op()) {
      case SaveMemoryINTEL ->
          in.define(instruction, builder.call(Intrinsic.STACKSAVE.declare(in.module(), stack)));
      case RestoreMemoryINTEL ->
          builder.call(
              Intrinsic.STACKRESTORE.declare(in.module(), stack), in.value(instruction.operand(0)));
      default -> in.define(instruction, builder.insert(readArray(in, instruction, stack)));
    }
    return true;
  }

  private static Alloca readArray(Importer in, SpirvInstruction array, Type pointer) {
    boolean isTyped = array.op() == Op.VariableLengthArrayINTEL;
    Type element = isTyped ? in.pointee(array.result()) : in.type(array.operand(0));
    Value count = in.value(array.operand(isTyped ? 0 : 1));
    DataLayout layout = in.module().dataLayout();
    if (element == null || !layout.isSized(element) || !count.type().isInteger()) {
      throw array.error("needs elements of a concrete type, and an integer length");
    }
    Annotation stated = in.source().annotations().find(array.result(), Decoration.Alignment);
    long alignment =
        stated == null
            ? layout.preferredAlignment(element)
            : Integer.toUnsignedLong(stated.operand(0));
    if (Long.bitCount(alignment) != 1) {
      throw array.error("has an alignment that is not a power of two");
    }
    return new Alloca(in.module(), pointer, element, count, alignment);
  }
}
