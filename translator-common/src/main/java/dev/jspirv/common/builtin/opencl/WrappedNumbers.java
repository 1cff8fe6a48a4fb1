package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.spirv.generated.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SPIR-V friendly collective on a class that wraps one number, as SYCL's {@code half} does. The
 * class is passed and returned through memory, and the instruction takes only the number.
 */
final class WrappedNumbers implements Builtin {
  private final StructType wrapper;

  private WrappedNumbers(StructType wrapper) {
    this.wrapper = wrapper;
  }

  /** The struct of one number that a function returns through its first parameter, if it does. */
  static @Nullable StructType wrapperOf(Function function) {
    Attribute returned = function.attributes().parameter(0).get(AttributeKind.SRET);
    return returned != null
            && returned.type() instanceof StructType struct
            && struct.memberCount() == 1
            && struct.member(0).scalar().bits() != 0
        ? struct
        : null;
  }

  static List<Builtin> of(SpirvBuiltin builtin, StructType wrapper) {
    String name = builtin.denotes().name();
    boolean collective = name.startsWith("Group") || name.contains("Shuffle");
    return collective && builtin.denotes() instanceof Op
        ? List.of(new WrappedNumbers(wrapper))
        : List.of();
  }

  @Override
  public boolean toSpirv(CallSite site) {
    IrBuilder builder = site.builder();
    int alignment = site.alignment(wrapper);
    NewCall call = site.newCall();
    for (int i = 1; i < site.argumentCount(); i++) {
      Value argument = site.argument(i);
      boolean wrapped = argument.type().isPointer();
      call.add(
          wrapped ? builder.extractValue(builder.load(wrapper, argument, alignment), 0) : argument);
    }
    Value number = call.toSpirv(site.instruction(), wrapper.member(0));
    Value result = builder.insertValue(site.constants().poison(wrapper), number, 0);
    site.replaceWith(builder.store(result, site.argument(0), alignment));
    return true;
  }
}
