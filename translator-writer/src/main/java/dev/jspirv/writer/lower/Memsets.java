package dev.jspirv.writer.lower;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import java.util.List;

/**
 * SPIR-V can copy memory but not fill it. A short {@code memset} of constants is emitted as a copy,
 * and any other calls a loop. The loop's function has the name that llvm-spirv gives it, by which
 * readers turn it back into the intrinsic.
 */
public final class Memsets {
  /** The most bytes that are copied from a constant, which takes private memory. */
  private static final long MAX_COPIED = 4096;

  private static final String[] PARAMETERS = {"dest", "val", "len", "isvolatile"};

  private final IrBuilder builder;

  Memsets(IrBuilder builder) {
    this.builder = builder;
  }

  /** Whether a {@code memset} is left for emission, as a copy. */
  public static boolean isCopied(Call memset) {
    return memset.argument(1) instanceof ConstantInt
        && memset.argument(2) instanceof ConstantInt length
        && Long.compareUnsigned(length.unsigned(), MAX_COPIED) <= 0;
  }

  void outlineUnlessCopied(Call memset) {
    if (isCopied(memset)) {
      return;
    }
    boolean isVolatile = !((Constant) memset.argument(3)).isZero();
    int addressSpace = ((PointerType) memset.argument(0).type()).addressSpace();
    String name =
        ("spirv.llvm_memset_p" + addressSpace + "_" + memset.argument(2).type())
            + (isVolatile ? ".volatile" : "");
    Function loop = builder.module().function(name);
    if (loop == null || loop.isDeclaration() || !loop.signature().equals(memset.signature())) {
      loop = define(name, memset, isVolatile);
    }
    memset.setCallee(loop);
  }

  private Function define(String name, Call memset, boolean isVolatile) {
    Function function = builder.module().addFunction(name, memset.signature());
    function.setSourceOffset(memset.sourceOffset());
    List<Argument> arguments = function.arguments();
    for (Argument argument : arguments) {
      argument.setName(PARAMETERS[argument.position()]);
    }
    Value length = arguments.get(2);
    Constant zero = builder.constants().zero(length.type());
    BasicBlock entry = function.addBlock("entry");
    BasicBlock loop = function.addBlock("loadstoreloop");
    BasicBlock exit = function.addBlock("split");
    builder.setDebugLocation(null);
    builder.setSourceOffset(memset.sourceOffset());

    builder.moveToEnd(entry);
    builder.br(builder.compare(Predicate.EQ, zero, length), exit, loop);

    builder.moveToEnd(loop);
    Phi index = builder.phi(length.type());
    // A length has no sign, and an index does.
    Value offset =
        length.type().bits() < Integer.SIZE
            ? builder.resize(index, builder.types().i32(), false)
            : index;
    Value address =
        builder.getElementPtr(builder.types().i8(), Flags.IN_BOUNDS, arguments.get(0), offset);
    builder.store(arguments.get(1), address, 1).setFlags(isVolatile ? Flags.VOLATILE : 0);
    Value following = builder.binary(Opcode.ADD, index, 1);
    index.addIncoming(zero, entry);
    index.addIncoming(following, loop);
    builder.br(builder.compare(Predicate.ULT, following, length), loop, exit);

    builder.moveToEnd(exit);
    builder.ret(null);
    return function;
  }
}
