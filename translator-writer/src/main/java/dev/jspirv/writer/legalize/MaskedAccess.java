package dev.jspirv.writer.legalize;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;

/** Expands a masked load, store, gather or scatter into a guarded access for each lane. */
final class MaskedAccess {
  private final Code code;
  private final Call call;
  private final boolean loads;
  private final boolean compacts;
  private final Value base;
  private final Value mask;

  /** The lanes to store, or those that a load yields where the mask is off. */
  private final Value data;

  private final Type element;
  private final long alignment;

  MaskedAccess(Code code, Intrinsic intrinsic, Call call) {
    this.code = code;
    this.call = call;
    loads = !call.type().isVoid();
    compacts =
        intrinsic == Intrinsic.MASKED_EXPANDLOAD || intrinsic == Intrinsic.MASKED_COMPRESSSTORE;
    int pointer = loads ? 0 : 1;
    base = call.argument(pointer);
    mask = call.argument(pointer + 1);
    data = call.argument(loads ? 2 : 0);
    element = data.type().scalar();
    alignment = MemoryIntrinsics.alignment(call, pointer, 1);
  }

  void expand() {
    DataLayout layout = code.module().dataLayout();
    if (!base.type().isVector() && layout.bits(element) % Byte.SIZE != 0) {
      throw new IrException("a masked access needs lanes of whole bytes, not " + element, call);
    }
    BasicBlock rest = code.splitBefore(call, "masked.end");
    Value[] lanes = code.lanes(data);
    Value offset = code.constant(code.indexType(base.type().scalar()), 0);
    Value size = code.constant(offset.type(), layout.storeSize(element));
    for (int i = 0; i < lanes.length; i++) {
      Value active = code.lane(mask, i);
      if (!Code.isZero(active)) {
        lanes[i] = guarded(active, i, offset, lanes[i]);
      }
      Value next = code.add(offset, size);
      offset = compacts ? code.pick(active, next, offset) : next;
    }
    Value result = loads ? code.compose(call.type(), lanes) : code.constants().poison(call.type());
    code.br(rest);
    call.supersedeWith(result);
  }

  private Value guarded(Value active, int lane, Value offset, Value value) {
    if (active instanceof ConstantInt) {
      return access(lane, offset, value);
    }
    BasicBlock before = code.block();
    BasicBlock enabled = Code.blockAfter(before, "masked.lane");
    BasicBlock after = Code.blockAfter(enabled, "masked.next");
    code.br(active, enabled, after);
    code.moveToEnd(enabled);
    Value accessed = access(lane, offset, value);
    code.br(after);
    code.moveToEnd(after);
    if (!loads) {
      return value;
    }
    Phi result = code.phi(element);
    result.addIncoming(accessed, enabled);
    result.addIncoming(value, before);
    return result;
  }

  private Value access(int lane, Value offset, Value value) {
    boolean scattered = base.type().isVector();
    Value pointer =
        scattered ? code.lane(base, lane) : code.advance(code.types().i8(), base, offset);
    long size = code.module().dataLayout().storeSize(element);
    long aligned = scattered ? alignment : Code.alignmentAt(alignment, size);
    return loads ? code.load(element, pointer, aligned) : code.store(value, pointer, aligned);
  }
}
