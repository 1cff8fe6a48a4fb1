package dev.jspirv.writer.debug;

import dev.jspirv.common.Translation;
import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.HashMap;
import java.util.Map;

/** Writes the DWARF expressions that the dialect can state exactly. */
final class ExpressionWriter {
  private static final int INEXPRESSIBLE = 0;

  private final DebugOutput out;
  private final MetadataTable metadata;
  private final boolean extended;
  private final Map<MdNode, Integer> ids = new HashMap<>();

  ExpressionWriter(DebugOutput out, Translation translation) {
    this.out = out;
    this.metadata = translation.module().metadata();
    this.extended =
        out.dialect() == Dialect.SHADER_200 || translation.options().extraDebugExpressions();
  }

  /** The id of an expression, or 0 if the dialect cannot state it. */
  int of(MdNode expression) {
    Integer id = ids.get(expression);
    if (id == null) {
      int start = !extended && takesOnlyFirstArgument(expression) ? 2 : 0;
      id = canState(expression, start) ? write(expression, start) : INEXPRESSIBLE;
      ids.put(expression, id);
    }
    return id;
  }

  /** The expression for a location that is unknown: all that is left is which part it is of. */
  int fragmentOf(MdNode expression) {
    for (int at = 0; at < expression.integerCount(); at = next(expression, at)) {
      if (expression.integerAt(at) == DwarfOperations.LLVM_FRAGMENT
          && next(expression, at) == expression.integerCount()) {
        long offset = expression.integerAt(at + 1);
        long size = expression.integerAt(at + 2);
        int fragment = of(metadata.expression(DwarfOperations.LLVM_FRAGMENT, offset, size));
        return fragment != INEXPRESSIBLE ? fragment : of(metadata.expression());
      }
    }
    return of(metadata.expression());
  }

  /** Pushing the only value first is what an expression without arguments does anyway. */
  private static boolean takesOnlyFirstArgument(MdNode expression) {
    return expression.integerCount() >= 2
        && expression.integerAt(0) == DwarfOperations.LLVM_ARG
        && expression.integerAt(1) == 0;
  }

  private boolean canState(MdNode expression, int start) {
    for (int at = start; at < expression.integerCount(); at = next(expression, at)) {
      long operation = expression.integerAt(at);
      if (DebugNumbers.encodeOperation(operation, extended) == DebugNumbers.UNKNOWN
          || next(expression, at) > expression.integerCount()) {
        return false;
      }
      for (int i = at + 1; i < next(expression, at); i++) {
        long argument = expression.integerAt(i);
        if (DebugNumbers.decodeArgument(operation, (int) argument) != argument) {
          return false;
        }
      }
    }
    return true;
  }

  private int write(MdNode expression, int start) {
    IntList operations = new IntList();
    for (int at = start; at < expression.integerCount(); at = next(expression, at)) {
      InstructionBuilder operation = out.begin(ShaderDebugOp.DebugOperation);
      operation.add(out.number(DebugNumbers.encodeOperation(expression.integerAt(at), extended)));
      for (int i = at + 1; i < next(expression, at); i++) {
        operation.add(out.number(expression.integerAt(i)));
      }
      operations.add(operation.emit(Section.DEBUG_INFO));
    }
    return out.begin(ShaderDebugOp.DebugExpression).add(operations).emit(Section.DEBUG_INFO);
  }

  private static int next(MdNode expression, int at) {
    return at + 1 + DwarfOperations.argumentCount(expression.integerAt(at));
  }
}
