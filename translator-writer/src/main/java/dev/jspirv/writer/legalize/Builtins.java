package dev.jspirv.writer.legalize;

import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Calls the SPIR-V instructions that LLVM IR has no spelling for but a {@code __spirv_} call. */
final class Builtins {
  private static final String PREFIX = "__spirv_";

  private Builtins() {}

  /** Whether a global stands for something of SPIR-V's or LLVM's, whose types are not ours. */
  static boolean isBuiltin(Value value) {
    return value instanceof GlobalValue global
        && global.isDeclaration()
        && (global.symbol().startsWith("llvm.") || global.symbol().contains(PREFIX));
  }

  /** What a pointer is, in whichever address space it is seen. */
  static Value withoutCasts(Value pointer) {
    return Operands.is(pointer, Opcode.ADDR_SPACE_CAST) ? Operands.get(pointer, 0) : pointer;
  }

  static Call call(Code code, String instruction, Type result, Value... arguments) {
    List<Type> parameters = new ArrayList<>();
    List<CType> spelled = new ArrayList<>();
    for (Value argument : arguments) {
      parameters.add(argument.type());
      // A pointer is where a struct is returned, which a mangled name leaves out.
      if (!argument.type().isPointer()) {
        spelled.add(TypeBridge.FRIENDLY.toC(argument.type()));
      }
    }
    String name = Mangler.mangle(PREFIX + instruction, spelled);
    return code.call(declare(code, name, code.types().function(result, parameters)), arguments);
  }

  /** Repeats a call of an intrinsic or of a variadic builtin with arguments of other types. */
  static Call callAgain(Code code, Call original, Value[] arguments) {
    Function callee = (Function) original.callee();
    Call call;
    if (callee.isIntrinsic()) {
      call = LaneCalls.call(code, callee.symbol(), original.type(), arguments);
    } else {
      FunctionType signature =
          code.types().function(original.type(), List.of(arguments[0].type()), true);
      call = code.call(declare(code, callee.symbol(), signature), arguments);
    }
    call.setAttributes(original.attributes());
    return call;
  }

  /** A name that is taken by a function of other types gets a suffix, which builtins may have. */
  private static Function declare(Code code, String mangled, FunctionType signature) {
    String name = mangled;
    Function function = code.module().function(name);
    for (int suffix = 1; function != null && !suits(function, signature); suffix++) {
      name = mangled + "." + suffix;
      function = code.module().function(name);
    }
    if (function == null) {
      function = code.module().addFunction(name, signature);
      function.setCallingConvention(CallingConvention.SPIR_FUNC);
      function.setAttributes(
          AttributeList.EMPTY.withFunction(AttributeSet.of(AttributeKind.NO_UNWIND)));
    }
    return function;
  }

  private static boolean suits(Function function, FunctionType signature) {
    return function.isDeclaration() && function.signature().equals(signature);
  }

  /** The upper half of the product of two integers of a standard width. */
  static Value highProduct(Code code, Value left, Value right, boolean signed) {
    return call(code, signed ? "ocl_s_mul_hi" : "ocl_u_mul_hi", left.type(), left, right);
  }
}
