package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.Type;

/** Expands a call of {@code llvm.matrix.*}, whose matrices are vectors in column-major order. */
final class MatrixIntrinsics {
  private final Code code;
  private final Call call;

  MatrixIntrinsics(Code code, Call call) {
    this.code = code;
    this.call = call;
  }

  Value expand(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case MATRIX_MULTIPLY -> multiply(dimension(2), dimension(3), dimension(4));
      case MATRIX_TRANSPOSE -> transpose(dimension(1), dimension(2));
      default -> access(intrinsic == Intrinsic.MATRIX_COLUMN_MAJOR_STORE);
    };
  }

  private int dimension(int argument) {
    return ((ConstantInt) call.argument(argument)).intValue();
  }

  private int checkedSize(Type matrix, int rows, int columns) {
    if (rows <= 0 || (long) rows * columns != matrix.memberCount()) {
      throw new IrException("the dimensions of a matrix do not match its vector", call);
    }
    return code.laneCount(matrix);
  }

  private Value multiply(int rows, int inner, int columns) {
    checkedSize(call.argument(0).type(), rows, inner);
    checkedSize(call.argument(1).type(), inner, columns);
    Value[] left = code.lanes(call.argument(0));
    Value[] right = code.lanes(call.argument(1));
    Value[] product = new Value[checkedSize(call.type(), rows, columns)];
    boolean integers = call.type().scalar().isInteger();
    for (int i = 0; i < product.length; i++) {
      for (int k = 0; k < inner; k++) {
        Value a = left[k * rows + i % rows];
        Value b = right[i / rows * inner + k];
        Value term = code.binary(integers ? Opcode.MUL : Opcode.FMUL, a, b);
        product[i] =
            k == 0 ? term : code.binary(integers ? Opcode.ADD : Opcode.FADD, product[i], term);
      }
    }
    return code.compose(call.type(), product);
  }

  private Value transpose(int rows, int columns) {
    Value[] lanes = new Value[checkedSize(call.type(), rows, columns)];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = code.lane(call.argument(0), i % columns * rows + i / columns);
    }
    return code.compose(call.type(), lanes);
  }

  private Value access(boolean stores) {
    int first = stores ? 1 : 0;
    Type matrix = stores ? call.argument(0).type() : call.type();
    Type element = matrix.scalar();
    Value base = call.argument(first);
    Value stride = code.zeroExtend(call.argument(first + 1), code.indexType(base.type()));
    int rows = dimension(first + 3);
    DataLayout layout = code.module().dataLayout();
    long alignment =
        Code.alignmentAt(
            MemoryIntrinsics.alignment(call, first, layout.abiAlignment(element)),
            layout.allocSize(element));
    Value[] lanes = new Value[checkedSize(matrix, rows, dimension(first + 4))];
    for (int i = 0; i < lanes.length; i++) {
      Value column = code.mul(stride, code.constant(stride.type(), i / rows));
      Value address = code.advance(element, base, code.add(column, i % rows));
      MemoryAccess access =
          stores
              ? code.store(code.lane(call.argument(0), i), address, alignment)
              : code.load(element, address, alignment);
      access.setFlags(Code.isZero(call.argument(first + 2)) ? 0 : Flags.VOLATILE);
      lanes[i] = access;
    }
    return stores ? lanes[0] : code.compose(matrix, lanes);
  }
}
