package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.BuiltinFormat;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.BuiltinHooks;
import dev.jspirv.common.builtin.CallRewriter;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stage that gives builtins their final form after reading: OpenCL C's spelling if the target
 * environment asks for it, calls for builtin variables, and {@code sret} for struct results.
 */
public final class SpirvToOpenCl {
  private final IrModule module;
  private final boolean openCl;
  private final CallRewriter rewriter;
  private final Respeller respeller;
  private final VariableReads variables;
  private final StructResults structResults;

  private SpirvToOpenCl(Translation translation, List<? extends BuiltinHooks> extensions) {
    TranslationOptions options = translation.options();
    module = translation.module();
    openCl = options.targetEnvironment() != TargetEnvironment.SPIRV_FRIENDLY;
    rewriter = new CallRewriter(translation, extensions);
    respeller = new Respeller(rewriter, openCl);
    boolean asCalls = openCl || options.builtinFormat() == BuiltinFormat.FUNCTION;
    variables = new VariableReads(asCalls ? module.variables() : List.of(), rewriter, respeller);
    structResults = new StructResults(rewriter);
  }

  public static void run(Translation translation, List<? extends BuiltinHooks> extensions) {
    new SpirvToOpenCl(translation, extensions).run();
  }

  private void run() {
    List<Function> functions = List.copyOf(module.functions());
    for (Function function : functions) {
      respeller.expect(function);
    }
    for (Function function : functions) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction instruction = block.first(); instruction != null; ) {
          instruction = visit(instruction);
        }
      }
      rewriter.finish(function);
    }
    rewriter.finish();
  }

  /** Rewrites an instruction, and returns the next one that was there before. */
  private @Nullable Instruction visit(Instruction instruction) {
    Instruction next = instruction.next();
    switch (instruction.opcode()) {
      case CALL -> {
        Call call = (Call) instruction;
        boolean returnsStruct = call.type() instanceof StructType && respeller.isBuiltin(call);
        rewriter.toOpenCl(call);
        return returnsStruct && call.current() instanceof Call last
            ? structResults.lower(last)
            : next;
      }
      case LOAD, GET_ELEMENT_PTR, BITCAST, ADDR_SPACE_CAST -> variables.visit(instruction);
      case TRUNC, SEXT -> convert(instruction, Op.SConvert);
      case ZEXT -> convert(instruction, Op.UConvert);
      case FP_TRUNC, FP_EXT -> convert(instruction, Op.FConvert);
      case FP_TO_SI -> convert(instruction, Op.ConvertFToS);
      case FP_TO_UI -> convert(instruction, Op.ConvertFToU);
      case SI_TO_FP -> convert(instruction, Op.ConvertSToF);
      case UI_TO_FP -> convert(instruction, Op.ConvertUToF);
      default -> {}
    }
    return next;
  }

  /** OpenCL C has no casts between vectors, so they become {@code convert_*} calls. */
  private void convert(Instruction cast, Op op) {
    Type type = cast.type();
    if (openCl && type.isVector() && Conversions.converts(cast.operand(0).type(), type)) {
      rewriter.builder().moveBefore(cast);
      Instruction call = respeller.call(op, type, cast.operand(0));
      call.setAttachments(cast.attachments());
      cast.supersedeWith(call);
    }
  }
}
