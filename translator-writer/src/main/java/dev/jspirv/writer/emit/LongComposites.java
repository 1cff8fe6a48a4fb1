package dev.jspirv.writer.emit;

import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Capability;

/**
 * Refuses, in llvm-spirv's words, a composite that is too long for one instruction. If its
 * extension is enabled, the builder continues it in further instructions.
 */
final class LongComposites {
  private static final String TOO_LONG =
      "InvalidWordCount: Can't encode instruction with word count greater than 65535:\n";
  private static final int MAX_FIELDS = SpirvBinary.MAX_WORD_COUNT - 2;
  private static final int MAX_MEMBERS = SpirvBinary.MAX_WORD_COUNT - 3;

  private LongComposites() {}

  static void checkStruct(Emission out, int id, StructType struct) {
    if (struct.memberCount() > MAX_FIELDS && !isAllowed(out)) {
      refuse(
          out,
          "Id: "
              + id
              + ", OpCode: TypeStruct, Name: \"\"\nThe type is "
              + Refusals.shortened(IrPrinter.type(struct)));
    }
  }

  static void checkConstant(Emission out, long members) {
    if (members > Limits.CONSTANT_MEMBERS) {
      throw out.refusal("a constant has more than " + Limits.CONSTANT_MEMBERS + " members");
    } else if (members > MAX_MEMBERS
        && !isAllowed(out)
        && out.culprit() instanceof GlobalVariable) {
      refuse(
          out,
          "Global variable has a constant array initializer with a number of elements greater than"
              + (" OpConstantComposite can have (" + MAX_MEMBERS + "). Should the array be split?")
              + out.quotation());
    }
  }

  private static boolean isAllowed(Emission out) {
    return out.gate.allows(Capability.LongCompositesINTEL);
  }

  private static void refuse(Emission out, String detail) {
    String extension = Capability.LongCompositesINTEL.facts().extensions().get(0);
    out.problems.errorSolvedBy(extension, TOO_LONG + detail, out.culprit());
  }
}
