package dev.jspirv.common.builtin;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.List;

/**
 * Pairs the values of an OpenCL enum with SPIR-V's. A value that is not constant goes through a
 * function such as {@code __translate_ocl_memory_scope}, which the opposite direction sees through.
 */
enum EnumMapping {
  /** Work-item, work-group, device, all devices, sub-group. */
  SCOPE("scope", -1, 3, new int[] {0, 1, 2, 3, 4}, new int[] {4, 2, 1, 0, 3}),
  /** Relaxed, acquire, release, both, sequentially consistent. */
  ORDER("order", 0x1E, 4, new int[] {0, 2, 3, 4, 5}, new int[] {0, 2, 4, 8, 16}),
  /** Every set of local, global and image memory. */
  FENCE(
      "fence",
      0xB00,
      7,
      new int[] {0, 1, 2, 3, 4, 5, 6, 7},
      new int[] {0, 0x100, 0x200, 0x300, 0x800, 0x900, 0xA00, 0xB00});

  private final String fromOpenCl;
  private final String fromSpirv;
  private final int mask;
  private final int strongest;

  @SuppressWarnings("ImmutableEnumChecker")
  private final int[] openCl;

  @SuppressWarnings("ImmutableEnumChecker")
  private final int[] spirv;

  /**
   * @param mask the bits of a SPIR-V value that matter here
   * @param strongest the position of the pair that stands in for a constant that has none
   */
  EnumMapping(String subject, int mask, int strongest, int[] openCl, int[] spirv) {
    this.fromOpenCl = "__translate_ocl_memory_" + subject;
    this.fromSpirv = "__translate_spirv_memory_" + subject;
    this.mask = mask;
    this.strongest = strongest;
    this.openCl = openCl;
    this.spirv = spirv;
  }

  int mask() {
    return mask;
  }

  Value toSpirv(IrBuilder builder, Value value) {
    return convert(builder, value, true);
  }

  Value toOpenCl(IrBuilder builder, Value value) {
    return convert(builder, value, false);
  }

  private Value convert(IrBuilder builder, Value value, boolean forward) {
    int[] keys = forward ? openCl : spirv;
    int[] results = forward ? spirv : openCl;
    int keyMask = forward ? -1 : mask;
    if (value instanceof ConstantInt constant) {
      return builder.constants().i32(results[position(keys, constant.intValue() & keyMask)]);
    }
    if (value instanceof Call call
        && call.argumentCount() == 1
        && call.callee() instanceof Function inverse
        && inverse.symbol().equals(forward ? fromSpirv : fromOpenCl)
        && (!forward || mask == -1)) {
      return call.argument(0);
    }
    IrModule module = builder.module();
    Type i32 = module.types().i32();
    FunctionType signature = module.types().function(i32, List.of(i32));
    String name = forward ? fromOpenCl : fromSpirv;
    Function function = module.function(name);
    if (function == null || !function.signature().equals(signature)) {
      function = module.addFunction(name, signature);
      function.setLinkage(forward ? Linkage.INTERNAL : Linkage.PRIVATE);
      define(function, keyMask, keys, results);
    }
    return builder.call(function, builder.resize(value, i32, false)).named("call");
  }

  private int position(int[] keys, int key) {
    for (int i = 0; i < keys.length; i++) {
      if (keys[i] == key) {
        return i;
      }
    }
    return strongest;
  }

  private static void define(Function function, int mask, int[] keys, int[] results) {
    IrBuilder builder = new IrBuilder(function.module());
    Type i32 = builder.types().i32();
    function.setCallingConvention(CallingConvention.SPIR_FUNC);
    Value key = function.arguments().get(0);
    function.nameUniquely(key, "key");
    builder.moveToEnd(function.addBlock("entry"));
    Instruction result = builder.alloca(i32, 4).named("result");
    if (mask != -1) {
      key = builder.binary(Opcode.AND, builder.constants().i32(mask), key).named("key.masked");
    }
    BasicBlock otherwise = function.addBlock("default");
    Instruction choice = builder.terminator(Opcode.SWITCH, key, otherwise);
    builder.moveToEnd(otherwise);
    builder.terminator(Opcode.UNREACHABLE);
    BasicBlock exit = function.addBlock("exit");
    for (int i = 0; i < keys.length; i++) {
      BasicBlock block = function.addBlock("case." + keys[i]);
      choice.addOperand(builder.constants().i32(keys[i]));
      choice.addOperand(block);
      builder.moveToEnd(block);
      builder.store(builder.constants().i32(results[i]), result, 4);
      builder.br(exit);
    }
    function.insertBefore(null, exit);
    builder.moveToEnd(exit);
    builder.ret(builder.load(i32, result, 4).named("retVal"));
  }
}
