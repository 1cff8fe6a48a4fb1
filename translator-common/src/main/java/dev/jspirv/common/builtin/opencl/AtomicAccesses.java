package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Operand.argument;
import static dev.jspirv.common.builtin.Operand.extra;
import static dev.jspirv.common.builtin.Operand.genericPointer;
import static dev.jspirv.common.builtin.Operand.implied;
import static dev.jspirv.common.builtin.Operand.impliedOrder;
import static dev.jspirv.common.builtin.Operand.order;
import static dev.jspirv.common.builtin.Operand.scope;
import static dev.jspirv.common.builtin.Sort.FLOAT;
import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.NUMBER;
import static dev.jspirv.common.builtin.Sort.VOID;
import static dev.jspirv.common.mangle.Flavor.ATOMIC;
import static dev.jspirv.common.mangle.Flavor.ATOMIC_UNSIGNED;
import static dev.jspirv.common.mangle.Flavor.MEMORY_ORDER;
import static dev.jspirv.common.mangle.Flavor.MEMORY_SCOPE;
import static dev.jspirv.common.mangle.Flavor.PLAIN;
import static dev.jspirv.common.mangle.Flavor.VOLATILE;
import static dev.jspirv.common.mangle.Flavor.VOLATILE_UNSIGNED;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Condition;
import dev.jspirv.common.builtin.Domain;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.Operand;
import dev.jspirv.common.builtin.Row;
import dev.jspirv.common.builtin.Sort;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.MemorySemantics;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The atomic functions of OpenCL 1.2, which are relaxed and reach across a work-group, and those of
 * OpenCL 2.0, which take an order and a scope.
 */
final class AtomicAccesses {
  static final BuiltinTable TABLE = new BuiltinTable();

  private static final Operand POINTER = argument(0);
  private static final Operand GENERIC = genericPointer(0);
  private static final Operand GROUP = implied(Scope.Workgroup);
  private static final Operand RELAXED = impliedOrder(MemorySemantics.Relaxed);
  private static final Condition WIDE = new Wide();

  static {
    TABLE.add(
        new LegacyOrdering(),
        List.of(),
        Op.AtomicLoad,
        Op.AtomicStore,
        Op.AtomicExchange,
        Op.AtomicCompareExchange,
        Op.AtomicIIncrement,
        Op.AtomicIDecrement,
        Op.AtomicIAdd,
        Op.AtomicISub,
        Op.AtomicSMin,
        Op.AtomicUMin,
        Op.AtomicSMax,
        Op.AtomicUMax,
        Op.AtomicAnd,
        Op.AtomicOr,
        Op.AtomicXor,
        Op.AtomicFlagTestAndSet,
        Op.AtomicFlagClear,
        Op.AtomicFAddEXT,
        Op.AtomicFMinEXT,
        Op.AtomicFMaxEXT);
    TABLE.add(new LegacyFloats(), List.of(), Op.AtomicLoad, Op.AtomicStore, Op.AtomicExchange);
    update("add", Op.AtomicIAdd, Domain.INTEGER);
    update("sub", Op.AtomicISub, Domain.INTEGER);
    update("and", Op.AtomicAnd, Domain.INTEGER);
    update("or", Op.AtomicOr, Domain.INTEGER);
    update("xor", Op.AtomicXor, Domain.INTEGER);
    update("min", Op.AtomicSMin, Domain.SIGNED);
    update("min", Op.AtomicUMin, Domain.UNSIGNED);
    update("max", Op.AtomicSMax, Domain.SIGNED);
    update("max", Op.AtomicUMax, Domain.UNSIGNED);
    update("add", Op.AtomicFAddEXT, Domain.FLOAT);
    update("min", Op.AtomicFMinEXT, Domain.FLOAT);
    update("max", Op.AtomicFMaxEXT, Domain.FLOAT);
    TABLE.add(new FloatSubtraction(), List.of("atomic_fetch_sub", "atomic_fetch_sub_explicit"));
    step("inc", "add", Op.AtomicIIncrement);
    step("dec", "sub", Op.AtomicIDecrement);
    legacy("xchg", Op.AtomicExchange, null, POINTER, GROUP, RELAXED, argument(1));
    modern("atomic_exchange", Op.AtomicExchange, null, true);
    compareExchange();
    loadsAndStores();
  }

  private AtomicAccesses() {}

  private static void update(String operator, Op op, Domain domain) {
    for (Row row : legacy(operator, op, domain, POINTER, GROUP, RELAXED, argument(1))) {
      if (domain == Domain.FLOAT) {
        row.oneWay(); // OpenCL 1.2 has no such overload, so one in the input is the user's.
      }
    }
    modern("atomic_fetch_" + operator, op, domain, true);
  }

  private static void step(String name, String operator, Op op) {
    legacy(name, op, Domain.INTEGER, POINTER, GROUP, RELAXED);
    TABLE
        .add("atomic_fetch_" + operator + "_explicit", op, GENERIC, scope(3), order(2), extra(1, 1))
        .flavors(ATOMIC, PLAIN, MEMORY_ORDER, MEMORY_SCOPE)
        .oneWay();
  }

  private static void compareExchange() {
    Operand[] operands = {POINTER, GROUP, RELAXED, RELAXED, argument(2), argument(1)};
    legacy("cmpxchg", Op.AtomicCompareExchange, Domain.INTEGER, operands);
    TABLE.add(new CompareExchange(), CompareExchange.NAMES, Op.AtomicCompareExchange);
  }

