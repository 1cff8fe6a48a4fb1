package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFolder;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the aggregates and expressions of a block of constants, operands first. */
final class CompoundConstantReader {
  private record Deferred(int code, Type type, Operands operands) {}

  private record BlockReference(Function function, long number, Placeholder placeholder) {}

  private final IrModule module;
  private final ConstantTable table;
  private final ConstantFolder folder;
  private final TypeReader types;
  private final ValueList values;
  private final List<BlockReference> blockReferences = new ArrayList<>();

  /** The records set aside, by their value's number less {@link #firstId}. */
  private final List<@Nullable Deferred> deferred = new ArrayList<>();

  private int firstId;
  private int depth;

  CompoundConstantReader(IrModule module, TypeReader types, ValueList values) {
    this.module = module;
    this.table = module.constants();
    this.folder = new ConstantFolder(module);
    this.types = types;
    this.values = values;
  }

  void startBlock() {
    firstId = values.size();
    deferred.clear();
  }

  void defer(int code, Type type, Operands operands) {
    while (firstId + deferred.size() < values.size()) {
      deferred.add(null);
    }
    deferred.add(new Deferred(code, type, operands));
    values.skip();
  }

  void finishBlock() {
    for (int i = 0; i < deferred.size(); i++) {
      if (deferred.get(i) != null) {
        constant(firstId + i);
      }
    }
  }

  private Constant constant(long id) {
    if (values.find(id) != null) {
      return values.constant(id);
    }
    Deferred record = deferred.set((int) id - firstId, null);
    if (record == null || ++depth > Limits.NESTING) {
      throw new MalformedBitcodeException(
          "a constant contains itself or nests more than " + Limits.NESTING + " deep");
    }
    Constant constant = make(record.code(), record.type(), record.operands());
    if (!constant.type().equals(record.type())) {
      throw ConstantReader.wrongType();
    }
    depth--;
    values.set((int) id, constant);
    return constant;
  }

  private Constant next(Operands in) {
    return constant(in.next());
  }

  private Constant next(Operands in, Type type) {
    Constant constant = next(in);
    if (!constant.type().equals(type)) {
      throw ConstantReader.wrongType();
    }
    return constant;
  }

  private Constant nextTyped(Operands in) {
    return next(in, types.get(in.next()));
  }

  private Constant make(int code, Type type, Operands in) {
    return switch (code) {
      case ConstantCode.AGGREGATE -> aggregate(type, in);
      case ConstantCode.CAST -> cast(OperatorCodec.cast(in.next()), nextTyped(in), type);
      case ConstantCode.BINARY -> {
        Opcode opcode = OperatorCodec.binary(in.next(), type);
        Constant left = next(in, type);
        Constant right = next(in, type);
        yield table.expression(
            opcode, type, OperatorCodec.decodeFlags(opcode, in.nextOr(0)), left, right);
      }
      case ConstantCode.GEP,
          ConstantCode.IN_RANGE_GEP,
          ConstantCode.OLD_GEP,
          ConstantCode.OLD_IN_BOUNDS_GEP,
          ConstantCode.OLD_IN_RANGE_GEP ->
          getElementPtr(code, in);
      case ConstantCode.EXTRACT_ELEMENT ->
          table.expression(Opcode.EXTRACT_ELEMENT, type, 0, nextTyped(in), nextTyped(in));
      case ConstantCode.INSERT_ELEMENT ->
          table.expression(Opcode.INSERT_ELEMENT, type, 0, next(in, type), next(in), nextTyped(in));
      case ConstantCode.SHUFFLE -> shuffle(type, next(in, type), next(in, type), next(in));
      case ConstantCode.RESIZING_SHUFFLE -> shuffle(type, nextTyped(in), next(in), next(in));
      case ConstantCode.BLOCK_ADDRESS -> blockAddress(nextTyped(in), in.next());
      case ConstantCode.DSO_LOCAL_EQUIVALENT ->
          table.wrappedPointer(ValueKind.DSO_LOCAL_EQUIVALENT, nextTyped(in));
      case ConstantCode.NO_CFI -> table.wrappedPointer(ValueKind.NO_CFI, nextTyped(in));
      case ConstantCode.PTRAUTH, ConstantCode.PTRAUTH_WITH_DEACTIVATION -> signedPointer(in);
      default -> makeOld(code, type, in);
    };
  }

