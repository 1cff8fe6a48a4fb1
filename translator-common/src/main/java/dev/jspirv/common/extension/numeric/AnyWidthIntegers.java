package dev.jspirv.common.extension.numeric;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.write.Gate;

/** Integers of any width, which two vendors' extensions define with one capability. */
public abstract class AnyWidthIntegers implements Extension {
  private final String name;

  protected AnyWidthIntegers(String name) {
    this.name = name;
  }

  @Override
  public boolean hasInteger(int bits, TranslationOptions options) {
    return options.allows(name);
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    // The capability for just this width is the one that more devices have.
    boolean hasOwn = type.isInteger(4) && gate.allows(Capability.Int4TypeINTEL);
    if (!CoreTypes.isOddInteger(type) || hasOwn || !gate.allows(name)) {
      return 0;
    }
    gate.require(Capability.ArbitraryPrecisionIntegersALTERA);
    return emitter.spirv().types().integer(type.bits());
  }
}
