package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.common.builtin.Sort.INTEGER;
import static dev.jspirv.common.builtin.Sort.NUMBER;
import static dev.jspirv.common.builtin.Sort.POINTER;
import static dev.jspirv.common.mangle.Flavor.ATOMIC;
import static dev.jspirv.common.mangle.Flavor.MEMORY_ORDER;
import static dev.jspirv.common.mangle.Flavor.MEMORY_SCOPE;
import static dev.jspirv.common.mangle.Flavor.PLAIN;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.MemoryModel;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import java.util.List;

/**
 * OpenCL 2.0's compare-exchange. It keeps the expected value in memory and returns whether it
 * succeeded, where SPIR-V's takes that value and returns the old one.
 */
final class CompareExchange implements Builtin {
  private static final String STRONG_EXPLICIT = "atomic_compare_exchange_strong_explicit";

  static final List<String> NAMES =
      List.of(
          STRONG_EXPLICIT,
          "atomic_compare_exchange_strong",
          "atomic_compare_exchange_weak_explicit",
          "atomic_compare_exchange_weak");

  @Override
  public boolean toSpirv(CallSite site) {
    if (!site.fits(3, INTEGER, POINTER, POINTER, NUMBER, INTEGER, INTEGER, INTEGER)) {
      return false;
    }
    IrBuilder builder = site.builder();
    Value desired = site.argument(2);
    if (desired.type().isFloatingPoint()) {
      desired = builder.cast(Opcode.BITCAST, desired, site.types().integer(desired.type().bits()));
    }
    Type type = desired.type();
    Value expected = builder.load(type, site.argument(1), site.alignment(type)).named("exp");
    Value old =
        site.newCall()
            .add(site.argument(0))
            .add(AtomicAccesses.scopeAt(site, 5))
            .add(AtomicAccesses.semanticsAt(site, 3))
            .add(AtomicAccesses.semanticsAt(site, 4))
            .add(desired)
            .add(expected)
            .toSpirv(Op.AtomicCompareExchange, type);
    builder.store(old, site.argument(1), site.alignment(type));
    Value succeeded = builder.compare(Predicate.EQ, old, expected);
    site.replaceWith(builder.resize(succeeded, site.result(), false));
    return true;
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    if (!site.fits(NUMBER, POINTER, INTEGER, INTEGER, INTEGER, NUMBER, NUMBER)) {
      return false;
    }
    IrBuilder builder = site.builder();
    MemoryModel model = site.memoryModel();
    Type type = site.result();
    NewCall call = site.newCall().passGeneric(0);
    Instruction slot = site.alloca(type).named("expected");
    builder.store(site.argument(5), slot, site.alignment(type));
    Type generic = site.types().pointer(AddressSpaces.GENERIC);
    Value expected = builder.cast(Opcode.ADDR_SPACE_CAST, slot, generic).named(slot.name() + ".as");
    call.add(expected, site.types().typedPointer(type, AddressSpaces.GENERIC))
        .pass(4)
        .add(model.openClOrder(site.argument(2)))
        .add(model.openClOrder(site.argument(3)))
        .add(model.openClScope(site.argument(1)))
        .flavored(ATOMIC, PLAIN, PLAIN, MEMORY_ORDER, MEMORY_ORDER, MEMORY_SCOPE)
        .toOpenCl(STRONG_EXPLICIT, site.types().i1());
    site.replaceWith(builder.load(type, expected, site.alignment(type)));
    return true;
  }
}