  private static void loadsAndStores() {
    for (Row row : legacy("add", Op.AtomicLoad, null, POINTER, GROUP, RELAXED, extra(1, 0))) {
      row.oneWay();
    }
    TABLE.add(
        new Stores(),
        List.of("atomic_init"),
        Op.AtomicStore,
        Op.AtomicFlagTestAndSet,
        Op.AtomicFlagClear);
    modern("atomic_load", Op.AtomicLoad, null, false);
    modern("atomic_store", Op.AtomicStore, null, true);
    modern("atomic_flag_test_and_set", Op.AtomicFlagTestAndSet, null, false);
    modern("atomic_flag_clear", Op.AtomicFlagClear, null, false);
  }

  /** Adds {@code atomic_NAME} and {@code atom_NAME}, which alone takes 64-bit integers. */
  private static List<Row> legacy(
      String name, Op op, @Nullable Domain domain, Operand... operands) {
    Row wide = TABLE.add("atom_" + name, op, operands).whenSpirv(WIDE);
    List<Row> rows = List.of(wide, TABLE.add("atomic_" + name, op, operands));
    for (Row row : rows) {
      row.when(domain).spelledIn(TargetEnvironment.OPENCL_1_2);
      row.flavors(domain == Domain.UNSIGNED ? VOLATILE_UNSIGNED : VOLATILE);
    }
    return rows;
  }

  /** Adds a function with neither an order nor a scope, with an order, and with both. */
  private static void modern(String name, Op op, @Nullable Domain domain, boolean takesValue) {
    int first = takesValue ? 2 : 1;
    Operand device = implied(Scope.Device);
    Operand sequential = impliedOrder(MemorySemantics.SequentiallyConsistent);
    Flavor object = domain == Domain.UNSIGNED ? ATOMIC_UNSIGNED : ATOMIC;
    Flavor[] flavors =
        takesValue
            ? new Flavor[] {object, object, MEMORY_ORDER, MEMORY_SCOPE}
            : new Flavor[] {object, MEMORY_ORDER, MEMORY_SCOPE};
    access(name, op, device, sequential, takesValue).when(domain).alias();
    String explicit = name + "_explicit";
    access(explicit, op, device, order(first), takesValue).when(domain).alias();
    access(explicit, op, scope(first + 1), order(first), takesValue).when(domain).flavors(flavors);
  }

  private static Row access(String name, Op op, Operand scope, Operand order, boolean takesValue) {
    return takesValue
        ? TABLE.add(name, op, GENERIC, scope, order, argument(1))
        : TABLE.add(name, op, GENERIC, scope, order);
  }

  /** The {@code memory_scope} argument at a position, or the default if the call ends before it. */
  static Value scopeAt(CallSite site, int position) {
    return position < site.argumentCount()
        ? site.memoryModel().spirvScope(site.argument(position))
        : site.constants().i32(Scope.Device.value());
  }

  /** As {@link #scopeAt}, for a {@code memory_order}. */
  static Value semanticsAt(CallSite site, int position) {
    Value ordering =
        position < site.argumentCount()
            ? site.memoryModel().spirvOrdering(site.argument(position))
            : site.constants().i32(MemorySemantics.SequentiallyConsistent);
    return site.memoryModel().atomicSemantics(site.argument(0), ordering);
  }

  private static final class Wide implements Condition {
    @Override
    public boolean holds(CallSite site) {
      return site.result().isInteger(64);
    }
  }

  /** SPIR-V subtracts a float atomically by adding its negation. */
  private static final class FloatSubtraction implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      Type type = site.result();
      if (!site.fits(2, FLOAT, Sort.POINTER, FLOAT, INTEGER, INTEGER) || !site.returnsTypeOf(1)) {
        return false;
      }
      Value negated =
          site.argument(1) instanceof ConstantFloat constant
              ? site.constants().floatingPoint(type, constant.bits() ^ (1L << (type.bits() - 1)))
              : site.builder().unary(Opcode.FNEG, site.argument(1));
      NewCall call = site.newCall().pass(0).add(scopeAt(site, 3)).add(semanticsAt(site, 2));
      site.replaceWith(call.add(negated).toSpirv(Op.AtomicFAddEXT, type));
      return true;
    }
  }

  /** {@code atomic_init} is a plain store, and OpenCL 1.2 can store only by exchanging. */
  private static final class Stores implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (!site.fits(VOID, Sort.POINTER, NUMBER)) {
        return false;
      }
      Value value = site.argument(1);
      site.replaceWith(site.builder().store(value, site.argument(0), site.alignment(value.type())));
      return true;
    }

    @Override
    public boolean toOpenCl(CallSite site) {
      boolean stores = site.instruction() == Op.AtomicStore;
      boolean sets = site.instruction() == Op.AtomicFlagTestAndSet;
      boolean fits =
          stores
              ? site.fits(VOID, Sort.POINTER, INTEGER, INTEGER, NUMBER)
              : site.fits(sets ? INTEGER : VOID, Sort.POINTER, INTEGER, INTEGER);
      if (!fits || site.options().targetEnvironment() != TargetEnvironment.OPENCL_1_2) {
        return false;
      }
      Value value = stores ? site.argument(3) : site.constants().i32(sets ? 1 : 0);
      String name = value.type().isInteger(64) ? "atom_xchg" : "atomic_xchg";
      Value old = site.newCall().flavored(VOLATILE).pass(0).add(value).toOpenCl(name, value.type());
      site.replaceWith(sets ? site.builder().resize(old, site.result(), false) : old);
      return true;
    }
  }
}
