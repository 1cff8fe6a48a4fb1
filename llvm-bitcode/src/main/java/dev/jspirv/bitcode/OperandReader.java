package dev.jspirv.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes the values and blocks that an instruction's record refers to. */
final class OperandReader {
  private static final long UNSIGNED_32 = 0xffff_ffffL;

  private final ReadContext context;
  private final Operands operands;
  private final ValueList values;
  private @Nullable Function function;
  private @Nullable BasicBlock[] blocks = {};

  OperandReader(ReadContext context) {
    this.context = context;
    this.operands = context.operands;
    this.values = context.values;
  }

  void startFunction(Function function, int blockCount) {
    this.function = function;
    this.blocks = new BasicBlock[blockCount];
  }

  BasicBlock block(long number) {
    int index = Operands.below(number, blocks.length, "block");
    BasicBlock block = blocks[index];
    if (block == null) {
      block = new BasicBlock(requireNonNull(function));
      blocks[index] = block;
    }
    return block;
  }

  BasicBlock nextBlock() {
    return block(operands.next());
  }

  /** Takes a distance back from the next value's number. It wraps for a value that is ahead. */
  private long nextId() {
    return (values.size() - operands.next()) & UNSIGNED_32;
  }

  /** Takes a value, and then its type if it is not defined yet. */
  Value nextTyped() {
    long id = nextId();
    return id < values.size() ? values.get(id) : values.get(id, context.types.next());
  }

  /** Takes a value whose type follows from the instruction. */
  Value next(Type type) {
    return values.get(nextId(), type);
  }

  /** Takes a value whose distance is signed, as a phi's is. */
  Value nextSigned(Type type) {
    return values.get(values.size() - operands.nextSigned(), type);
  }

  /** Takes a value by its number, not by its distance. */
  Value nextAbsolute(Type type) {
    return values.get(operands.next(), type);
  }

  /** Takes an argument of a call, which can also be a block or metadata. */
  Value nextArgument(Type type) {
    return switch (type.kind()) {
      case LABEL -> nextBlock();
      case METADATA -> new MetadataValue(context.module, context.metadata.list.get(nextId()));
      default -> next(type);
    };
  }

  /** Takes all remaining values with their types. */
  Value[] restTyped() {
    Value[] all = new Value[operands.remaining()];
    int count = 0;
    while (operands.hasNext()) {
      all[count++] = nextTyped();
    }
    return count == all.length ? all : Arrays.copyOf(all, count);
  }
}
