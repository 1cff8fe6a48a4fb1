package dev.jspirv.common.builtin;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.MemorySemantics;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;

/**
 * How one operand of a {@link Row}'s instruction is made from the OpenCL arguments, and how it
 * gives them back. Arguments are numbered from 0.
 */
public final class Operand {
  private enum Kind {
    ARGUMENT,
    CLUSTER_SIZE,
    BROADCAST,
    GENERIC_POINTER,
    BYTES,
    PREDICATE,
    CONSTANT,
    IMPLIED,
    ONE,
    EXTRA,
    SCOPE,
    FENCE,
    ORDERED_FENCE,
    BARRIER,
    ORDER,
    IMPLIED_ORDER
  }

  private static final int NONE = -1;

  private final Kind kind;
  private final int argument;

  /** A constant, or for {@link Kind#ORDERED_FENCE} a second argument. */
  private final int value;

  private Operand(Kind kind, int argument, int value) {
    this.kind = kind;
    this.argument = argument;
    this.value = value;
  }

  /** An argument as it is. */
  public static Operand argument(int argument) {
    return new Operand(Kind.ARGUMENT, argument, 0);
  }

  /** An argument that is the size of a cluster, and so must be a constant. */
  public static Operand clusterSize(int argument) {
    return new Operand(Kind.CLUSTER_SIZE, argument, 0);
  }

  /** An argument that OpenCL allows to be a scalar where SPIR-V wants the shape of the result. */
  public static Operand broadcast(int argument) {
    return new Operand(Kind.BROADCAST, argument, 0);
  }

  /** A pointer into any address space, which OpenCL 2.0 wants as a generic one. */
  public static Operand genericPointer(int argument) {
    return new Operand(Kind.GENERIC_POINTER, argument, 0);
  }

  /**
   * A {@code void} pointer, which is cast so that it says nothing of what the argument points to.
   */
  public static Operand bytes(int argument) {
    return new Operand(Kind.BYTES, argument, 0);
  }

  /** An {@code int} that is a boolean to SPIR-V. */
  public static Operand predicate(int argument) {
    return new Operand(Kind.PREDICATE, argument, 0);
  }

  /** A constant that the name stands for. The row spells only instructions that have it. */
  public static Operand constant(int value) {
    return new Operand(Kind.CONSTANT, NONE, value);
  }

  public static Operand constant(Enumerant value) {
    return constant(value.value());
  }

  /** A constant that the name stands for, in a row that also spells any other value. */
  public static Operand implied(Enumerant value) {
    return new Operand(Kind.IMPLIED, NONE, value.value());
  }

  /** The number 1, of an argument's type, in an {@linkplain Row#alias alias}. */
  public static Operand oneLike(int argument) {
    return new Operand(Kind.ONE, argument, 0);
  }

  /** No operand, but a constant argument of the result's type, in a {@link Row#oneWay} row. */
  public static Operand extra(int argument, int value) {
    return new Operand(Kind.EXTRA, argument, value);
  }

  /** A {@code memory_scope} as a scope. */
  public static Operand scope(int argument) {
    return new Operand(Kind.SCOPE, argument, 0);
  }

  /** A {@code cl_mem_fence_flags} as memory semantics with a fixed ordering. */
  public static Operand fence(int flags, int ordering) {
    return new Operand(Kind.FENCE, flags, ordering);
  }

  /** A {@code cl_mem_fence_flags} and a {@code memory_order} as memory semantics. */
  public static Operand orderedFence(int flags, int order) {
    return new Operand(Kind.ORDERED_FENCE, flags, order);
  }

  /** The flags of a barrier, which orders memory only if it names some. */
  public static Operand barrier(int flags) {
    return new Operand(Kind.BARRIER, flags, MemorySemantics.SequentiallyConsistent);
  }

  /** A {@code memory_order} as the semantics of an atomic access through the first argument. */
  public static Operand order(int argument) {
    return new Operand(Kind.ORDER, argument, 0);
  }

  /** As {@link #order}, for a fixed ordering, in a row that also spells any other. */
  public static Operand impliedOrder(int ordering) {
    return new Operand(Kind.IMPLIED_ORDER, NONE, ordering);
  }

  boolean isInSpirv() {
    return kind != Kind.EXTRA;
  }

  int argumentsNeeded() {
    return Math.max(argument, kind == Kind.ORDERED_FENCE ? value : NONE) + 1;
  }

