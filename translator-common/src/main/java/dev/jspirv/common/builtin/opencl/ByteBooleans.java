package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.INTEGERS;
import static dev.jspirv.common.builtin.Sort.NUMBERS;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.Result;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.List;

/** SPIR-V friendly calls that hold booleans in wider integers, as C has no vector of booleans. */
final class ByteBooleans implements Builtin {
  private ByteBooleans() {}

  /** A quick test that most declarations fail. */
  static boolean mayUse(Function function) {
    List<Type> parameters = function.signature().parameters();
    return !parameters.isEmpty()
        && parameters.size() <= 2
        && (isWide(function.signature().result()) || isWide(parameters.get(0)));
  }

  static List<Builtin> of(SpirvBuiltin builtin) {
    Enumerant op = builtin.denotes();
    boolean concerned = op == Op.Any || op == Op.All || SpirvCalls.isTest(op);
    return concerned ? List.of(new ByteBooleans()) : List.of();
  }

  private static boolean isWide(Type type) {
    return type.scalar().isInteger() && !type.scalar().isInteger(1);
  }

  @Override
  public boolean toSpirv(CallSite site) {
    boolean wideOperand = !SpirvCalls.isTest(site.instruction()) && isWide(site.type(0));
    if (!site.fits(1, INTEGERS, NUMBERS, NUMBERS) || (!wideOperand && !isWide(site.result()))) {
      return false;
    }
    NewCall call =
        wideOperand
            ? site.newCall().add(site.compareWithZero(Predicate.NE, site.argument(0)))
            : site.newCall().passAll();
    Type booleans = site.types().withScalar(site.result(), site.types().i1());
    Value truth = call.toSpirv(site.instruction(), booleans);
    site.replaceWith(isWide(site.result()) ? Result.RELATION.toOpenCl(site, truth) : truth);
    return true;
  }
}
