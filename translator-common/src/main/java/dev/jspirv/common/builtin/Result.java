package dev.jspirv.common.builtin;

import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;

/** How the result of a {@link Row}'s OpenCL function differs from its instruction's. */
public enum Result {
  SAME,
  /** An {@code int} that is nonzero for true. */
  PREDICATE,
  /** As OpenCL's relational functions give it: 1 for true, or in a vector all bits set. */
  RELATION,
  /** A {@code cl_mem_fence_flags}, for memory semantics. */
  FENCE_FLAGS,
  /** A {@code CLK_*} constant, for an image channel order. */
  CHANNEL_ORDER,
  /** A {@code CLK_*} constant, for an image channel data type. */
  CHANNEL_DATA_TYPE;

  private static final int CLK_R = 0x10B0;
  private static final int CLK_SNORM_INT8 = 0x10D0;

  /** {@code CLK_LOCAL_MEM_FENCE} is bit 0, and {@code WorkgroupMemory} is bit 8. */
  static final int FENCE_SHIFT = 8;

  /** Whether a call, in either spelling, has a result that this codec can convert. */
  boolean accepts(CallSite site) {
    Type type = site.result();
    if (this == RELATION && type.isVector()) {
      Type operand = site.argumentCount() > 0 ? site.type(0) : type;
      return type.scalar().isInteger()
          && operand.isVector()
          && operand.scalar().bits() != 0
          && operand.memberCount() == type.memberCount();
    }
    return this == SAME || type.isInteger();
  }

  Type spirvType(CallSite site) {
    boolean truth = this == PREDICATE || this == RELATION;
    return truth ? site.types().withScalar(site.result(), site.types().i1()) : site.result();
  }

  Type openClType(CallSite site) {
    if (this == RELATION && site.result().isVector()) {
      Type lane = site.types().integer(site.type(0).scalar().bits());
      return site.types().withScalar(site.result(), lane);
    }
    return this == SAME ? site.result() : site.i32();
  }

  /** Makes the result of the OpenCL call at {@code site} from an instruction's. */
  public Value toOpenCl(CallSite site, Value value) {
    return switch (this) {
      case SAME -> value;
      case PREDICATE, RELATION -> {
        Type type = site.result();
        ConstantTable constants = site.constants();
        Value truth = constants.integerOrSplat(type, type.isVector() ? -1 : 1);
        yield site.builder().select(value, truth, constants.zero(type));
      }
      case FENCE_FLAGS -> site.builder().binary(Opcode.LSHR, value, FENCE_SHIFT);
      case CHANNEL_ORDER, CHANNEL_DATA_TYPE -> site.builder().binary(Opcode.ADD, value, first());
    };
  }

  /** Makes the result of the instruction at {@code site} from an OpenCL call's. */
  Value toSpirv(CallSite site, Value value) {
    if (this == SAME) {
      return value;
    }
    Value converted =
        switch (this) {
          case PREDICATE -> site.compareWithZero(Predicate.NE, value);
          case FENCE_FLAGS -> site.builder().binary(Opcode.SHL, value, FENCE_SHIFT);
          case CHANNEL_ORDER, CHANNEL_DATA_TYPE ->
              site.builder().binary(Opcode.SUB, value, first());
          default -> value;
        };
    return site.builder().resize(converted, site.result(), false);
  }

  private int first() {
    return this == CHANNEL_ORDER ? CLK_R : CLK_SNORM_INT8;
  }
}
