package dev.jspirv.reader;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the lifetime markers of one function. LLVM's apply only to a whole {@code alloca}. Where
 * one marker cannot be said so, the function keeps none, since the rest could end a life for good.
 */
final class LifetimeReader {
  private final ModuleReader in;
  private final List<Call> markers = new ArrayList<>();
  private boolean isExact = true;

  LifetimeReader(ModuleReader in) {
    this.in = in;
  }

  void read(SpirvInstruction instruction) {
    if (base(in.operand(instruction, 0)) instanceof Alloca variable
        && coversAll(instruction, variable)) {
      Intrinsic marker =
          instruction.op() == Op.LifetimeStart ? Intrinsic.LIFETIME_START : Intrinsic.LIFETIME_END;
      markers.add(marker.call(in.builder(), variable));
    } else {
      isExact = false;
    }
  }

  /** The pointer that has the same address, before any casts. */
  static Value base(Value pointer) {
    Value base = pointer;
    // Casts form a cycle only in a damaged module.
    for (int i = 0; i < Limits.NESTING && base instanceof Instruction cast; i++) {
      if (cast.opcode() != Opcode.BITCAST && cast.opcode() != Opcode.ADDR_SPACE_CAST) {
        break;
      }
      base = cast.operand(0);
    }
    return base;
  }

  /** A size of 0 is that of the pointee, and is all of the variable for a pointer to bytes. */
  private boolean coversAll(SpirvInstruction instruction, Alloca variable) {
    DataLayout layout = in.module.dataLayout();
    long size = Integer.toUnsignedLong(instruction.operand(1));
    if (size == 0) {
      Type pointee = in.pointee(instruction.operand(0));
      if (pointee == null || pointee.isVoid() || pointee.isInteger(Byte.SIZE)) {
        return true;
      }
      size = layout.allocSize(pointee);
    }
    return size >= layout.storeSize(variable.allocatedType());
  }

  void finish() {
    if (!isExact) {
      for (Call marker : markers) {
        marker.erase();
      }
    }
  }
}
