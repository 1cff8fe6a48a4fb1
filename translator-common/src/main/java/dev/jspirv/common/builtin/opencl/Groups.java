package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.builtin.Operand.predicate;
import static dev.jspirv.common.builtin.Sort.ANY;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.GroupArithmetic;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Result;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.GroupOperation;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import java.util.List;

/** The work-group and sub-group functions, with those of the {@code cl_khr_subgroup_*} family. */
final class Groups {
  static final BuiltinTable TABLE = new BuiltinTable();

  private static final String WORK_GROUP = "work_group_";
  private static final String SUB_GROUP = "sub_group_";
  private static final String NON_UNIFORM = "sub_group_non_uniform_";
  private static final Operand SUBGROUP = constant(Scope.Subgroup);

  static {
    TABLE.add(new Broadcast(), List.of(WORK_GROUP + "broadcast"), Op.GroupBroadcast);
    uniform(WORK_GROUP, constant(Scope.Workgroup));
    uniform(SUB_GROUP, SUBGROUP);
    votes();
    ballots();
    shuffle("", Op.GroupNonUniformShuffle);
    shuffle("_xor", Op.GroupNonUniformShuffleXor);
    shuffle("_up", Op.GroupNonUniformShuffleUp);
    shuffle("_down", Op.GroupNonUniformShuffleDown);
    nonUniformArithmetic();
  }

  private Groups() {}

  private static void uniform(String prefix, Operand scope) {
    TABLE.add(prefix + "all", Op.GroupAll, scope, predicate(0)).returning(Result.PREDICATE);
    TABLE.add(prefix + "any", Op.GroupAny, scope, predicate(0)).returning(Result.PREDICATE);
    new GroupArithmetic(TABLE, prefix, scope).addUniform();
  }

  private static void votes() {
    test(SUB_GROUP + "elect", Op.GroupNonUniformElect, SUBGROUP);
    test(NON_UNIFORM + "all", Op.GroupNonUniformAll, SUBGROUP, predicate(0));
    test(NON_UNIFORM + "any", Op.GroupNonUniformAny, SUBGROUP, predicate(0));
    test(NON_UNIFORM + "all_equal", Op.GroupNonUniformAllEqual, SUBGROUP, argument(0));
  }

  private static Row test(String name, Op op, Operand... operands) {
    return TABLE.add(name, op, operands).returning(Result.PREDICATE);
  }

  private static void ballots() {
    Operand[] unary = {SUBGROUP, argument(0)};
    Operand[] binary = {SUBGROUP, argument(0), argument(1)};
    TABLE.add(NON_UNIFORM + "broadcast", Op.GroupNonUniformBroadcast, binary).flavors(UNSIGNED);
    unsigned("broadcast_first", Op.GroupNonUniformBroadcastFirst, unary);
    TABLE.add(SUB_GROUP + "ballot", Op.GroupNonUniformBallot, SUBGROUP, predicate(0));
    unsigned("inverse_ballot", Op.GroupNonUniformInverseBallot, unary).returning(Result.PREDICATE);
    unsigned("ballot_bit_extract", Op.GroupNonUniformBallotBitExtract, binary)
        .returning(Result.PREDICATE);
    unsigned("ballot_find_lsb", Op.GroupNonUniformBallotFindLSB, unary);
    unsigned("ballot_find_msb", Op.GroupNonUniformBallotFindMSB, unary);
    count("ballot_bit_count", GroupOperation.Reduce);
    count("ballot_inclusive_scan", GroupOperation.InclusiveScan);
    count("ballot_exclusive_scan", GroupOperation.ExclusiveScan);
  }

  private static void count(String name, GroupOperation operation) {
    unsigned(name, Op.GroupNonUniformBallotBitCount, SUBGROUP, constant(operation), argument(0));
  }

  private static Row unsigned(String name, Op op, Operand... operands) {
    return TABLE.add(SUB_GROUP + name, op, operands).flavors(UNSIGNED);
  }

  private static void shuffle(String suffix, Op op) {
    TABLE
        .add(SUB_GROUP + "shuffle" + suffix, op, SUBGROUP, argument(0), argument(1))
        .flavors(PLAIN, UNSIGNED);
  }

  private static void nonUniformArithmetic() {
    GroupArithmetic rows =
        new GroupArithmetic(TABLE, NON_UNIFORM, SUBGROUP).alsoClustered(SUB_GROUP + "clustered_");
    rows.add("add", Domain.INTEGER, Op.GroupNonUniformIAdd);
    rows.add("add", Domain.FLOAT, Op.GroupNonUniformFAdd);
    rows.add("mul", Domain.INTEGER, Op.GroupNonUniformIMul);
    rows.add("mul", Domain.FLOAT, Op.GroupNonUniformFMul);
    rows.addOrdered("min", Op.GroupNonUniformSMin, Op.GroupNonUniformUMin, Op.GroupNonUniformFMin);
    rows.addOrdered("max", Op.GroupNonUniformSMax, Op.GroupNonUniformUMax, Op.GroupNonUniformFMax);
    rows.add("and", Domain.INTEGER, Op.GroupNonUniformBitwiseAnd);
    rows.add("or", Domain.INTEGER, Op.GroupNonUniformBitwiseOr);
    rows.add("xor", Domain.INTEGER, Op.GroupNonUniformBitwiseXor);
    rows.addLogical("and", Op.GroupNonUniformLogicalAnd);
    rows.addLogical("or", Op.GroupNonUniformLogicalOr);
    rows.addLogical("xor", Op.GroupNonUniformLogicalXor);
  }

  /** OpenCL names a work-item by two or three numbers where SPIR-V takes a vector. */
  private static final class Broadcast implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (!site.fits(3, ANY, ANY, INTEGER, INTEGER, INTEGER)) {
        return false;
      }
      NewCall call = site.newCall().add(Scope.Workgroup.value()).pass(0).add(localId(site));
      site.replaceWith(call.toSpirv(Op.GroupBroadcast, site.result()));
      return true;
    }

    /** The coordinates as a vector, which is a constant if they are. */
    private static Value localId(CallSite site) {
      int rank = site.argumentCount() - 1;
      Type type = site.types().vector(site.type(1), rank);
      Constant[] known = new Constant[rank];
      for (int i = 0; i < rank; i++) {
        known[i] =
            site.argument(i + 1) instanceof ConstantInt number
                ? site.constants().integer(site.type(1), number.unsigned())
                : site.constants().undef(site.type(1));
      }
      Value id = site.constants().aggregate(type, known);
      for (int i = 0; i < rank; i++) {
        if (known[i].isUndefOrPoison()) {
          Value coordinate = site.builder().resize(site.argument(i + 1), site.type(1), false);
          id = site.builder().insertElement(id, coordinate, site.constants().i32(i));
        }
      }
      return id;
    }

    @Override
    public boolean toOpenCl(CallSite site) {
      if (site.argumentCount() != 3
          || !site.argument(0).equals(site.constants().i32(Scope.Workgroup.value()))
          || !site.type(2).isVector()) {
        return false;
      }
      NewCall call = site.newCall().flavored(UNSIGNED).pass(1);
      for (int i = 0; i < site.type(2).memberCount(); i++) {
        Value lane =
            site.argument(2) instanceof Constant id ? site.constants().member(id, i) : null;
        call.add(
            lane != null
                ? lane
                : site.builder().extractElement(site.argument(2), site.constants().i32(i)));
      }
      site.replaceWith(call.toOpenCl(WORK_GROUP + "broadcast", site.result()));
      return true;
    }
  }
}
