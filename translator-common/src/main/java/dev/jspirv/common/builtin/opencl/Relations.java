package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.FLOAT;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.INTEGERS;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.Result;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/** The relational functions, and the other arithmetic that core SPIR-V has instructions for. */
final class Relations {
  static final BuiltinTable TABLE = new BuiltinTable();

  static {
    test("isequal", Op.FOrdEqual);
    test("isnotequal", Op.FUnordNotEqual);
    test("isgreater", Op.FOrdGreaterThan);
    test("isgreaterequal", Op.FOrdGreaterThanEqual);
    test("isless", Op.FOrdLessThan);
    test("islessequal", Op.FOrdLessThanEqual);
    test("islessgreater", Op.FOrdNotEqual);
    test("isordered", Op.Ordered);
    test("isunordered", Op.Unordered);
    test("isfinite", Op.IsFinite);
    test("isinf", Op.IsInf);
    test("isnan", Op.IsNan);
    test("isnormal", Op.IsNormal);
    test("signbit", Op.SignBitSet);
    TABLE.add(new SignBits(), List.of("any", "all"));
    TABLE.add("any", Op.Any).returning(Result.RELATION).oneWay();
    TABLE.add("all", Op.All).returning(Result.RELATION).oneWay();
    TABLE.add(new ScalarDot(), List.of("dot"));
    TABLE.add("dot", Op.Dot).when(Domain.FLOAT);
    TABLE.add(new ResizedCount(), List.of(), Op.BitCount);
    TABLE.add("popcount", Op.BitCount).when(Domain.INTEGER);
  }

  private Relations() {}

  private static void test(String name, Op op) {
    TABLE.add(name, op).when(Domain.FLOAT).returning(Result.RELATION);
  }

  /** OpenCL's {@code any} and {@code all} test the sign bits of integers, and take scalars too. */
  private static final class SignBits implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (!site.fits(INTEGER, INTEGERS)) {
        return false;
      }
      Value truth = site.compareWithZero(Predicate.SLT, site.argument(0)).named("cast");
      if (truth.type().isVector()) {
        Op op = site.name().equals("any") ? Op.Any : Op.All;
        truth = site.newCall().add(truth).toSpirv(op, site.types().i1());
      }
      site.replaceWith(Result.RELATION.toOpenCl(site, truth));
      return true;
    }
  }

  /** {@code OpDot} takes only vectors. */
  private static final class ScalarDot implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (!site.fits(FLOAT, FLOAT, FLOAT) || !site.returnsTypeOf(0) || !site.returnsTypeOf(1)) {
        return false;
      }
      Instruction product = site.builder().binary(Opcode.FMUL, site.argument(0), site.argument(1));
      product.setFlags(site.call().flags());
      site.replaceWith(product);
      return true;
    }
  }

  /** {@code OpBitCount} may count into a type of another width than its operand's. */
  private static final class ResizedCount implements Builtin {
    @Override
    public boolean toOpenCl(CallSite site) {
      if (!site.fits(INTEGERS, INTEGERS)
          || site.returnsTypeOf(0)
          || site.result().memberCount() != site.type(0).memberCount()) {
        return false;
      }
      Value count = site.newCall().passAll().toOpenCl("popcount", site.type(0));
      site.replaceWith(site.builder().resize(count, site.result(), false));
      return true;
    }
  }
}
