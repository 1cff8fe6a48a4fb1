package dev.jspirv.ir.upgrade;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code llvm.dbg.*} calls that stood for debug records before LLVM 19. */
final class DebugCalls {
  private static final String PREFIX = "llvm.dbg.";
  private static final String ADDRESS = "llvm.dbg.addr";
  private static final int ASSIGNED_ADDRESS = 4;

  private DebugCalls() {}

  static DebugRecord.@Nullable Kind kindOf(String name) {
    for (DebugRecord.Kind kind : DebugRecord.Kind.values()) {
      if (name.equals(PREFIX + kind.keyword())) {
        return kind;
      }
    }
    return name.equals(ADDRESS) ? DebugRecord.Kind.VALUE : null;
  }

  /** Replaces a call by its record. */
  static void toRecord(IrModule module, Call call, String name) {
    DebugRecord.Kind kind = requireNonNull(kindOf(name));
    List<Metadata> operands = new ArrayList<>(call.argumentCount());
    for (int i = 0; i < call.argumentCount(); i++) {
      if (call.argument(i) instanceof MetadataValue argument) {
        operands.add(argument.metadata());
      }
    }
    if (operands.size() != kind.operandCount()
        || !call.type().isVoid()
        || !hasNodes(kind, operands)) {
      throw new IrException("Intrinsic has incorrect signature: " + name, call);
    }
    if (name.equals(ADDRESS) && operands.get(2) instanceof MdNode expression) {
      operands.set(2, dereferenced(module.metadata(), expression));
    }
    // Before LLVM 6 a value had an offset, and only the offset 0 still has a meaning.
    boolean offset =
        call.argumentCount() > operands.size()
            && !(call.argument(1) instanceof Constant constant && constant.isZero());
    MdNode location = call.debugLocation();
    if (location == null || offset) {
      String fault = offset ? "an offset" : "no !dbg location";
      module.warn("ignoring a call of " + name + " that has " + fault, call.sourceOffset());
    } else {
      call.addDebugRecord(new DebugRecord(kind, location, operands.toArray(new Metadata[0])));
    }
    call.erase();
  }

  /** Tells whether all operands are nodes, but for the value and the address. */
  private static boolean hasNodes(DebugRecord.Kind kind, List<Metadata> operands) {
    for (int i = kind == DebugRecord.Kind.LABEL ? 0 : 1; i < operands.size(); i++) {
      if (i != ASSIGNED_ADDRESS && !(operands.get(i) instanceof MdNode)) {
        return false;
      }
    }
    return true;
  }

  /** Adds {@code DW_OP_deref} after an expression's computation, and before its fragment. */
  private static MdNode dereferenced(MetadataTable table, MdNode expression) {
    int count = expression.integerCount();
    int end = 0;
    while (end < count
        && expression.integerAt(end) != DwarfOperations.LLVM_FRAGMENT
        && expression.integerAt(end) != DwarfOperations.STACK_VALUE) {
      end = Math.min(count, end + 1 + DwarfOperations.argumentCount(expression.integerAt(end)));
    }
    long[] elements = new long[count + 1];
    for (int i = 0; i < count; i++) {
      elements[i < end ? i : i + 1] = expression.integerAt(i);
    }
    elements[end] = DwarfOperations.DEREF;
    return table.expression(elements);
  }

  /** Replaces the records before an instruction by calls. */
  static void toCalls(IrModule module, Instruction holder) {
    IrBuilder builder = new IrBuilder(module);
    builder.moveBefore(holder);
    for (DebugRecord debugRecord : holder.debugRecords()) {
      Value[] arguments = new Value[debugRecord.kind().operandCount()];
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = new MetadataValue(module, debugRecord.operand(i));
      }
      String name = PREFIX + debugRecord.kind().keyword();
      builder.setDebugLocation(debugRecord.location());
      builder.call(
          requireNonNull(IntrinsicSignature.forName(name)).declare(module, List.of()), arguments);
    }
    holder.setDebugRecords(List.of());
  }
}
