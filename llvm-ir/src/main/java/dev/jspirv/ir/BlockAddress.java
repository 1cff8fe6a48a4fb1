package dev.jspirv.ir;

/** {@code blockaddress}. Its one operand is the function that holds the block. */
public final class BlockAddress extends CompoundConstant {
  private final Value block;

  BlockAddress(IrModule module, Constant function, Value block) {
    super(module, ValueKind.BLOCK_ADDRESS, function.type(), new Constant[] {function});
    this.block = block;
  }

  public BasicBlock block() {
    return (BasicBlock) block.current();
  }

  @Override
  Object detail() {
    return block.current();
  }
}
