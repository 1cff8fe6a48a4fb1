package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands the intrinsics that compute addresses or access memory. */
final class MemoryIntrinsics {
  /** The longest move that goes through private memory, of which devices have little. */
  private static final int MAX_BUFFERED_BYTES = 1024;

  private static final int LENGTH = 2;

  private MemoryIntrinsics() {}

  /** The result, or null if emission has an instruction for the call or must refuse it. */
  static @Nullable Value expand(Code code, Intrinsic intrinsic, Call call) {
    return switch (intrinsic) {
      case MEMCPY, MEMCPY_INLINE, MEMSET, MEMSET_INLINE, MEMMOVE -> block(code, intrinsic, call);
      case PTRMASK -> {
        Value mask = call.argument(1);
        Value address = code.cast(Opcode.PTR_TO_INT, call.argument(0), mask.type());
        Value distance = code.sub(code.and(address, mask), address);
        yield code.advance(code.types().i8(), call.argument(0), distance);
      }
      case OBJECTSIZE -> code.constant(call.type(), Code.isZero(call.argument(1)) ? -1 : 0);
      case LOAD_RELATIVE -> {
        Value entry = code.advance(code.types().i8(), call.argument(0), call.argument(1));
        Value distance = code.load(code.types().i32(), entry, Integer.BYTES);
        yield code.advance(code.types().i8(), call.argument(0), distance);
      }
      default -> null;
    };
  }

  /** Whether the call is one for {@link #expandWithBranches}. */
  static boolean branches(Intrinsic intrinsic, Call call) {
    return switch (intrinsic) {
      case MEMMOVE -> mayOverlap(call) && !isShort(call.argument(LENGTH));
      case MEMSET_PATTERN,
          MASKED_LOAD,
          MASKED_STORE,
          MASKED_GATHER,
          MASKED_SCATTER,
          MASKED_EXPANDLOAD,
          MASKED_COMPRESSSTORE ->
          true;
      default -> false;
    };
  }

  static void expandWithBranches(Code code, Intrinsic intrinsic, Call call) {
    switch (intrinsic) {
      case MEMMOVE -> moveByLoops(code, call);
      case MEMSET_PATTERN -> fillWithPattern(code, call);
      default -> new MaskedAccess(code, intrinsic, call).expand();
    }
  }

  /** The alignment that a call promises of a pointer. */
  static long alignment(Call call, int argument, long otherwise) {
    return call.attributes().parameter(argument).integer(AttributeKind.ALIGN, otherwise);
  }

  private static boolean isShort(Value length) {
    return length instanceof ConstantInt number
        && number.unsignedBig().compareTo(BigInteger.valueOf(MAX_BUFFERED_BYTES)) <= 0;
  }

  private static int addressSpace(Value pointer) {
    return ((PointerType) pointer.type()).addressSpace();
  }

  private static boolean mayOverlap(Call move) {
    int to = region(addressSpace(move.argument(0)));
    int from = region(addressSpace(move.argument(1)));
    return from != AddressSpaces.CONSTANT
        && (to == from || to == AddressSpaces.GENERIC || from == AddressSpaces.GENERIC);
  }

  private static int region(int addressSpace) {
    boolean global =
        addressSpace == AddressSpaces.GLOBAL_DEVICE || addressSpace == AddressSpaces.GLOBAL_HOST;
    return global ? AddressSpaces.GLOBAL : addressSpace;
  }

  private static @Nullable Value block(Code code, Intrinsic intrinsic, Call call) {
    Value length = call.argument(LENGTH);
    if (Code.isZero(length)) {
      return code.constants().poison(call.type());
    }
    boolean moves = intrinsic == Intrinsic.MEMMOVE;
    if (!moves && Target.isStandardInteger(length.type())) {
      return null;
    }
    // Like llvm-spirv, this buffers even a short move that cannot overlap.
    if (moves && isShort(length)) {
      return moveThroughBuffer(code, call);
    }
    Value[] arguments = call.arguments();
    if (!Target.isStandardInteger(length.type())) {
      arguments[LENGTH] = code.zeroExtend(length, code.indexType(arguments[0].type()));
    }
    String name = (moves ? Intrinsic.MEMCPY : intrinsic).baseName();
    Call plain = LaneCalls.call(code, name, call.type(), arguments);
    plain.setAttributes(call.attributes().withParameter(LENGTH, AttributeSet.EMPTY));
    return plain;
  }

