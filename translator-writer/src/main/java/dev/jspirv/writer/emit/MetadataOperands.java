package dev.jspirv.writer.emit;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes the operands that metadata gives a decoration or an execution mode. */
final class MetadataOperands {
  private MetadataOperands() {}

  /**
   * Adds operands in the forms that the grammar gives them.
   *
   * @param row null if the grammar lacks it, and then integers are literals
   */
  static InstructionBuilder add(
      Emission out,
      InstructionBuilder instruction,
      @Nullable Enumerant row,
      List<@Nullable Metadata> operands) {
    if (row != null && row.facts().operandCount() == 0 && !operands.isEmpty()) {
      out.problems.warning(row.name() + " takes no operands, so they are left out", out.culprit());
      return instruction;
    } else if (row != null && !fits(row.facts(), operands.size())) {
      throw out.refusal(row.name() + " cannot have " + operands.size() + " operands");
    }
    for (int i = 0; i < operands.size(); i++) {
      Operand.Form form = row == null ? null : form(row.facts(), i);
      Metadata operand = operands.get(i);
      Value value = ValueMetadata.unwrap(operand);
      if (operand instanceof MdString text && (form == null || form == Operand.Form.STRING)) {
        instruction.add(text.value());
      } else if (value instanceof Constant constant && form == Operand.Form.ID) {
        instruction.add(out.value(constant));
      } else if (value instanceof ConstantInt integer && form != Operand.Form.STRING) {
        instruction.add(integer.intValue());
      } else if (value instanceof ConstantFloat number && number.type().bits() == Float.SIZE) {
        instruction.add((int) number.bits());
      } else {
        String name = row == null ? "a decoration or execution mode" : row.name();
        throw out.refusal("operand " + (i + 1) + " of " + name + " has the wrong type");
      }
    }
    return instruction;
  }

  private static boolean fits(Facts facts, int count) {
    int most = facts.operandCount();
    return count >= facts.requiredOperands()
        && (count <= most
            || (most > 0 && facts.operand(most - 1).quantifier() == Operand.Quantifier.MANY));
  }

  private static Operand.Form form(Facts facts, int position) {
    return facts.operand(Math.min(position, facts.operandCount() - 1)).form();
  }
}
