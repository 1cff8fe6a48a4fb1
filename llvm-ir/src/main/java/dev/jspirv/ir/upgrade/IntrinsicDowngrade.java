package dev.jspirv.ir.upgrade;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives intrinsics the names and signatures that they had in an older version of LLVM. */
final class IntrinsicDowngrade {
  private static final String PREFIX = "llvm.";

  private final IrModule module;
  private final int version;
  private final List<Function> originals;
  private final Map<Function, Function> oldDeclarations = new HashMap<>();

  IntrinsicDowngrade(IrModule module, int version) {
    this.module = module;
    this.version = version;
    this.originals = module.functions();
  }

  void downgrade(Call call) {
    Function callee = call.calledFunction();
    String stem = callee == null ? "" : stem(callee);
    if (version < since(stem)) {
      throw Downgrader.refusal(PREFIX + stem, since(stem), call);
    }
    switch (stem) {
      case "lifetime.start", "lifetime.end" -> insertArgument(call, 0, module.constants().i64(-1));
      case "masked.load", "masked.gather" -> passAlignment(call, 0);
      case "masked.store", "masked.scatter" -> passAlignment(call, 1);
      default -> {}
    }
  }

  private static String stem(Function function) {
    IntrinsicSignature intrinsic =
        function.isIntrinsic() ? IntrinsicSignature.forName(function.symbol()) : null;
    return intrinsic == null ? "" : intrinsic.baseName().substring(PREFIX.length());
  }

  /** Returns the first version with an intrinsic that compilers emit, if that is after 16. */
  private static int since(String stem) {
    return switch (stem) {
      case "ldexp", "frexp", "vector.reduce.fmaximum", "vector.reduce.fminimum" -> 17;
      case "vector.interleave2", "vector.deinterleave2" -> 17;
      case "exp10", "preserve.static.offset" -> 18;
      case "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "scmp", "ucmp" -> 19;
      case "allow.runtime.check", "allow.ubsan.check", "readsteadycounter" -> 19;
      case "experimental.vector.compress", "vector.partial.reduce.add" -> 19;
      case "experimental.memset.pattern",
          "atan2",
          "sincos",
          "minimumnum",
          "maximumnum",
          "fake.use" ->
          20;
      case "modf", "sincospi" -> 21;
      case "clmul", "vector.splice.left", "vector.splice.right" -> 22;
      default -> 0;
    };
  }

  private void passAlignment(Call call, int pointer) {
    AttributeSet set = call.attributes().parameter(pointer);
    call.setAttributes(call.attributes().withParameter(pointer, set.without(AttributeKind.ALIGN)));
    long alignment = Math.min(set.integer(AttributeKind.ALIGN, 1), 1 << 30);
    insertArgument(call, pointer + 1, module.constants().i32((int) alignment));
  }

  private void insertArgument(Call call, int position, Constant argument) {
    Function callee = requireNonNull(call.calledFunction());
    Function old = oldDeclarations.get(callee);
    if (old == null) {
      List<Type> parameters = new ArrayList<>(callee.signature().parameters());
      parameters.add(position, argument.type());
      old = module.addFunction(null, module.types().function(call.type(), parameters));
      AttributeSet immediate = AttributeSet.of(AttributeKind.IMM_ARG);
      old.setAttributes(callee.attributes().withNewParameter(position, immediate));
      oldDeclarations.put(callee, old);
    }
    List<Value> arguments = new ArrayList<>(Arrays.asList(call.arguments()));
    arguments.add(position, argument);
    AttributeList attributes = call.attributes().withNewParameter(position, AttributeSet.EMPTY);
    IntrinsicUpgrade.replace(call, old, arguments.toArray(new Value[0]), attributes);
  }

  /** Renames the declarations, once all calls are downgraded. */
  void finish() {
    for (Function function : originals) {
      String stem = stem(function);
      Function old = oldDeclarations.get(function);
      if (old != null) {
        String name = function.symbol();
        function.erase();
        old.rename(name);
      } else if (stem.startsWith("lifetime.")
          || (stem.startsWith("masked.") && hasAlignment(stem))) {
        function.erase(); // It has no calls, and a signature that an older LLVM would refuse.
      } else if (!stem.isEmpty()) {
        function.rename(oldName(function.symbol(), stem));
      }
    }
  }

  private static boolean hasAlignment(String stem) {
    return !stem.equals("masked.expandload") && !stem.equals("masked.compressstore");
  }

  private String oldName(String name, String stem) {
    String experimental = "llvm.experimental." + name.substring(PREFIX.length());
    return switch (stem) {
      case "stacksave", "stackrestore" -> version < 18 ? PREFIX + stem : name;
      case "va_start", "va_end", "va_copy" -> version < 19 ? PREFIX + stem : name;
      case "thread.pointer" -> version < 21 ? PREFIX + stem : name;
      case "vector.reverse", "vector.interleave2", "vector.deinterleave2" ->
          version < 19 ? experimental : name;
      case "stepvector" -> version < 20 ? experimental : name;
      case "vector.partial.reduce.add" -> experimental;
      default -> name;
    };
  }
}
