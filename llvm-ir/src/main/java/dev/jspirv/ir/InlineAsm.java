package dev.jspirv.ir;

import dev.jspirv.ir.type.FunctionType;

/** Inline assembly, which a call has in place of a callee. */
public final class InlineAsm extends Value {
  // The flags have the values that they have in bitcode.
  public static final int SIDE_EFFECT = 1;
  public static final int ALIGN_STACK = 2;
  public static final int INTEL_DIALECT = 4;
  public static final int UNWIND = 8;

  private final FunctionType signature;
  private final String assembly;
  private final String constraints;
  private final int flags;

  InlineAsm(
      IrModule module, FunctionType signature, String assembly, String constraints, int flags) {
    super(module, ValueKind.INLINE_ASM, module.types().pointer(0));
    this.signature = signature;
    this.assembly = assembly;
    this.constraints = constraints;
    this.flags = flags;
  }

  public FunctionType signature() {
    return signature;
  }

  public String assembly() {
    return assembly;
  }

  public String constraints() {
    return constraints;
  }

  public int flags() {
    return flags;
  }
}
