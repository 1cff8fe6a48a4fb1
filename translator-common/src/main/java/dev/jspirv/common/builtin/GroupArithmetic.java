package dev.jspirv.common.builtin;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.constant;
import static dev.jspirv.common.builtin.Operand.predicate;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.UNSIGNED;

import dev.jspirv.spirv.generated.GroupOperation;
import dev.jspirv.spirv.generated.Op;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds the rows of a group's reductions and scans, whose names all follow one pattern. */
public final class GroupArithmetic {
  /** By {@link GroupOperation}. */
  private static final List<String> OPERATIONS =
      List.of("reduce_", "scan_inclusive_", "scan_exclusive_");

  private final BuiltinTable table;
  private final String prefix;
  private final Operand scope;
  private @Nullable String clusteredPrefix;
  private boolean aliases;

  /** {@code prefix} begins each name, as {@code work_group_} does. */
  public GroupArithmetic(BuiltinTable table, String prefix, Operand scope) {
    this.table = table;
    this.prefix = prefix;
    this.scope = scope;
  }

  /** Gives each operator a clustered reduction too, under another prefix. */
  public GroupArithmetic alsoClustered(String clusteredPrefix) {
    this.clusteredPrefix = clusteredPrefix;
    return this;
  }

  /** Makes the names {@linkplain Row#alias aliases} of functions that the core has. */
  public GroupArithmetic asAliases() {
    aliases = true;
    return this;
  }

  /** Adds the broadcast and the arithmetic that every group has. */
  public void addUniform() {
    row(prefix + "broadcast", Op.GroupBroadcast, scope, argument(0), argument(1)).flavors(UNSIGNED);
    add("add", Domain.INTEGER, Op.GroupIAdd);
    add("add", Domain.FLOAT, Op.GroupFAdd);
    addOrdered("min", Op.GroupSMin, Op.GroupUMin, Op.GroupFMin);
    addOrdered("max", Op.GroupSMax, Op.GroupUMax, Op.GroupFMax);
  }

  public void add(String operator, Domain domain, Op op) {
    for (Row row : rows(operator, op, argument(0))) {
      row.when(domain).flavors(domain == Domain.UNSIGNED ? UNSIGNED : PLAIN, UNSIGNED);
    }
  }

  /** Adds an operator that depends on how its operands compare. */
  public void addOrdered(String operator, Op signed, Op unsigned, Op floating) {
    add(operator, Domain.SIGNED, signed);
    add(operator, Domain.UNSIGNED, unsigned);
    add(operator, Domain.FLOAT, floating);
  }

  /** Adds an operator on predicates. */
  public void addLogical(String operator, Op op) {
    for (Row row : rows("logical_" + operator, op, predicate(0))) {
      row.returning(Result.PREDICATE).flavors(PLAIN, UNSIGNED);
    }
  }

  private List<Row> rows(String operator, Op op, Operand value) {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < OPERATIONS.size(); i++) {
      rows.add(row(prefix + OPERATIONS.get(i) + operator, op, scope, constant(i), value));
    }
    if (clusteredPrefix != null) {
      Operand clustered = constant(GroupOperation.ClusteredReduce);
      String name = clusteredPrefix + OPERATIONS.get(0) + operator;
      rows.add(row(name, op, scope, clustered, value, Operand.clusterSize(1)));
    }
    return rows;
  }

  private Row row(String name, Op op, Operand... operands) {
    Row row = table.add(name, op, operands);
    return aliases ? row.alias() : row;
  }
}
