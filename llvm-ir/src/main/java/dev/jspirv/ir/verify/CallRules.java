package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.intrinsic.Rounding;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks calls against their signatures, and those of intrinsics against LLVM's. */
final class CallRules {
  private static final int[] NO_POSITIONS = {};
  private static final String CONSTRAINED = "llvm.experimental.constrained.";

  private final IrModule module;
  private final AttributeRules attributes;

  /** For each intrinsic that was called, the parameters that take only constants. */
  private final Map<Function, int[]> immediates = new HashMap<>();

  CallRules(IrModule module) {
    this.module = module;
    this.attributes = new AttributeRules(module.dataLayout());
  }

  void check(Call call) {
    require(call.callee().type().isPointer(), "Called function must be a pointer!", call);
    FunctionType signature = call.signature();
    int surplus = call.argumentCount() - signature.parameterCount();
    require(
        surplus == 0 || (surplus > 0 && call.signature().isVariadic()),
        "Incorrect number of arguments passed to called function!",
        call);
    for (int i = 0; i < signature.parameterCount(); i++) {
      require(
          call.argument(i).type().equals(signature.parameter(i)),
          "Call parameter type does not match function signature!",
          call);
      require(
          signature.parameter(i).kind() != TypeKind.METADATA || call.callee() instanceof Function,
          "Function has metadata parameter but isn't an intrinsic",
          call);
    }
    if (call.callee() instanceof Function callee && callee.isIntrinsic()) {
      checkIntrinsic(call, callee);
    } else if (call.callee() instanceof InlineAsm) {
      require(!call.signature().isVariadic(), "inline asm cannot be variadic", call);
    }
    if (!call.attributes().isEmpty()) {
      attributes.check(call.attributes(), call.signature(), call);
    }
  }

  private void checkIntrinsic(Call call, Function callee) {
    require(
        call.signature().equals(callee.signature()),
        "Intrinsic called with incompatible signature",
        call);
    int[] positions = immediates.get(callee);
    if (positions == null) {
      positions = checkDeclaration(callee, call);
      immediates.put(callee, positions);
    }
    for (int position : positions) {
      ValueKind kind = call.argument(position).kind();
      require(
          kind == ValueKind.INTEGER || kind == ValueKind.FLOAT,
          "immarg operand has non-immediate parameter",
          call);
    }
    if (callee.symbol().startsWith(CONSTRAINED)) {
      checkConstraints(call, callee.symbol().startsWith("fcmp", CONSTRAINED.length()));
    }
  }

  /** The last argument is about exceptions; a rounding mode or a predicate may come before it. */
  private static void checkConstraints(Call call, boolean compares) {
    int last = call.argumentCount() - 1;
    require(
        last > 0 && isAmong(call.argument(last), "fpexcept.", "ignore maytrap strict"),
        "invalid exception behavior argument",
        call);
    Type operand = call.argument(0).type();
    require(
        operand.isVector() == call.type().isVector()
            && (!operand.isVector() || operand.memberCount() == call.type().memberCount()),
        "Intrinsic first argument and result vector lengths must be equal",
        call);
    Value mode = call.argument(last - 1);
    if (compares) {
      require(
          isAmong(mode, "", "oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une"),
          "invalid predicate for constrained FP comparison intrinsic",
          call);
    } else if (mode instanceof MetadataValue) {
      require(Rounding.of(mode) != null, "invalid rounding mode argument", call);
    }
  }

  private static boolean isAmong(Value argument, String prefix, String words) {
    return argument instanceof MetadataValue wrapper
        && wrapper.metadata() instanceof MdString text
        && text.value().startsWith(prefix)
        && List.of(words.split(" ", -1)).contains(text.value().substring(prefix.length()));
  }

  private int[] checkDeclaration(Function callee, Call call) {
    IntrinsicSignature signature = IntrinsicSignature.forName(callee.symbol());
    if (signature == null) {
      return NO_POSITIONS;
    }
    if (signature.overloads(callee.signature(), module.types()) == null) {
      throw new IrException("Intrinsic has incorrect signature: " + callee.symbol(), call);
    }
    return signature.immediateParameters();
  }
}
