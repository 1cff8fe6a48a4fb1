package dev.jspirv.ir.print;

import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.PointerType;

/** The printers of the parts that globals and instructions are made of, sharing one text. */
final class Printers {
  final IrModule module;
  final Text out;
  final Numbering numbering;
  final TypePrinter types;
  final OperandPrinter operands;
  final AttributePrinter attributes;
  final MetadataPrinter metadata;

  Printers(IrModule module, int llvmVersion, int capacity) {
    this.module = module;
    out = new Text(capacity);
    numbering = new Numbering(module);
    types = new TypePrinter(out);
    operands = new OperandPrinter(out, module, types, numbering, llvmVersion);
    attributes = new AttributePrinter(out, types, llvmVersion);
    metadata = new MetadataPrinter(out, module, operands, llvmVersion);
  }

  /** Writes a space and a calling convention, unless it is the default. */
  void callingConvention(int number) {
    if (number != CallingConvention.C) {
      String word = Vocabulary.CALLING_CONVENTIONS.word(number);
      out.add(' ').add(word != null ? word : "cc" + number);
    }
  }

  /** Writes a space and the address space of some code, unless it goes without saying. */
  void codeAddressSpace(Value code) {
    int space = code.type() instanceof PointerType pointer ? pointer.addressSpace() : 0;
    if (space != 0 || module.dataLayout().programAddressSpace() != 0) {
      out.add(" addrspace(").number(space).add(')');
    }
  }

  /** Writes a space and the number of a group of attributes, unless there are none. */
  void group(AttributeSet set) {
    if (!set.isEmpty()) {
      out.add(" #").number(numbering.of(set));
    }
  }
}