  /** Whether the OpenCL arguments are of a type that this codec can convert. */
  boolean accepts(CallSite site) {
    return (argument == NONE || isSuitable(site.argument(argument).type()))
        && (kind != Kind.ORDERED_FENCE || site.type(value).isInteger());
  }

  private boolean isSuitable(Type type) {
    return switch (kind) {
      case ARGUMENT, CONSTANT, IMPLIED, IMPLIED_ORDER, EXTRA -> true;
      case BROADCAST -> type.scalar().bits() != 0;
      case GENERIC_POINTER, BYTES -> type.isPointer();
      default -> type.isInteger();
    };
  }

  /** Whether an operand has the value or the type that this codec stands for. */
  boolean matches(Value operand) {
    return kind == Kind.CONSTANT
        ? operand instanceof ConstantInt constant && constant.unsigned() == value
        : isSuitable(operand.type());
  }

  void toSpirv(CallSite site, NewCall call) {
    switch (kind) {
      case ARGUMENT, GENERIC_POINTER -> call.pass(argument);
      case CLUSTER_SIZE -> call.add(constantSize(site));
      case BROADCAST -> call.add(site.broadcast(site.argument(argument), site.result()));
      case PREDICATE -> call.add(truth(site, site.argument(argument)));
      case BYTES ->
          call.add(
              site.builder()
                  .cast(Opcode.BITCAST, site.argument(argument), site.argument(argument).type()));
      case CONSTANT, IMPLIED -> call.add(value);
      case ONE -> call.add(site.constants().integer(site.type(argument), 1));
      case EXTRA -> {}
      case SCOPE -> call.add(site.memoryModel().spirvScope(site.argument(argument)));
      default -> call.add(semantics(site));
    }
  }

  private Value constantSize(CallSite site) {
    Value size = site.argument(argument);
    if (!(size instanceof Constant) && !SpirvBuiltin.isCallOf(size, Op.SpecConstant)) {
      throw new IrException(
          "the cluster size of " + site.name() + " must be a constant", site.call());
    }
    return size;
  }

  private static Value truth(CallSite site, Value integer) {
    return integer instanceof ConstantInt constant
        ? site.constants().bool(!constant.isZero())
        : site.compareWithZero(Predicate.NE, integer);
  }

  private static Value number(CallSite site, Value truth) {
    return truth instanceof ConstantInt constant
        ? site.constants().i32(constant.intValue())
        : site.builder().resize(truth, site.i32(), false);
  }

  private Value semantics(CallSite site) {
    MemoryModel model = site.memoryModel();
    if (kind == Kind.ORDER || kind == Kind.IMPLIED_ORDER) {
      Value ordering =
          kind == Kind.ORDER
              ? model.spirvOrdering(site.argument(argument))
              : site.constants().i32(value);
      return model.atomicSemantics(site.argument(0), ordering);
    }
    Value flags = site.argument(argument);
    if (kind == Kind.BARRIER && flags instanceof ConstantInt constant && constant.isZero()) {
      return site.constants().i32(0);
    }
    Value ordering =
        kind == Kind.ORDERED_FENCE
            ? model.spirvOrdering(site.argument(value))
            : site.constants().i32(value);
    return model.fenceSemantics(flags, ordering);
  }

  void toOpenCl(CallSite site, int position, NewCall call) {
    switch (kind) {
      case ARGUMENT, CLUSTER_SIZE, BROADCAST, BYTES ->
          call.set(argument, site.argument(position), site.type(position));
      case GENERIC_POINTER -> call.setGeneric(argument, position);
      case PREDICATE -> call.set(argument, number(site, site.argument(position)));
      case EXTRA -> call.set(argument, site.constants().number(site.result(), value));
      case SCOPE -> call.set(argument, site.memoryModel().openClScope(site.argument(position)));
      case ORDER -> call.set(argument, site.memoryModel().openClOrder(site.argument(position)));
      case FENCE, BARRIER, ORDERED_FENCE -> {
        call.set(argument, site.memoryModel().openClFlags(site.argument(position)));
        if (kind == Kind.ORDERED_FENCE) {
          call.set(value, site.memoryModel().openClOrder(site.argument(position)));
        }
      }
      case CONSTANT, IMPLIED, ONE, IMPLIED_ORDER -> {}
    }
  }
}
