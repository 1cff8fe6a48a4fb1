package dev.jspirv.ir;

import dev.jspirv.ir.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/** A value as an operand of metadata. {@link IrModule#asMetadata} makes one. */
public final class ValueMetadata extends Metadata {
  private final IrModule module;
  private final Value value;

  ValueMetadata(IrModule module, Value value) {
    super(module.metadata());
    this.module = module;
    this.value = value;
  }

  /** The value, or poison if it has been erased: metadata does not keep a value alive. */
  public Value value() {
    Value current = value.current();
    boolean erased =
        current instanceof Instruction instruction
            ? !instruction.isInserted()
            : current instanceof GlobalValue global && global.isErased();
    return erased ? module.constants().poison(current.type()) : current;
  }

  /** The value that {@code metadata} wraps, or null if it is any other metadata. */
  public static @Nullable Value unwrap(@Nullable Metadata metadata) {
    return metadata instanceof ValueMetadata wrapper ? wrapper.value() : null;
  }

  /** The integer that {@code metadata} wraps, or null if it is anything else. */
  public static @Nullable ConstantInt integer(@Nullable Metadata metadata) {
    return unwrap(metadata) instanceof ConstantInt integer ? integer : null;
  }
}
