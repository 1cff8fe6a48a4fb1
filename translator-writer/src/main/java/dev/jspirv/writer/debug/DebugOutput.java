package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.Dialect;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import org.jspecify.annotations.Nullable;

/** Emits the instructions and simple operands of one dialect. */
final class DebugOutput {
  /** The most bytes that one {@code OpString} holds. */
  static final int STRING_CAPACITY = (0xFFFF - 2) * Integer.BYTES - 1;

  /** Most numbers are lines, columns and flags below this. */
  private static final int SMALL_NUMBERS = 1 << 13;

  private static final int OPERAND_CAPACITY = 0xFFFF - 5;

  private final ModuleBuilder spirv;
  private final Dialect dialect;
  private final Emitter emitter;

  /** The ids of the small 32-bit constants so far, by value. */
  private final int[] smallNumbers = new int[SMALL_NUMBERS];

  /** The ids of the metadata strings so far, by index. */
  private final int[] strings;

  private int none;

  DebugOutput(Emitter emitter, Dialect dialect) {
    this.spirv = emitter.spirv();
    this.dialect = dialect;
    this.emitter = emitter;
    this.strings = new int[emitter.translation().module().metadata().count()];
  }

  ModuleBuilder spirv() {
    return spirv;
  }

  Dialect dialect() {
    return dialect;
  }

  /** Begins an instruction. Those that the dialects share have the same number in all. */
  InstructionBuilder begin(Enumerant instruction) {
    return spirv.beginExtInst(dialect.set(), instruction, spirv.types().voidType());
  }

  int none() {
    if (none == 0) {
      none = begin(ShaderDebugOp.DebugInfoNone).emit(Section.DEBUG_INFO);
    }
    return none;
  }

  /** A number as the dialect passes it: a literal, or the id of a constant. */
  int number(long value) {
    return dialect.isNonSemantic() ? constant(Integer.SIZE, value) : (int) value;
  }

  /** A constant of 32 bits if those hold the unsigned value, or else of 64. */
  int size(long value) {
    return constant(value >>> Integer.SIZE == 0 ? Integer.SIZE : Long.SIZE, value);
  }

  int constant(int bits, long value) {
    boolean isSmall = bits == Integer.SIZE && value >= 0 && value < SMALL_NUMBERS;
    int id = isSmall ? smallNumbers[(int) value] : 0;
    if (id == 0) {
      id = numberOfType(spirv.types().integer(bits), bits, value);
    }
    if (isSmall) {
      smallNumbers[(int) value] = id;
    }
    return id;
  }

  private int numberOfType(int type, int bits, long value) {
    InstructionBuilder constant = spirv.begin(Op.Constant, type);
    return (bits > Integer.SIZE ? constant.addLong(value) : constant.add((int) value)).intern();
  }

  int bool(boolean value) {
    return spirv.begin(value ? Op.ConstantTrue : Op.ConstantFalse, spirv.types().bool()).intern();
  }

  /** The string in a field. Many nodes share a name, which is encoded only once. */
  int string(MdNode node, MdField field) {
    if (!(node.get(field) instanceof MdString string) || string.index() >= strings.length) {
      return string(node.string(field));
    }
    if (strings[string.index()] == 0) {
      strings[string.index()] = string(string.value());
    }
    return strings[string.index()];
  }

  int string(String text) {
    return spirv.string(fitted(text));
  }

  /** As much of the text as one string can hold. A NUL would end it early. */
  static String fitted(String text) {
    return text.substring(0, stringEnd(text, 0)).replace('\0', ' ');
  }

  /** Where a string that starts at {@code start} must end: never inside a UTF-8 sequence. */
  static int stringEnd(String text, int start) {
    if (text.length() - start <= STRING_CAPACITY) {
      return text.length();
    }
    int end = start + STRING_CAPACITY;
    for (int i = 0; i < 3 && (text.charAt(end) & 0xC0) == 0x80; i++) {
      end--;
    }
    return end;
  }

  /** The id of a value, or 0 if naming it would need code, an extension or a later definition. */
  int value(@Nullable Value value) {
    if (value == null) {
      return 0;
    }
    int bits = value.type().bits();
    if (value instanceof ConstantInt integer && bits <= Long.SIZE) {
      int width = Math.max(Byte.SIZE, Integer.highestOneBit(bits - 1) << 1);
      return bits == 1 ? bool(!integer.isZero()) : constant(width, integer.unsigned());
    }
    if (value instanceof ConstantFloat number && isInUse(number.type())) {
      return numberOfType(spirv.types().floating(bits), bits, number.bits());
    }
    if (value.kind() == ValueKind.ZERO && value.type().isPointer()) {
      return spirv.begin(Op.ConstantNull, anyPointer()).intern();
    }
    int id = emitter.idOf(value);
    boolean isNamable = !(value instanceof Constant) || value instanceof GlobalObject;
    return isNamable && id != 0 && spirv.definition(id) != 0 ? id : 0;
  }

  /** A constant alone must not make the module need a floating-point type that devices may lack. */
  private boolean isInUse(Type floatType) {
    return switch (floatType.kind()) {
      case FLOAT -> true;
      case DOUBLE -> spirv.gate().declares(Capability.Float64);
      case HALF -> spirv.gate().declares(Capability.Float16Buffer);
      default -> false;
    };
  }

  /** Cuts off the operands that one instruction cannot hold, and never half an enumerator. */
  void fit(IntList operands) {
    if (operands.size() > OPERAND_CAPACITY) {
      operands.truncate(OPERAND_CAPACITY);
      String warning = "a debug type has more members than SPIR-V can list; the last are left out";
      emitter.translation().problems().warning(warning, null);
    }
  }

  /** The value of a variable that is optimised out. Its type needs no capability. */
  int undefined(boolean isPointer) {
    int type = isPointer ? anyPointer() : spirv.types().integer(Integer.SIZE);
    return spirv.begin(Op.Undef, type).intern();
  }

  private int anyPointer() {
    return spirv.types().pointer(StorageClass.Function, spirv.types().integer(Integer.SIZE));
  }
}
