package dev.jspirv.ir.print;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;

/** Prints a module as {@code llvm-dis} does, and its parts for messages. */
public final class IrPrinter {
  static final int CURRENT_VERSION = 22;

  private static final int SMALL = 128;

  /** About how much text a value or a node takes, which saves growing the buffer. */
  private static final int BYTES_PER_ITEM = 48;

  private static final int LARGEST_GUESS = 1 << 28;

  private IrPrinter() {}

  public static byte[] print(IrModule module) {
    return print(module, CURRENT_VERSION);
  }

  /** Prints in the syntax of an older LLVM a module that holds only what that version has. */
  public static byte[] print(IrModule module, int llvmVersion) {
    long items = (long) module.valueCount() + module.metadata().count();
    int capacity = (int) Math.min(SMALL + items * BYTES_PER_ITEM, LARGEST_GUESS);
    Printers printers = new Printers(module, llvmVersion, capacity);
    new ModulePrinter(printers).print();
    return printers.out.copyFrom(0);
  }

  public static String type(Type type) {
    return new TypePrinter(new Text(SMALL)).type(type).toString();
  }

  /** An attribute as it stands on a parameter: {@code memory(none)}. */
  public static String attribute(Attribute attribute) {
    Text text = new Text(SMALL);
    new AttributePrinter(text, new TypePrinter(text), CURRENT_VERSION)
        .inline(AttributeSet.EMPTY.with(attribute));
    return text.toString().substring(1);
  }

  /** A value as an operand, with its type: {@code i32 %x}. */
  public static String operand(IrModule module, Value value) {
    return new Printers(module, CURRENT_VERSION, SMALL).operands.typed(value).toString();
  }

  /** The line that defines a variable. */
  public static String variable(IrModule module, GlobalVariable variable) {
    Printers printers = new Printers(module, CURRENT_VERSION, SMALL);
    new GlobalPrinter(printers).variable(variable);
    return printers.out.toString().stripTrailing();
  }

  /** The line that declares a function that has no body. */
  public static String declaration(IrModule module, Function function) {
    Printers printers = new Printers(module, CURRENT_VERSION, SMALL);
    new GlobalPrinter(printers).function(function);
    String text = printers.out.toString().stripTrailing();
    return text.substring(text.lastIndexOf('\n') + 1);
  }

  /** An instruction without its indentation and attachments: {@code %y = add i32 %x, 1}. */
  public static String instruction(IrModule module, Instruction instruction) {
    Printers printers = new Printers(module, CURRENT_VERSION, SMALL);
    new InstructionPrinter(printers).print(instruction);
    return printers.out.toString();
  }
}
