package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantData;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.VectorType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads blocks of constants. A constant with operands can precede them in its block, so its record
 * is set aside, and made when the block ends.
 */
final class ConstantReader {
  private final BitstreamReader in;
  private final Operands operands;
  private final ConstantTable table;
  private final TypeReader types;
  private final ValueList values;
  private final CompoundConstantReader compounds;
  private final Type i32;

  ConstantReader(BitstreamReader in, IrModule module, TypeReader types, ValueList values) {
    this.in = in;
    this.operands = in.operands();
    this.table = module.constants();
    this.types = types;
    this.values = values;
    this.compounds = new CompoundConstantReader(module, types, values);
    this.i32 = module.types().i32();
  }

  void readBlock() {
    long typeId = -1;
    Type type = i32;
    compounds.startBlock();
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code == ConstantCode.SET_TYPE) {
        typeId = operands.next();
        type = valueType(types.get(typeId));
        continue;
      }
      Value value = readLeaf(code, type, typeId);
      if (value != null) {
        values.add(value);
      } else {
        compounds.defer(code, type, operands.copy());
      }
    }
    compounds.finishBlock();
  }

  /** Gives each {@code blockaddress} its block, once all functions are read. */
  void resolveBlockAddresses() {
    compounds.resolveBlockAddresses();
  }

  private static Type valueType(Type type) {
    return switch (type.kind()) {
      case VOID, LABEL, METADATA, FUNCTION -> throw wrongType();
      default -> type;
    };
  }

  /** Returns the constant of the current record, or null if it is made of other constants. */
  private @Nullable Value readLeaf(int code, Type type, long typeId) {
    return switch (code) {
      case ConstantCode.ZERO -> table.zero(type);
      case ConstantCode.UNDEF -> table.undef(type);
      case ConstantCode.POISON -> table.poison(type);
      case ConstantCode.INTEGER ->
          table.broadcast(type, table.integer(integerType(type), operands.nextSigned()));
      case ConstantCode.WIDE_INTEGER -> {
        BigInteger value = operands.nextWide(operands.size(), integerType(type).bits());
        yield table.broadcast(type, table.integer(type.scalar(), value));
      }
      case ConstantCode.FLOAT -> table.broadcast(type, readFloat(type.scalar()));
      case ConstantCode.STRING, ConstantCode.DATA -> readData(type, 0);
      case ConstantCode.C_STRING -> readData(type, 1);
      case ConstantCode.INLINE_ASM -> readInlineAsm(types.signature(operands.next()));
      case ConstantCode.OLD_INLINE_ASM, ConstantCode.OLDER_INLINE_ASM ->
          readInlineAsm(types.pointeeSignature(typeId));
      default -> null;
    };
  }

  private static Type integerType(Type type) {
    if (!type.scalar().isInteger()) {
      throw wrongType();
    }
    return type.scalar();
  }

  private Constant readFloat(Type type) {
    if (!type.isFloatingPoint()) {
      throw wrongType();
    }
    long first = operands.next();
    if (type.kind() == TypeKind.X86_FP80) {
      long low = first << ConstantCode.FP80_LOW_BITS | (operands.next() & 0xffff);
      return table.floatingPoint(type, low, first >>> (Long.SIZE - ConstantCode.FP80_LOW_BITS));
    }
    return table.floatingPoint(type, first, type.bits() > Long.SIZE ? operands.next() : 0);
  }

  /** Reads an array or vector of numbers, whose last few zeros the record leaves out. */
  private Constant readData(Type type, int impliedZeros) {
    int length = operands.size() + impliedZeros;
    boolean sequence =
        type instanceof ArrayType || (type instanceof VectorType v && !v.isScalable());
    if (!sequence || type.memberCount() != length || !ConstantData.canPack(type.member(0))) {
      throw wrongType();
    }
    Type element = type.member(0);
    if (type instanceof ArrayType array) {
      int width = element.bits() / Byte.SIZE;
      byte[] bytes = new byte[Operands.below((long) length * width, 1 << 30, "size of data")];
      for (int at = 0; operands.hasNext(); ) {
        long bits = operands.next();
        for (int i = 0; i < width; i++) {
          bytes[at++] = (byte) (bits >>> (i * Byte.SIZE));
        }
      }
      return table.data(array, bytes);
    }
    Constant[] lanes = new Constant[length];
    for (int i = 0; i < length; i++) {
      lanes[i] = table.number(element, operands.nextOr(0));
    }
    return table.aggregate(type, lanes);
  }

  private InlineAsm readInlineAsm(FunctionType signature) {
    int flags = operands.nextBelow(InlineAsm.UNWIND << 1, "flags of inline assembly");
    String assembly = operands.nextString(operands.next());
    return table.inlineAsm(signature, assembly, operands.nextString(operands.next()), flags);
  }

  static MalformedBitcodeException wrongType() {
    return new MalformedBitcodeException("a constant does not fit its type");
  }
}
