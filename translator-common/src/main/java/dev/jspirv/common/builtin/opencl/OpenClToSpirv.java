package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.Translation;
import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinHooks;
import dev.jspirv.common.builtin.CallRewriter;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.spirv.generated.SourceLanguage;
import java.util.ArrayList;
import java.util.List;

/** The stage that turns calls of OpenCL C builtins into SPIR-V friendly calls. */
public final class OpenClToSpirv {
  private OpenClToSpirv() {}

  /**
   * Rewrites a module. In one from another language a name such as {@code _Z3maxii} may be the
   * user's own, so there only {@code printf} counts as a builtin.
   */
  public static void run(Translation translation, List<? extends BuiltinHooks> extensions) {
    IrModule module = translation.module();
    boolean openCl = isOpenCl(module);
    CallRewriter rewriter = new CallRewriter(translation, extensions);
    List<Function> definitions = new ArrayList<>();
    boolean expected = false;
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        definitions.add(function);
      } else if (!function.isIntrinsic()) {
        expected |= expect(rewriter, function, openCl);
      }
    }
    if (expected) {
      for (Function function : definitions) {
        rewriteCalls(function, rewriter);
        rewriter.finish(function);
      }
      rewriter.finish();
    }
    if (openCl) {
      Blocks.dropFunctionPointers(module, definitions);
    }
  }

  private static boolean isOpenCl(IrModule module) {
    for (MdNode source : module.namedNodes("spirv.Source")) {
      if (source.operandCount() > 0
          && source.operand(0) instanceof ValueMetadata language
          && language.value() instanceof ConstantInt number
          && (number.intValue() == SourceLanguage.OpenCL_C.value()
              || number.intValue() == SourceLanguage.CPP_for_OpenCL.value())) {
        return true;
      }
    }
    return module.hasNamedMetadata("opencl.ocl.version");
  }

  private static boolean expect(CallRewriter rewriter, Function function, boolean openCl) {
    StructType wrapper = WrappedNumbers.wrapperOf(function);
    boolean adapted = wrapper != null || ByteBooleans.mayUse(function);
    SpirvBuiltin builtin = adapted ? SpirvBuiltin.of(function) : null;
    if (builtin != null) {
      List<Builtin> adapters =
          wrapper != null ? WrappedNumbers.of(builtin, wrapper) : ByteBooleans.of(builtin);
      return rewriter.expectOnly(function, builtin, adapters);
    }
    String name = SpirvBuiltin.nameOf(function);
    boolean eligible = openCl ? !name.startsWith("__spirv_") : name.equals(Printf.NAME);
    return eligible && rewriter.expectOpenCl(function, name, Families.named(name));
  }

  private static void rewriteCalls(Function function, CallRewriter rewriter) {
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; ) {
        Instruction next = instruction.next();
        if (instruction instanceof Call call) {
          rewriter.toSpirv(call);
        }
        instruction = next;
      }
    }
  }
}
