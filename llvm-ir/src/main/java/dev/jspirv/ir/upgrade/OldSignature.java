package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which the signatures of intrinsics have changed. */
enum OldSignature {
  /** {@code llvm.dbg.*}, which debug records replace. */
  DEBUG_CALL(-1),
  /** {@code llvm.lifetime.*} with a size before the pointer. */
  SIZED_LIFETIME(-1),
  /** {@code llvm.memcpy} and {@code llvm.memmove} with an alignment argument. */
  ALIGNED_COPY(3, 0, 1),
  ALIGNED_SET(3, 0),
  /** {@code llvm.masked.load} and {@code llvm.masked.gather} with an alignment argument. */
  ALIGNED_MASKED_READ(1, 0),
  ALIGNED_MASKED_WRITE(2, 1),
  /** {@code llvm.ctlz} and {@code llvm.cttz} without their flag. */
  PLAIN_COUNT(-1),
  SHORT_OBJECT_SIZE(-1),
  /** An annotation without a pointer to its arguments. */
  SHORT_ANNOTATION(-1),
  /** {@code llvm.vector.splice}, whose offset's sign gave the direction. */
  SIGNED_SPLICE(-1);

  private static final int OBJECT_SIZE_ARGUMENTS = 4;

  /** The argument that is gone, or -1. */
  private final int dropped;

  /** A mask of the parameters that take the dropped argument as their {@code align}. */
  private final int aligned;

  OldSignature(int dropped, int... alignedParameters) {
    int mask = 0;
    for (int parameter : alignedParameters) {
      mask |= 1 << parameter;
    }
    this.dropped = dropped;
    this.aligned = mask;
  }

  /** Returns how a declaration is out of date, or null if it is not. */
  static @Nullable OldSignature of(String name, int parameterCount) {
    if (name.startsWith("llvm.dbg.")) {
      return DebugCalls.kindOf(name) == null ? null : DEBUG_CALL;
    }
    if (name.startsWith("llvm.vector.splice") && IntrinsicSignature.forName(name) == null) {
      return parameterCount == 3 ? SIGNED_SPLICE : null;
    }
    Intrinsic intrinsic = Intrinsic.of(name);
    if (intrinsic == null) {
      return null;
    }
    return switch (intrinsic) {
      case LIFETIME_START, LIFETIME_END -> parameterCount == 2 ? SIZED_LIFETIME : null;
      case MEMCPY, MEMMOVE -> parameterCount == 5 ? ALIGNED_COPY : null;
      case MEMSET -> parameterCount == 5 ? ALIGNED_SET : null;
      case MASKED_LOAD, MASKED_GATHER -> parameterCount == 4 ? ALIGNED_MASKED_READ : null;
      case MASKED_STORE, MASKED_SCATTER -> parameterCount == 4 ? ALIGNED_MASKED_WRITE : null;
      case CTLZ, CTTZ -> parameterCount == 1 ? PLAIN_COUNT : null;
      case OBJECTSIZE -> parameterCount == 2 || parameterCount == 3 ? SHORT_OBJECT_SIZE : null;
      case PTR_ANNOTATION, VAR_ANNOTATION -> parameterCount == 4 ? SHORT_ANNOTATION : null;
      default -> null;
    };
  }

  /** Returns the name, with or without overloads, of what an old call now calls. */
  String name(String oldName, Value[] old) {
    if (this != SIGNED_SPLICE) {
      return oldName;
    }
    return isNegative(old[2]) ? "llvm.vector.splice.right" : "llvm.vector.splice.left";
  }

  private static boolean isNegative(Value value) {
    return value instanceof ConstantInt number && number.signed() < 0;
  }

  /** Returns today's arguments for those of an old call. */
  Value[] arguments(IrModule module, Value[] old) {
    ConstantTable constants = module.constants();
    List<Value> arguments = new ArrayList<>(Arrays.asList(old));
    switch (this) {
      case SIZED_LIFETIME -> arguments = List.of(withoutCasts(old[1]));
      case PLAIN_COUNT -> arguments.add(constants.bool(false));
      case SHORT_ANNOTATION -> arguments.add(constants.zero(old[1].type()));
      case SHORT_OBJECT_SIZE ->
          arguments.addAll(
              Collections.nCopies(OBJECT_SIZE_ARGUMENTS - old.length, constants.bool(false)));
      case SIGNED_SPLICE -> {
        if (isNegative(old[2])) {
          arguments.set(2, constants.integer(old[2].type(), -((ConstantInt) old[2]).signed()));
        }
      }
      default -> arguments.remove(dropped);
    }
    return arguments.toArray(new Value[0]);
  }

  /** Returns today's attributes for an old call. */
  AttributeList attributes(Call old) {
    if (aligned == 0) {
      return this == SIZED_LIFETIME ? AttributeList.EMPTY : old.attributes();
    }
    AttributeList attributes = old.attributes().withoutParameter(dropped);
    long alignment = old.argument(dropped) instanceof ConstantInt number ? number.unsigned() : 0;
    for (int i = 0; aligned >>> i != 0 && Long.bitCount(alignment) == 1; i++) {
      if ((aligned >>> i & 1) != 0) {
        Attribute align = Attribute.of(AttributeKind.ALIGN, alignment);
        attributes = attributes.withParameter(i, attributes.parameter(i).with(align));
      }
    }
    return attributes;
  }

  /** The bound stops a cast of itself, which only the verifier refuses. */
  private static Value withoutCasts(Value pointer) {
    Value base = pointer;
    for (int i = 0; i < Limits.NESTING && base instanceof Instruction cast && isCast(cast); i++) {
      base = cast.operand(0);
    }
    return base;
  }

  private static boolean isCast(Instruction instruction) {
    if (!(instruction instanceof GetElementPtr)) {
      return instruction.opcode() == Opcode.BITCAST
          || instruction.opcode() == Opcode.ADDR_SPACE_CAST;
    }
    for (int i = 1; i < instruction.operandCount(); i++) {
      if (!(instruction.operand(i) instanceof Constant index && index.isZero())) {
        return false;
      }
    }
    return true;
  }
}
