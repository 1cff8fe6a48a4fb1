package dev.jspirv.writer.emit;

import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.IrPrinter;
import org.jspecify.annotations.Nullable;

/** Errors in llvm-spirv's words, which reprint the IR at fault. Its users' tests expect both. */
public final class Refusals {
  private static final int MAX_LENGTH = 200;

  private Refusals() {}

  /** For a global variable in the address space of a function's frame. */
  public static IrException privateVariable(GlobalVariable variable) {
    return untranslatable(
        "Global variable cannot have Function storage class. Consider setting a proper address"
            + " space.",
        variable);
  }

  static IrException untranslatable(String reason, @Nullable Value culprit) {
    return new IrException(
        "InvalidInstruction: Can't translate llvm instruction:\n" + reason + quotation(culprit),
        culprit);
  }

  /** The lines that follow a message about an instruction or a variable, or none. */
  static String quotation(@Nullable Value culprit) {
    String text;
    if (culprit instanceof Instruction instruction) {
      text = IrPrinter.instruction(instruction.function().module(), instruction);
    } else if (culprit instanceof GlobalVariable variable) {
      text = IrPrinter.variable(variable.module(), variable);
    } else {
      return "";
    }
    return "\nOriginal LLVM value:\n" + shortened(text);
  }

  static String shortened(String text) {
    return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...";
  }
}
