package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.type.PointerType;

/** Writes the instructions that allocate, address and access memory. */
@SuppressWarnings("EnumOrdinal") // Orderings and operations are declared in their codes' order.
final class MemoryWriter {
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;
  private final FunctionLayouts layouts;
  private final OperandWriter values;

  MemoryWriter(WriteContext context, FunctionLayouts layouts, OperandWriter values) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
    this.layouts = layouts;
    this.values = values;
  }

  void write(Alloca alloca) {
    values.addType(alloca.allocatedType());
    values.addType(alloca.count().type());
    values.addAbsolute(alloca.count());
    int alignment = PropertyCodec.alignmentCode(alloca.alignment());
    int high = alignment >>> FunctionCode.ALLOCA_LOW_ALIGNMENT_BITS;
    operands.add(
        (alignment & FunctionCode.ALLOCA_LOW_ALIGNMENT)
            | high << FunctionCode.ALLOCA_HIGH_ALIGNMENT_SHIFT
            | FunctionCode.ALLOCA_EXPLICIT_TYPE
            | (alloca.has(Flags.IN_ALLOCA) ? FunctionCode.ALLOCA_IN_ALLOCA : 0)
            | (alloca.has(Flags.SWIFT_ERROR) ? FunctionCode.ALLOCA_SWIFT_ERROR : 0));
    operands.add(((PointerType) alloca.type()).addressSpace());
    out.emit(FunctionCode.ALLOCA);
  }

  void write(GetElementPtr address) {
    operands.add(context.gepFlags(address.flags()));
    values.addType(address.sourceType());
    values.addTyped(address, 0);
    out.emit(layouts.getElementPtr);
  }

  void write(MemoryAccess access) {
    switch (access.opcode()) {
      case LOAD -> {
        values.addTyped(access.pointer());
        values.addType(access.type());
        finishTransfer(access, layouts.load, FunctionCode.ATOMIC_LOAD);
      }
      case STORE -> {
        values.addTyped(access.pointer());
        values.addTyped(access.value());
        finishTransfer(access, layouts.store, FunctionCode.ATOMIC_STORE);
      }
      case CMPXCHG -> writeCompareExchange(access);
      case ATOMIC_RMW -> {
        values.addTyped(access, 0);
        operands.add(access.operation().ordinal()).add(access.has(Flags.VOLATILE));
        addAtomicity(access);
        addAlignment(access);
        out.emit(FunctionCode.ATOMIC_RMW);
      }
      default -> {
        addAtomicity(access);
        out.emit(FunctionCode.FENCE);
      }
    }
  }

  private void finishTransfer(MemoryAccess access, Layout plain, int atomicCode) {
    addAlignment(access);
    operands.add(access.has(Flags.VOLATILE));
    if (access.isAtomic()) {
      addAtomicity(access);
      out.emit(atomicCode);
    } else {
      out.emit(plain);
    }
  }

  private void writeCompareExchange(MemoryAccess exchange) {
    values.addTyped(exchange.pointer());
    values.addTyped(exchange.operand(1));
    values.add(exchange.value());
    operands.add(exchange.has(Flags.VOLATILE));
    addAtomicity(exchange);
    operands.add(exchange.failureOrdering().ordinal()).add(exchange.has(Flags.WEAK));
    addAlignment(exchange);
    out.emit(FunctionCode.CMPXCHG);
  }

  private void addAlignment(MemoryAccess access) {
    operands.add(PropertyCodec.alignmentCode(access.alignment()));
  }

  private void addAtomicity(MemoryAccess access) {
    operands.add(access.ordering().ordinal()).add(context.syncScopes.id(access.syncScope()));
  }
}