  private Constant makeOld(int code, Type type, Operands in) {
    return switch (code) {
      case ConstantCode.UNARY ->
          table.expression(OperatorCodec.unary(in.next()), type, 0, next(in, type));
      case ConstantCode.SELECT ->
          table.expression(Opcode.SELECT, type, 0, next(in), next(in, type), next(in, type));
      case ConstantCode.COMPARE -> {
        Constant left = nextTyped(in);
        Constant right = next(in, left.type());
        Predicate predicate = OperatorCodec.predicate(in.next());
        Opcode opcode = predicate.isFloatingPoint() ? Opcode.FCMP : Opcode.ICMP;
        yield table.expression(opcode, type, ConstantExpr.predicateFlags(predicate), left, right);
      }
      default -> throw new MalformedBitcodeException("unknown kind of constant " + code);
    };
  }

  /** A cast between typed pointers has nothing left to do. */
  private Constant cast(Opcode opcode, Constant operand, Type type) {
    return operand.type().equals(type) ? operand : table.cast(opcode, operand, type);
  }

  private Constant aggregate(Type type, Operands in) {
    boolean scalable = type instanceof VectorType vector && vector.isScalable();
    if (scalable || in.size() == 0 || type.memberCount() != in.size()) {
      throw ConstantReader.wrongType();
    }
    Constant[] members = new Constant[in.size()];
    for (int i = 0; i < members.length; i++) {
      members[i] = next(in, type.member(i));
    }
    return table.aggregate(type, members);
  }

  private Constant getElementPtr(int code, Operands in) {
    Type source = types.get(in.next());
    long bits =
        switch (code) {
          case ConstantCode.OLD_GEP -> 0;
          case ConstantCode.OLD_IN_BOUNDS_GEP -> 1;
          // LLVM itself drops the old form of inrange, which is only a hint.
          case ConstantCode.OLD_IN_RANGE_GEP -> in.next() & 1;
          default -> in.next();
        };
    ConstantExpr.InRange inRange = null;
    if (code == ConstantCode.IN_RANGE_GEP) {
      List<BigInteger> bounds = AttributeCodec.readRanges(in, 1);
      inRange = new ConstantExpr.InRange(bounds.get(0).longValue(), bounds.get(1).longValue());
    }
    Constant[] operands = new Constant[Math.max(1, in.remaining() / 2)];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = nextTyped(in);
      Type type = operands[i].type();
      if (i == 0 ? !type.scalar().isPointer() : !type.scalar().isInteger()) {
        throw ConstantReader.wrongType();
      }
    }
    int flags = OperatorCodec.decodeFlags(Opcode.GET_ELEMENT_PTR, bits);
    return folder.getElementPtr(source, flags, inRange, operands);
  }

  /** A splat of a scalable vector is written as a shuffle of its first lane. */
  private Constant shuffle(Type type, Constant left, Constant right, Constant mask) {
    if (mask.isZero()
        && type.isVector()
        && left instanceof ConstantExpr insertion
        && insertion.opcode() == Opcode.INSERT_ELEMENT
        && insertion.operand(2).isZero()
        && insertion.operand(1).type().equals(type.scalar())) {
      return table.broadcast(type, insertion.operand(1));
    }
    return table.expression(Opcode.SHUFFLE_VECTOR, type, 0, left, right, mask);
  }

  private Constant signedPointer(Operands in) {
    List<Constant> operands = new ArrayList<>(List.of(next(in), next(in), next(in), next(in)));
    operands.add(in.hasNext() ? next(in) : table.zero(module.types().pointer(0)));
    return table.wrappedPointer(ValueKind.PTRAUTH, operands.toArray(new Constant[0]));
  }

  private Constant blockAddress(Constant function, long number) {
    if (!(function instanceof Function owner)) {
      throw new MalformedBitcodeException("a blockaddress does not name a function");
    }
    Placeholder block = new Placeholder(module, module.types().label());
    blockReferences.add(new BlockReference(owner, number, block));
    return table.blockAddress(owner, block);
  }

  void resolveBlockAddresses() {
    if (blockReferences.isEmpty()) {
      return;
    }
    Map<Function, List<BasicBlock>> bodies = new HashMap<>();
    for (BlockReference reference : blockReferences) {
      List<BasicBlock> blocks = bodies.get(reference.function());
      if (blocks == null) {
        blocks = new ArrayList<>();
        for (BasicBlock block : reference.function()) {
          blocks.add(block);
        }
        bodies.put(reference.function(), blocks);
      }
      reference.placeholder().replaceWith(ReadContext.entry(blocks, reference.number(), "block"));
    }
    table.mergeDuplicates();
  }
}
