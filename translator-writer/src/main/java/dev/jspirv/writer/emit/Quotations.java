package dev.jspirv.writer.emit;

import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.IrPrinter;
import org.jspecify.annotations.Nullable;

/** Reprints IR in messages, where llvm-spirv does and its users' tests expect it. */
final class Quotations {
  private static final int MAX_LENGTH = 200;

  private Quotations() {}

  /** The lines that follow a message about an instruction or a variable, or none. */
  static String of(@Nullable Value culprit) {
    String text;
    if (culprit instanceof Instruction instruction) {
      text = IrPrinter.instruction(instruction.function().module(), instruction);
    } else if (culprit instanceof GlobalVariable variable) {
      text = IrPrinter.variable(variable.module(), variable);
    } else {
      return "";
    }
    return "\nOriginal LLVM value:\n"
        + (text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...");
  }
}
