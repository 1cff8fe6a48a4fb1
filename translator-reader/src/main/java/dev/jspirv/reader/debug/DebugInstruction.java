package dev.jspirv.reader.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.common.debug.Slots;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import org.jspecify.annotations.Nullable;

/** An instruction of a debug set. Operands count from the first after the instruction's number. */
final class DebugInstruction {
  private static final int FIRST = 2;

  private final SpirvModule spirv;
  private final SpirvInstruction view;
  private final Dialect dialect;
  private final int opcode;
  private final @Nullable DebugForm form;

  DebugInstruction(SpirvModule spirv, SpirvInstruction view, Dialect dialect) {
    this.spirv = spirv;
    this.view = view;
    this.dialect = dialect;
    this.opcode = view.operand(1);
    this.form = findForm();
  }

  /** Operands tell apart the rows that share a number, or whose numbers producers confuse. */
  private @Nullable DebugForm findForm() {
    DebugForm first = DebugForm.forOpcode(opcode);
    if (first == DebugForm.BLOCK && count() > first.slots(dialect).size()) {
      return DebugForm.NAMESPACE;
    }
    if (first == DebugForm.TYPE_PARAMETER && isValue(spirv, id(2))) {
      return DebugForm.VALUE_PARAMETER;
    }
    if (first == DebugForm.TEMPLATE_PARAMETER || first == DebugForm.PARAMETER_PACK) {
      return has(1, Op.String) ? DebugForm.TEMPLATE_PARAMETER : DebugForm.PARAMETER_PACK;
    }
    return first;
  }

  /** Whether an id is a constant, a global variable or a function. */
  static boolean isValue(SpirvModule spirv, int id) {
    Op op = spirv.definingOp(id);
    return op.facts().isConstant()
        || op == Op.Function
        || op == Op.Variable
        || op == Op.UntypedVariableKHR;
  }

  Dialect dialect() {
    return dialect;
  }

  int opcode() {
    return opcode;
  }

  int result() {
    return view.result();
  }

  boolean is(ShaderDebugOp op) {
    return opcode == op.value();
  }

  boolean is(DebugForm row) {
    return form == row;
  }

  boolean hasForm() {
    return form != null;
  }

  DebugForm form() {
    return requireNonNull(form);
  }

  int count() {
    return view.operandCount() - FIRST;
  }

  /** An operand as it stands, or 0 if there is none. */
  int id(int position) {
    return position < 0 ? 0 : view.operandOr(FIRST + position, 0);
  }

  /** A number as the dialect passes it. */
  int number(int position) {
    return dialect.isNonSemantic() ? (int) constant(position) : id(position);
  }

  boolean isConstant(int position) {
    return has(position, Op.Constant);
  }

  /** The value of a constant, or 0 for anything else. */
  long constant(int position) {
    int id = id(position);
    Op op = spirv.definingOp(id);
    return op == Op.Constant ? spirv.constant(id) : op == Op.ConstantTrue ? 1 : 0;
  }

  /** The text of a string, or nothing for anything else. */
  String string(int position) {
    return has(position, Op.String) ? spirv.string(id(position)) : "";
  }

  boolean has(int position, Op op) {
    return spirv.definingOp(id(position)) == op;
  }

  /** The position of the first operand with a codec, or -1. */
  int position(Codec codec) {
    return position(row().indexOf(codec));
  }

  /** The position of the operand that holds a field, or -1. */
  int position(MdField field) {
    return position(row().indexOf(field));
  }

  /** The position of a slot of the row. Other producers leave out the padding of an import. */
  int position(int slot) {
    return form == DebugForm.IMPORT && slot > 2 && count() < row().size() ? slot - 1 : slot;
  }

  Slots row() {
    return form().slots(dialect);
  }

  SpirvException error(String predicate) {
    return view.error(predicate);
  }
}
