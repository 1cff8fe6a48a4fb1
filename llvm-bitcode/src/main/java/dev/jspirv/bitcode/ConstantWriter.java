package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Abbreviation;
import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.BlockAddress;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantData;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.VectorType;
import java.math.BigInteger;
import java.util.List;

/** Writes the module's block of constants. */
final class ConstantWriter {
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;

  ConstantWriter(WriteContext context) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
  }

  void writeBlock() {
    out.enterBlock(BlockId.CONSTANTS, WriteContext.ID_WIDTH);
    Layout setType = out.define(Abbreviation.of(ConstantCode.SET_TYPE).vbr(6));
    Layout integer = out.define(Abbreviation.of(ConstantCode.INTEGER).vbr(8));
    Layout string = out.define(Abbreviation.of(ConstantCode.STRING).array().fixed(Byte.SIZE));
    Type current = null;
    for (Value constant : context.values.constants()) {
      if (!constant.type().equals(current)) {
        current = constant.type();
        addType(current);
        out.emit(setType);
      }
      int code = describe(constant);
      switch (code) {
        case ConstantCode.INTEGER -> out.emit(integer);
        case ConstantCode.STRING -> out.emit(string);
        default -> out.emit(code);
      }
    }
    out.exitBlock();
  }

  /** Adds the operands of a constant's record, and returns its code. */
  private int describe(Value value) {
    return switch (value.kind()) {
      case ZERO -> ConstantCode.ZERO;
      case UNDEF -> ConstantCode.UNDEF;
      case POISON -> ConstantCode.POISON;
      case INTEGER -> describeInteger((ConstantInt) value);
      case FLOAT -> describeFloat((ConstantFloat) value);
      case DATA -> describeData((ConstantData) value);
      case SPLAT -> describeSplat((Constant) value);
      case AGGREGATE -> addOperands((Constant) value, ConstantCode.AGGREGATE);
      case EXPRESSION -> describeExpression((ConstantExpr) value);
      case INLINE_ASM -> describeInlineAsm((InlineAsm) value);
      case DSO_LOCAL_EQUIVALENT -> addTyped((Constant) value, 0, ConstantCode.DSO_LOCAL_EQUIVALENT);
      case NO_CFI -> addTyped((Constant) value, 0, ConstantCode.NO_CFI);
      case PTRAUTH -> describeSignedPointer((Constant) value);
      case BLOCK_ADDRESS -> {
        addTyped((Constant) value, 0, ConstantCode.BLOCK_ADDRESS);
        operands.add(((BlockAddress) value).block().number());
        yield ConstantCode.BLOCK_ADDRESS;
      }
      default ->
          throw new IllegalStateException("a " + value.kind() + " is used but not in the module");
    };
  }

  private int describeInteger(ConstantInt integer) {
    int width = integer.type().bits();
    if (width <= Long.SIZE) {
      operands.addSigned(integer.signed());
      return ConstantCode.INTEGER;
    }
    operands.addWide(integer.unsignedBig(), width);
    return ConstantCode.WIDE_INTEGER;
  }

  private int describeFloat(ConstantFloat number) {
    if (number.type().kind() == TypeKind.X86_FP80) {
      int shift = ConstantCode.FP80_LOW_BITS;
      operands.add(number.highBits() << (Long.SIZE - shift) | number.bits() >>> shift);
      operands.add(number.bits() & ((1 << shift) - 1));
    } else if (number.type().bits() > Long.SIZE) {
      operands.add(number.bits()).add(number.highBits());
    } else {
      operands.add(number.bits());
    }
    return ConstantCode.FLOAT;
  }

  private int describeData(ConstantData data) {
    for (int i = 0; i < data.length(); i++) {
      operands.add(data.bitsAt(i));
    }
    return data.isString() ? ConstantCode.STRING : ConstantCode.DATA;
  }

  /** Since LLVM 19, a number whose type is a vector fills all of its lanes. */
  private int describeSplat(Constant splat) {
    Constant lane = splat.operand(0);
    VectorType type = (VectorType) splat.type();
    if (context.llvmVersion >= 19
        && (lane instanceof ConstantInt || lane instanceof ConstantFloat)) {
      return describe(lane);
    }
    if (type.length() > Limits.CONSTANT_MEMBERS) {
      throw new IrException("a splat of type " + type + " has too many lanes to list");
    }
    for (int i = 0; i < type.length(); i++) {
      add(lane);
    }
    return ConstantCode.AGGREGATE;
  }

  private int describeExpression(ConstantExpr expression) {
    Opcode opcode = expression.opcode();
    if (opcode.isCast()) {
      operands.add(OperatorCodec.code(opcode));
      return addTyped(expression, 0, ConstantCode.CAST);
    }
    if (opcode.isBinary()) {
      operands.add(OperatorCodec.code(opcode));
      addOperands(expression, ConstantCode.BINARY);
      operands.add(OperatorCodec.encodeFlags(opcode, expression.flags()));
      return ConstantCode.BINARY;
    }
    return switch (opcode) {
      case GET_ELEMENT_PTR -> describeAddress(expression);
      case EXTRACT_ELEMENT -> addTyped(expression, 0, ConstantCode.EXTRACT_ELEMENT);
      case INSERT_ELEMENT -> addTyped(expression, 2, ConstantCode.INSERT_ELEMENT);
      case SHUFFLE_VECTOR -> {
        addType(expression.operand(0).type());
        yield addOperands(expression, ConstantCode.RESIZING_SHUFFLE);
      }
      default -> throw new IllegalStateException("LLVM 22 has no constant " + opcode.keyword());
    };
  }

  private int describeAddress(ConstantExpr address) {
    addType(address.sourceType());
    int flags = context.gepFlags(address.flags());
    if (context.llvmVersion < 19) {
      // An inrange is only a hint, and older versions have it in a form that is not equivalent.
      return addTyped(
          address, 0, flags != 0 ? ConstantCode.OLD_IN_BOUNDS_GEP : ConstantCode.OLD_GEP);
    }
    operands.add(flags);
    ConstantExpr.InRange range = address.inRange();
    if (range == null) {
      return addTyped(address, 0, ConstantCode.GEP);
    }
    int addressSpace = ((PointerType) address.type().scalar()).addressSpace();
    AttributeCodec.writeRanges(
        context.module.dataLayout().indexBits(addressSpace),
        List.of(BigInteger.valueOf(range.start()), BigInteger.valueOf(range.end())),
        operands);
    return addTyped(address, 0, ConstantCode.IN_RANGE_GEP);
  }

  private int describeSignedPointer(Constant pointer) {
    int last = pointer.operandCount() - 1;
    for (int i = 0; i < last; i++) {
      add(pointer.operand(i));
    }
    if (pointer.operand(last).isZero()) {
      return ConstantCode.PTRAUTH;
    }
    add(pointer.operand(last));
    return ConstantCode.PTRAUTH_WITH_DEACTIVATION;
  }

  private int describeInlineAsm(InlineAsm assembly) {
    addType(assembly.signature());
    operands.add(assembly.flags());
    operands.add(assembly.assembly().length()).add(assembly.assembly());
    operands.add(assembly.constraints().length()).add(assembly.constraints());
    return ConstantCode.INLINE_ASM;
  }

  private int addOperands(Constant constant, int code) {
    return addTyped(constant, constant.operandCount(), code);
  }

  /** Adds all operands, each from some position on after its type, and passes the code on. */
  private int addTyped(Constant constant, int firstTyped, int code) {
    for (int i = 0; i < constant.operandCount(); i++) {
      if (i >= firstTyped) {
        addType(constant.operand(i).type());
      }
      add(constant.operand(i));
    }
    return code;
  }

  private void addType(Type type) {
    operands.add(context.types.id(type));
  }

  private void add(Constant constant) {
    operands.add(context.values.id(constant));
  }
}
