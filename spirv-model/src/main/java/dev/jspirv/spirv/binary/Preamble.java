package dev.jspirv.spirv.binary;

import dev.jspirv.spirv.generated.AddressingModel;
import dev.jspirv.spirv.generated.MemoryModel;
import dev.jspirv.spirv.generated.Op;

/** Checks the instructions that say how the rest of a module is to be understood. */
public final class Preamble {
  private Preamble() {}

  /** Refuses an instruction set or a model that no specification has, in llvm-spirv's words. */
  public static void check(int[] words) {
    for (int at = SpirvBinary.HEADER_WORDS; at < words.length; at = SpirvBinary.end(words, at)) {
      Op op = SpirvBinary.op(words, at);
      int operands = SpirvBinary.end(words, at) - at - 1;
      if (op == Op.ExtInstImport && operands > 1) {
        checkImport(LiteralStrings.decode(words, at + 2, operands - 1), at);
      } else if (op == Op.MemoryModel && operands > 1) {
        checkModels(words[at + 1], words[at + 2], at);
        return;
      }
    }
  }

  private static void checkImport(String name, int at) {
    boolean isForShaders = name.equals("GLSL.std.450") || name.startsWith("SPV_");
    if (ExtInstSet.byImportName(name) == null && !ExtInstSet.isNonSemantic(name) && !isForShaders) {
      throw SpirvException.atWord(
          at, "InvalidBuiltinSetName: Expects OpenCL.std. Actual is " + name);
    }
  }

  private static void checkModels(int addressing, int memory, int at) {
    if (AddressingModel.byValue(addressing) == null) {
      throw SpirvException.atWord(
          at, "InvalidAddressingModel: Expects 0-2. Actual is " + addressing);
    } else if (MemoryModel.byValue(memory) == null) {
      throw SpirvException.atWord(at, "InvalidMemoryModel: Expects 0-3. Actual is " + memory);
    }
  }
}