  private static Value moveThroughBuffer(Code code, Call move) {
    long length = ((ConstantInt) move.argument(LENGTH)).unsigned();
    long alignment = alignment(move, 1, 1);
    Value buffer = code.temporary(code.types().array(code.types().i8(), length), alignment);
    Intrinsic.LIFETIME_START.call(code, buffer);
    copy(code, move, buffer, alignment, move.argument(1));
    copy(code, move, move.argument(0), alignment(move, 0, 1), buffer);
    return Intrinsic.LIFETIME_END.call(code, buffer);
  }

  private static void copy(Code code, Call move, Value to, long alignment, Value from) {
    String name = Intrinsic.MEMCPY.baseName();
    Call copy =
        LaneCalls.call(code, name, move.type(), to, from, move.argument(LENGTH), move.argument(3));
    copy.setAttributes(
        AttributeList.EMPTY
            .withParameter(0, aligned(alignment))
            .withParameter(1, aligned(alignment(move, 1, 1))));
  }

  static AttributeSet aligned(long alignment) {
    return AttributeSet.EMPTY.with(Attribute.of(AttributeKind.ALIGN, alignment));
  }

  /** Copies from the end that the destination does not overlap. */
  private static void moveByLoops(Code code, Call move) {
    BasicBlock backwards = Code.blockAfter(move.block(), "memmove_copy_backwards");
    BasicBlock forwards = Code.blockAfter(backwards, "memmove_copy_forward");
    BasicBlock done = code.splitBefore(move, "memmove_done");
    done.function().insertBefore(forwards.next(), done);
    Value length = count(code, move);
    Value empty = code.test(Predicate.EQ, length, 0);
    Value from = comparableAddress(code, move.argument(1), move.argument(0));
    Value to = comparableAddress(code, move.argument(0), move.argument(1));
    code.br(code.compare(Predicate.ULT, from, to), backwards, forwards);
    for (BasicBlock direction : List.of(backwards, forwards)) {
      code.moveToEnd(direction);
      Phi index = beginLoop(code, empty, length, done);
      Value offset = direction.equals(forwards) ? index : code.sub(code.add(length, -1), index);
      Type unit = code.types().i8();
      Value element =
          volatileLike(move, code.load(unit, code.advance(unit, move.argument(1), offset), 1));
      volatileLike(move, code.store(element, code.advance(unit, move.argument(0), offset), 1));
      endLoop(code, index, length, done);
    }
    move.erase();
  }

  private static Value comparableAddress(Code code, Value pointer, Value other) {
    Value common = pointer;
    if (!pointer.type().equals(other.type()) && addressSpace(pointer) != AddressSpaces.GENERIC) {
      common =
          code.cast(Opcode.ADDR_SPACE_CAST, pointer, code.types().pointer(AddressSpaces.GENERIC));
    }
    return code.cast(Opcode.PTR_TO_INT, common, code.indexType(common.type()));
  }

  private static void fillWithPattern(Code code, Call fill) {
    BasicBlock done = code.splitBefore(fill, "fill_done");
    Value pattern = fill.argument(1);
    Value count = count(code, fill);
    long size = code.module().dataLayout().allocSize(pattern.type());
    Phi index = beginLoop(code, code.test(Predicate.EQ, count, 0), count, done);
    Value address = code.advance(pattern.type(), fill.argument(0), index);
    volatileLike(fill, code.store(pattern, address, Code.alignmentAt(alignment(fill, 0, 1), size)));
    endLoop(code, index, count, done);
    fill.erase();
  }

  /** The call's unsigned length, wide enough to serve as a signed index. */
  private static Value count(Code code, Call call) {
    return code.zeroExtend(call.argument(LENGTH), code.indexType(call.argument(0).type()));
  }

  private static Value volatileLike(Call call, MemoryAccess access) {
    access.setFlags(Code.isZero(call.argument(3)) ? 0 : Flags.VOLATILE);
    return access;
  }

  private static Phi beginLoop(Code code, Value empty, Value count, BasicBlock done) {
    BasicBlock before = code.block();
    BasicBlock body = Code.blockAfter(before, "loop");
    code.br(empty, done, body);
    code.moveToEnd(body);
    Phi index = code.phi(count.type());
    index.addIncoming(code.constant(count.type(), 0), before);
    return index;
  }

  private static void endLoop(Code code, Phi index, Value count, BasicBlock done) {
    Value next = code.add(index, 1);
    index.addIncoming(next, code.block());
    code.br(code.test(Predicate.EQ, next, count), done, code.block());
  }
}
