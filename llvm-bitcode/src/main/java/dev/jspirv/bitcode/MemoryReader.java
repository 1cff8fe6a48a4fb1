package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.AtomicOperation;
import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import java.util.List;

/** Makes the instructions that allocate, address and access memory. */
final class MemoryReader {
  private static final AtomicOrdering[] ORDERINGS = AtomicOrdering.values();

  private final ReadContext context;
  private final IrModule module;
  private final Operands operands;
  private final TypeReader types;
  private final OperandReader in;
  private final Type voidType;

  MemoryReader(ReadContext context, OperandReader in) {
    this.context = context;
    this.module = context.module;
    this.operands = context.operands;
    this.types = context.types;
    this.in = in;
    this.voidType = module.types().voidType();
  }

  Instruction readAlloca() {
    long typeId = operands.next();
    Type type = types.get(typeId);
    Value count = in.nextAbsolute(types.next());
    long bits = operands.next();
    long alignmentCode =
        (bits & FunctionCode.ALLOCA_LOW_ALIGNMENT)
            | bits
                >>> FunctionCode.ALLOCA_HIGH_ALIGNMENT_SHIFT
                << FunctionCode.ALLOCA_LOW_ALIGNMENT_BITS;
    int addressSpace =
        operands.hasNext()
            ? PropertyCodec.addressSpace(operands.next())
            : module.dataLayout().allocaAddressSpace();
    Type pointer = module.types().pointer(addressSpace);
    Alloca alloca = new Alloca(module, pointer, type, count, alignment(alignmentCode, type));
    alloca.setFlags(
        ((bits & FunctionCode.ALLOCA_IN_ALLOCA) != 0 ? Flags.IN_ALLOCA : 0)
            | ((bits & FunctionCode.ALLOCA_SWIFT_ERROR) != 0 ? Flags.SWIFT_ERROR : 0));
    types.hint(alloca, typeId);
    return alloca;
  }

  Instruction readGetElementPtr() {
    int flags = OperatorCodec.decodeFlags(Opcode.GET_ELEMENT_PTR, operands.next());
    Type source = types.next();
    Value[] values = in.restTyped();
    if (values.length == 0 || !values[0].type().scalar().isPointer()) {
      throw new MalformedBitcodeException("getelementptr needs a pointer");
    }
    GetElementPtr address = new GetElementPtr(module, source, values);
    address.setFlags(flags);
    return address;
  }

  Instruction readLoad(boolean atomic) {
    Value pointer = in.nextTyped();
    Type type = types.next();
    long alignment = alignment(operands.next(), type);
    return finish(new MemoryAccess(module, Opcode.LOAD, type, alignment, pointer), atomic);
  }

  Instruction readStore(boolean atomic) {
    Value pointer = in.nextTyped();
    Value value = in.nextTyped();
    long alignment = alignment(operands.next(), value.type());
    return finish(
        new MemoryAccess(module, Opcode.STORE, voidType, alignment, value, pointer), atomic);
  }

  Instruction readCompareExchange() {
    Value pointer = in.nextTyped();
    Value expected = in.nextTyped();
    Value desired = in.next(expected.type());
    Type type = module.types().literalStruct(List.of(expected.type(), module.types().i1()), false);
    MemoryAccess exchange =
        finish(new MemoryAccess(module, Opcode.CMPXCHG, type, 1, pointer, expected, desired), true);
    exchange.setFailureOrdering(nextOrdering());
    exchange.setFlags(exchange.flags() | (operands.next() != 0 ? Flags.WEAK : 0));
    exchange.setAlignment(alignment(operands.nextOr(0), expected.type()));
    return exchange;
  }

  Instruction readReadModifyWrite() {
    Value pointer = in.nextTyped();
    Value value = in.nextTyped();
    MemoryAccess update =
        new MemoryAccess(module, Opcode.ATOMIC_RMW, value.type(), 1, pointer, value);
    update.setOperation(
        OperatorCodec.lookUp(AtomicOperation.values(), operands.next(), "atomic operation"));
    finish(update, true);
    update.setAlignment(alignment(operands.nextOr(0), value.type()));
    return update;
  }

  Instruction readFence() {
    MemoryAccess fence = new MemoryAccess(module, Opcode.FENCE, voidType, 1);
    readAtomicity(fence);
    return fence;
  }

  /** Takes whether an access is volatile and, if it is atomic, how. */
  private MemoryAccess finish(MemoryAccess access, boolean atomic) {
    access.setFlags(operands.next() != 0 ? Flags.VOLATILE : 0);
    if (atomic) {
      readAtomicity(access);
    }
    return access;
  }

  private void readAtomicity(MemoryAccess access) {
    AtomicOrdering ordering = nextOrdering();
    access.setAtomic(
        ordering, ReadContext.entry(context.syncScopes, operands.next(), "synchronization scope"));
  }

  private AtomicOrdering nextOrdering() {
    return OperatorCodec.lookUp(ORDERINGS, operands.next(), "atomic ordering");
  }

  private long alignment(long code, Type accessed) {
    if (code != 0) {
      return PropertyCodec.alignment(code);
    }
    if (!module.dataLayout().isSized(accessed)) {
      throw new MalformedBitcodeException("a type without a size is used in memory");
    }
    return module.dataLayout().abiAlignment(accessed);
  }
}
