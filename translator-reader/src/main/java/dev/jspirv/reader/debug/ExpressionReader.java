package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes a {@code DIExpression} of each {@code DebugExpression} that LLVM can state. */
final class ExpressionReader {
  private final DebugIndex index;
  private final MetadataTable metadata;

  ExpressionReader(DebugIndex index, MetadataTable metadata) {
    this.index = index;
    this.metadata = metadata;
  }

  /** The expression of an id, or null if it is none or LLVM has no equal. */
  @Nullable MdNode expression(int id) {
    Entry entry = index.exactly(id);
    if (entry == null || !entry.instruction.is(ShaderDebugOp.DebugExpression)) {
      return null;
    }
    if (!entry.isRead) {
      entry.isRead = true;
      entry.node = read(entry.instruction);
    }
    return entry.node;
  }

  private @Nullable MdNode read(DebugInstruction expression) {
    long[] elements = new long[3 * expression.count()];
    int length = 0;
    long previous = 0;
    for (int i = 0; i < expression.count(); i++) {
      Entry entry = index.exactly(expression.id(i));
      if (entry == null || !entry.instruction.is(ShaderDebugOp.DebugOperation)) {
        return null;
      }
      long operation = DebugNumbers.decodeOperation(entry.instruction.number(0));
      if (operation == DebugNumbers.UNKNOWN || !canFollow(previous, operation)) {
        return null;
      }
      elements[length++] = operation;
      for (int argument = 1; argument <= DwarfOperations.argumentCount(operation); argument++) {
        int word = entry.instruction.number(argument);
        elements[length++] = DebugNumbers.decodeArgument(operation, word);
      }
      previous = operation;
    }
    return metadata.expression(Arrays.copyOf(elements, length));
  }

  private static boolean canFollow(long previous, long operation) {
    return previous != DwarfOperations.LLVM_FRAGMENT
        && (previous != DwarfOperations.STACK_VALUE || operation == DwarfOperations.LLVM_FRAGMENT);
  }

  /** How many values an expression takes by {@code DW_OP_LLVM_arg}. */
  static long argumentCount(MdNode expression) {
    long count = 0;
    for (int at = 0; at < expression.integerCount(); at++) {
      long operation = expression.integerAt(at);
      if (operation == DwarfOperations.LLVM_ARG) {
        count = Math.max(count, expression.integerAt(at + 1) + 1);
      }
      at += DwarfOperations.argumentCount(operation);
    }
    return count;
  }
}
