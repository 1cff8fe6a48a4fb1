package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.intrinsic.Rounding;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.writer.legalize.SoftFloat.Real;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives constrained arithmetic the rounding mode that SPIR-V cannot state. The device's own
 * operation supplies the results that are not rounded, infinities and NaNs, and a helper function
 * computes the others in integers.
 */
final class DirectedRounding {
  /** A helper takes the device's result and then the operands. */
  private record Helper(String operation, Rounding mode, FunctionType signature) {}

  private final Target target;
  private final Code code;
  private final List<Function> definitions;
  private final Map<Helper, Function> helpers = new HashMap<>();

  /** Each helper that is made is added to {@code definitions}, to be legalized in its turn. */
  DirectedRounding(Target target, Code code, List<Function> definitions) {
    this.target = target;
    this.code = code;
    this.definitions = definitions;
  }

  /** The result, or null if the call needs no help. */
  @Nullable Value expand(Call call, Function callee) {
    String operation = Intrinsic.CONSTRAINED.operation(callee.symbol());
    int arity = call.argumentCount() - 2;
    Rounding mode = arity > 0 ? modeOf(call.argument(arity)) : null;
    if (mode == null || !isNeeded(operation, mode, call.argument(0).type())) {
      return null;
    }
    Value[] operands = new Value[1 + arity];
    operands[0] = unrounded(call, arity);
    System.arraycopy(call.arguments(), 0, operands, 1, arity);
    Function helper = helper(new Helper(operation, mode, scalarSignature(operands)));
    Value[] results = new Value[code.laneCount(call.type())];
    for (int lane = 0; lane < results.length; lane++) {
      Value[] arguments = new Value[operands.length];
      for (int i = 0; i < operands.length; i++) {
        arguments[i] = code.lane(operands[i], lane);
      }
      results[lane] = code.call(helper, arguments);
    }
    return code.compose(call.type(), results);
  }

  /** The mode that an argument names, unless that is the device's own. */
  static @Nullable Rounding modeOf(Value argument) {
    Rounding mode = Rounding.of(argument);
    return mode == Rounding.DYNAMIC || mode == Rounding.TO_NEAREST ? null : mode;
  }

  /** Other functions are either exact, or approximations in every mode. */
  private boolean isNeeded(String operation, Rounding mode, Type operand) {
    return switch (operation) {
      case "fadd", "fsub", "fmul", "fdiv", "fma", "fmuladd", "sqrt", "ldexp" -> true;
      case "fptrunc" -> mode == Rounding.TO_NEAREST_AWAY;
      case "sitofp", "uitofp" ->
          operand.scalar().bits() > 1
              && (mode == Rounding.TO_NEAREST_AWAY || target.isOdd(operand));
      default -> false;
    };
  }

  /** The same call in the device's own mode, under the same name. */
  private Value unrounded(Call call, int arity) {
    Value[] operands = call.operands();
    operands[arity] = Rounding.DYNAMIC.asArgument(code.module());
    String name = call.name();
    call.named(null);
    return code.copyOf(call, call.type(), operands).named(name);
  }

  private FunctionType scalarSignature(Value[] operands) {
    List<Type> parameters = new ArrayList<>();
    for (Value operand : operands) {
      parameters.add(operand.type().scalar());
    }
    return code.types().function(parameters.get(0), parameters);
  }

  private Function helper(Helper kind) {
    Function helper = helpers.get(kind);
    if (helper == null) {
      String mode = kind.mode.name().toLowerCase(Locale.ROOT);
      String name = kind.operation + "." + mode + "." + kind.signature.result();
      helper = target.module().addFunction(name, kind.signature);
      helper.setLinkage(Linkage.INTERNAL);
      helper.setCallingConvention(CallingConvention.SPIR_FUNC);
      define(helper, kind);
      helpers.put(kind, helper);
      definitions.add(helper);
    }
    return helper;
  }

  private static void define(Function helper, Helper kind) {
    Code body = new Code(helper.module());
    body.moveToEnd(helper.addBlock("entry"));
    Value unrounded = helper.arguments().get(0);
    List<? extends Value> operands = helper.arguments().subList(1, helper.arguments().size());
    Value first = operands.get(0);
    FloatFormat format = FloatFormat.of(unrounded);
    int precision = format.fractionBits() + 1;
    SoftFloat exact = new SoftFloat(body, kind.mode, Math.max(2 * precision, Code.width(first)));
    Real result = compute(exact, kind.operation, operands, precision);
    Value rounded = exact.round(result, unrounded.type(), format);
    if (kind.operation.equals("fmuladd")) {
      // The device may round the product first, and so overflow against an infinite addend.
      unrounded = body.pick(areFinite(body, operands.subList(0, 2)), operands.get(2), unrounded);
    }
    body.ret(body.pick(isRounded(body, kind.operation, operands), rounded, unrounded));
  }

  private static Real compute(
      SoftFloat exact, String operation, List<? extends Value> operands, int precision) {
    if (operands.get(0).type().isInteger()) {
      return exact.fromInteger(operands.get(0), operation.equals("sitofp"));
    }
    Real a = exact.unpack(operands.get(0));
    return switch (operation) {
      case "fadd" -> exact.sum(a, exact.unpack(operands.get(1)));
      case "fsub" -> exact.sum(a, exact.negate(exact.unpack(operands.get(1))));
      case "fmul" -> exact.product(a, exact.unpack(operands.get(1)));
      case "fdiv" -> exact.quotient(a, exact.unpack(operands.get(1)), precision);
      case "fma", "fmuladd" ->
          exact.sum(exact.product(a, exact.unpack(operands.get(1))), exact.unpack(operands.get(2)));
      case "sqrt" -> exact.root(a, precision);
      case "ldexp" -> exact.scale(a, operands.get(1));
      default -> a;
    };
  }

  /** Whether the exact result is a finite number. It asks bits, as devices may flush subnormals. */
  private static Value isRounded(Code body, String operation, List<? extends Value> operands) {
    Value all = areFinite(body, operands);
    Value last = operands.get(operands.size() - 1);
    return switch (operation) {
      case "fdiv" -> body.and(all, body.test(Predicate.NE, body.shl(body.bitsOf(last), 1), 0));
      case "sqrt" -> body.and(all, body.not(body.isNegative(body.bitsOf(last))));
      default -> all;
    };
  }

  private static Value areFinite(Code body, List<? extends Value> operands) {
    Value all = body.constants().bool(true);
    for (Value operand : operands) {
      if (operand.type().isFloatingPoint()) {
        long infinity = FloatFormat.of(operand).infinity();
        Value exponent = body.and(body.bitsOf(operand), infinity);
        all = body.and(all, body.test(Predicate.NE, exponent, infinity));
      }
    }
    return all;
  }
}
