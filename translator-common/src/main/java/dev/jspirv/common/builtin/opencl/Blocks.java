package dev.jspirv.common.builtin.opencl;

import static dev.jspirv.ir.Operands.withoutCasts;
import static java.util.Objects.requireNonNullElse;

import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;
import java.util.List;

/**
 * OpenCL's blocks. Clang passes one as a generic pointer to its function and another to its
 * literal. SPIR-V takes the function itself, the literal, and the literal's size and alignment.
 */
public final class Blocks {
  private static final String INVOKE = "_block_invoke";

  private Blocks() {}

  /**
   * Clears the function pointer in each block literal. Nothing reads it, since clang calls a
   * block's function directly, and core SPIR-V cannot hold it.
   */
  static void dropFunctionPointers(IrModule module, List<Function> definitions) {
    ConstantTable constants = module.constants();
    boolean dropped = false;
    for (Function function : definitions) {
      if (isInvokeFunction(function.symbol())) {
        Type generic = module.types().pointer(AddressSpaces.GENERIC);
        Constant address = constants.cast(Opcode.ADDR_SPACE_CAST, function, generic);
        address.replaceWith(constants.zero(generic));
        dropped = true;
      }
    }
    if (dropped) {
      constants.mergeDuplicates();
    }
  }

  /**
   * The name ends with {@code _block_invoke} and perhaps a number, and not with {@code _kernel}.
   */
  private static boolean isInvokeFunction(String symbol) {
    int end = symbol.length();
    while (end > 0 && "_.0123456789".indexOf(symbol.charAt(end - 1)) >= 0) {
      end--;
    }
    return symbol.startsWith(INVOKE, end - INVOKE.length());
  }

  /**
   * Whether a parameter of a block's function, or of the kernel that wraps it, is its literal or
   * its local memory. SPIR-V wants those as pointers to bytes.
   */
  public static boolean takesBytes(Argument parameter) {
    Function function = parameter.function();
    if (!function.symbol().contains(INVOKE)) {
      return false;
    }
    boolean returnsStruct = function.attributes().parameter(0).has(AttributeKind.SRET);
    return function.isKernel() || parameter.position() == (returnsStruct ? 1 : 0);
  }

  /**
   * Adds SPIR-V's four operands for the block whose two arguments begin at {@code position}.
   *
   * @param preferredAlignment whether to raise the literal's alignment to the one that its type
   *     prefers, as llvm-spirv does for queries
   */
  static NewCall addOperands(
      CallSite site, int position, NewCall call, boolean preferredAlignment) {
    if (!(withoutCasts(site.argument(position)) instanceof Function function)) {
      throw new IrException("the block's function must be known at compile time", site.call());
    }
    Value literal = literal(site, site.argument(position + 1));
    DataLayout layout = site.builder().module().dataLayout();
    Type type =
        literal instanceof Alloca alloca
            ? alloca.allocatedType()
            : ((GlobalVariable) literal).valueType();
    long stated =
        literal instanceof Alloca alloca
            ? alloca.alignment()
            : ((GlobalVariable) literal).alignment();
    int least = preferredAlignment ? layout.preferredAlignment(type) : layout.abiAlignment(type);
    return call.add(function)
        .pass(position + 1)
        .add((int) layout.storeSize(type))
        .add((int) Math.max(stated, least));
  }

  /** Whether a call has at least a block's four operands from {@code position} on. */
  static boolean hasOperands(CallSite site, int position) {
    return site.argumentCount() >= position + 4
        && site.argument(position).type().isPointer()
        && site.argument(position + 1).type().isPointer();
  }

  /** Adds clang's two arguments for the block whose operands begin at {@code position}. */
  static NewCall addArguments(CallSite site, int position, NewCall call) {
    Type generic = site.types().pointer(AddressSpaces.GENERIC);
    for (int i = position; i < position + 2; i++) {
      Value pointer = site.argument(i);
      boolean isGeneric = pointer.type().equals(generic);
      call.add(isGeneric ? pointer : site.builder().cast(Opcode.ADDR_SPACE_CAST, pointer, generic));
    }
    return call;
  }

  /** The global or local variable that holds a block's literal. */
  private static Value literal(CallSite site, Value pointer) {
    Value object = withoutCasts(pointer);
    if (object instanceof MemoryAccess load && load.opcode() == Opcode.LOAD) {
      object = withoutCasts(initialValue(site, load));
    }
    if (object instanceof GlobalVariable || object instanceof Alloca) {
      return object;
    }
    throw new IrException("the block's literal must be known at compile time", site.call());
  }

  /** A block variable is constant, so whatever was put in it is what a load gives. */
  private static Value initialValue(CallSite site, MemoryAccess load) {
    Value variable = withoutCasts(load.pointer());
    if (variable instanceof GlobalVariable global && global.initializer() != null) {
      return global.initializer();
    }
    return requireNonNullElse(site.firstStoredIn(variable), load);
  }
}
