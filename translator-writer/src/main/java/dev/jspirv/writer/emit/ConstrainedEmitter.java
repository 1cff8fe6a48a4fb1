package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.Operations;
import dev.jspirv.common.mapping.RoundingModes;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FPRoundingMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code llvm.experimental.constrained.*} as the plain operations. Kernels have no
 * floating-point exceptions, and a rounding mode for conversions only; legalization has taken care
 * of the others.
 */
final class ConstrainedEmitter {
  private final Emission out;
  private final MathEmitter math;

  ConstrainedEmitter(Emission out, MathEmitter math) {
    this.out = out;
    this.math = math;
  }

  /** Returns false if the operation has no translation. */
  boolean emit(Call call) {
    String name = Intrinsic.CONSTRAINED.operation(((Function) call.callee()).symbol());
    int arity = 0;
    while (arity < call.argumentCount() && !(call.argument(arity) instanceof MetadataValue)) {
      arity++;
    }
    Op op = name.startsWith("fcmp") ? comparison(text(call, arity), call) : operation(name);
    if (op == null) {
      Intrinsic plain = requireNonNull(Intrinsic.of("llvm." + name));
      return math.emit(plain, call, arity);
    }
    InstructionBuilder instruction = out.op(op, call);
    for (int i = 0; i < arity; i++) {
      instruction.add(out.value(call.argument(i)));
    }
    int id = out.define(instruction, call);
    FPRoundingMode rounding = RoundingModes.of(call);
    if (rounding != null && arity == 1) {
      out.spirv.decorate(id, Decoration.FPRoundingMode, rounding.value());
    }
    return true;
  }

  private static @Nullable Op operation(String keyword) {
    for (Opcode opcode : Opcode.values()) {
      if (opcode.keyword().equals(keyword) && opcode != Opcode.TRUNC) {
        return Operations.arithmetic(opcode);
      }
    }
    return null;
  }

  private static @Nullable Op comparison(String keyword, Call call) {
    for (Predicate predicate : Predicate.values()) {
      if (predicate.isFloatingPoint() && predicate.keyword().equals(keyword)) {
        return Operations.comparison(predicate, call.argument(0).type());
      }
    }
    return null;
  }

  private static String text(Call call, int position) {
    return position < call.argumentCount()
            && call.argument(position) instanceof MetadataValue argument
            && argument.metadata() instanceof MdString string
        ? string.value()
        : "";
  }
}
