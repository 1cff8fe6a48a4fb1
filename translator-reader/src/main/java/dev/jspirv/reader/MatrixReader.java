package dev.jspirv.reader;

import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.read.SpirvInstruction;
import org.jspecify.annotations.Nullable;

/** Spells out one instruction of linear algebra. A matrix is an array of its columns. */
final class MatrixReader {
  /** The most rows or columns of a matrix, which bounds what one instruction expands to. */
  private static final int MAX_SIZE = 16;

  private final ModuleReader in;
  private final IrBuilder builder;
  private final SpirvInstruction instruction;
  private final Type result;

  MatrixReader(ModuleReader in, SpirvInstruction instruction) {
    this.in = in;
    this.instruction = instruction;
    builder = in.builder();
    result = in.resultType(instruction);
  }

  Value compute() {
    return switch (instruction.op()) {
      case VectorTimesScalar -> vectorTimesScalar(vector(0), in.operand(instruction, 1));
      case MatrixTimesScalar -> matrixTimesScalar(matrix(0), in.operand(instruction, 1));
      case VectorTimesMatrix -> vectorTimesMatrix(vector(0), matrix(1));
      case MatrixTimesVector -> matrixTimesVector(matrix(0), vector(1));
      case MatrixTimesMatrix -> matrixTimesMatrix(matrix(0), matrix(1));
      case OuterProduct -> outerProduct(vector(0), vector(1));
      default -> transpose(matrix(0));
    };
  }

  private Value vector(int index) {
    Value vector = in.operand(instruction, index);
    require(vector.type().isVector() && vector.type().scalar().isFloatingPoint());
    return vector;
  }

  private Value matrix(int index) {
    Value matrix = in.operand(instruction, index);
    require(isMatrix(matrix.type()));
    return matrix;
  }

  private static boolean isMatrix(Type type) {
    return type instanceof ArrayType array
        && array.length() > 0
        && array.length() <= MAX_SIZE
        && array.element().isVector()
        && array.element().memberCount() <= MAX_SIZE;
  }

  private void require(boolean condition) {
    if (!condition) {
      throw instruction.error("has operands whose shapes do not fit it");
    }
  }

  private static int size(Type type) {
    return (int) type.memberCount();
  }

  private Value lane(Value vector, int lane) {
    return in.folder.simplify(builder.extractElement(vector, builder.constants().i32(lane)));
  }

  private Value column(Value matrix, int column) {
    return in.folder.simplify(builder.extractValue(matrix, column));
  }

  private Value splat(Value scalar, Type type) {
    return splat(scalar, type, ".splat");
  }

  /** Every lane set to {@code scalar}. The names are those that llvm-spirv gives. */
  private Value splat(Value scalar, Type type, @Nullable String name) {
    require(scalar.type().equals(type.scalar()));
    ConstantTable constants = builder.constants();
    if (scalar instanceof ConstantFloat number) {
      return constants.broadcast(type, number);
    }
    Value nothing = constants.poison(type);
    Value first = builder.insertElement(nothing, scalar, constants.i64(0)).named(".splatinsert");
    return builder.shuffle(first, nothing, new int[size(type)]).named(name);
  }

  private Value vectorTimesScalar(Value vector, Value scalar) {
    return builder.binary(Opcode.FMUL, vector, splat(scalar, vector.type(), null)).named("scale");
  }

  private Value matrixTimesScalar(Value matrix, Value scalar) {
    Value factor = splat(scalar, matrix.type().member(0), null);
    Value product = builder.constants().poison(matrix.type());
    for (int i = 0; i < size(matrix.type()); i++) {
      product =
          builder.insertValue(product, builder.binary(Opcode.FMUL, column(matrix, i), factor), i);
    }
    return product;
  }

  private Value addProduct(Value sum, Value left, Value right) {
    return builder.binary(Opcode.FADD, sum, builder.binary(Opcode.FMUL, left, right));
  }

  /** The sum of the matrix's rows, each scaled by a lane of the vector. */
  private Value vectorTimesMatrix(Value vector, Value matrix) {
    require(vector.type().equals(matrix.type().member(0)));
    Type row = builder.types().vector(vector.type().scalar(), size(matrix.type()));
    Value sum = builder.constants().zero(row);
    for (int i = 0; i < size(vector.type()); i++) {
      Value factor = splat(lane(vector, i), row);
      Value lanes = builder.constants().poison(row);
      for (int j = 0; j < size(row); j++) {
        Value element = lane(column(matrix, j), i);
        lanes = builder.insertElement(lanes, element, builder.constants().i32(j));
      }
      sum = addProduct(sum, factor, lanes);
    }
    return sum;
  }

  /** The sum of the matrix's columns, each scaled by a lane of the vector. */
  private Value matrixTimesVector(Value matrix, Value vector) {
    require(size(vector.type()) == size(matrix.type()));
    Type type = matrix.type().member(0);
    Value sum = builder.constants().zero(type);
    for (int i = 0; i < size(vector.type()); i++) {
      Value factor = splat(lane(vector, i), type);
      sum = addProduct(sum, factor, column(matrix, i));
    }
    return sum;
  }

  private Value matrixTimesMatrix(Value left, Value right) {
    require(isMatrix(result) && size(result) == size(right.type()));
    Value product = builder.constants().poison(result);
    for (int i = 0; i < size(result); i++) {
      product = builder.insertValue(product, matrixTimesVector(left, column(right, i)), i);
    }
    return product;
  }

  private Value outerProduct(Value left, Value right) {
    require(isMatrix(result) && size(result) == size(right.type()));
    Value product = builder.constants().poison(result);
    for (int i = 0; i < size(result); i++) {
      Value factor = splat(lane(right, i), left.type());
      product = builder.insertValue(product, builder.binary(Opcode.FMUL, left, factor), i);
    }
    return product;
  }

  private Value transpose(Value matrix) {
    int rows = size(matrix.type().member(0));
    require(isMatrix(result) && size(result) == rows);
    Value[] columns = new Value[size(matrix.type())];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = column(matrix, i);
    }
    Value transposed = builder.constants().poison(result);
    for (int i = 0; i < rows; i++) {
      boolean byShuffles = rows == columns.length && (rows == 2 || rows == 4);
      Value row = byShuffles ? shuffleRow(columns, i) : gatherRow(columns, i);
      transposed = builder.insertValue(transposed, row, i);
    }
    return transposed;
  }

  private Value shuffleRow(Value[] columns, int row) {
    Value low = builder.shuffle(columns[0], columns[1], row, row + columns.length);
    if (columns.length == 2) {
      return low;
    }
    Value high = builder.shuffle(columns[2], columns[3], row, row + columns.length);
    return builder.shuffle(low, high, 0, 1, 2, 3);
  }

  private Value gatherRow(Value[] columns, int row) {
    Value lanes = builder.constants().poison(result.member(0));
    for (int i = 0; i < columns.length; i++) {
      lanes = builder.insertElement(lanes, lane(columns[i], row), builder.constants().i64(i));
    }
    return lanes;
  }
}
