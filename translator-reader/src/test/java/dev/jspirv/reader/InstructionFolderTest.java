package dev.jspirv.reader;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Folded operations give what Java's arithmetic gives. */
final class InstructionFolderTest {
  private static final int RUNS = 2_000;

  private final IrModule module = new IrModule();
  private final ConstantTable constants = module.constants();
  private final TypeTable types = module.types();
  private final Random random = new Random(1);

  private Constant fold(Opcode opcode, Type type, Constant... operands) {
    Value[] values = Arrays.copyOf(operands, operands.length, Value[].class);
    return new InstructionFolder(module).fold(new Instruction(module, opcode, type, values));
  }

  private Constant of(float number) {
    return constants.floatingPoint(
        types.f32(), Integer.toUnsignedLong(Float.floatToIntBits(number)));
  }

  private Constant of(double number) {
    return constants.floatingPoint(types.f64(), Double.doubleToLongBits(number));
  }

  @Test
  void integers() {
    Type type = types.i32();
    for (int run = 0; run < RUNS; run++) {
      int a = random.nextInt();
      int b = random.nextInt() >> random.nextInt(31) | 1;
      Constant left = constants.i32(a);
      Constant right = constants.i32(b);
      assertEquals(constants.i32(a * b), fold(Opcode.MUL, type, left, right));
      assertEquals(constants.i32(a / b), fold(Opcode.SDIV, type, left, right));
      assertEquals(constants.i32(a % b), fold(Opcode.SREM, type, left, right));
      assertEquals(
          constants.i32(Integer.divideUnsigned(a, b)), fold(Opcode.UDIV, type, left, right));
      assertEquals(constants.i32(a >> b), fold(Opcode.ASHR, type, left, constants.i32(b & 31)));
      assertEquals(constants.i64(a), fold(Opcode.SEXT, types.i64(), left));
    }
  }

  @Test
  void floats() {
    Type type = types.f32();
    for (int run = 0; run < RUNS; run++) {
      float a = Float.intBitsToFloat(random.nextInt());
      float b = Float.intBitsToFloat(random.nextInt());
      assertEquals(of(a + b), fold(Opcode.FADD, type, of(a), of(b)));
      assertEquals(of(a * b), fold(Opcode.FMUL, type, of(a), of(b)));
      assertEquals(of(a / b), fold(Opcode.FDIV, type, of(a), of(b)));
      assertEquals(of((double) a), fold(Opcode.FP_EXT, types.f64(), of(a)));
      double c = Double.longBitsToDouble(random.nextLong() >>> random.nextInt(16));
      assertEquals(of(c * a), fold(Opcode.FMUL, types.f64(), of(c), of((double) a)));
    }
  }

  @Test
  void anIntegerIsRoundedOnce() {
    long justPastHalfway = (1L << 62) + (1L << 38) + 1;
    assertEquals(
        of((float) justPastHalfway),
        fold(Opcode.SI_TO_FP, types.f32(), constants.i64(justPastHalfway)));
  }

  @Test
  void halves() {
    assertEquals(half(0x3C00), fold(Opcode.FP_TRUNC, types.half(), of(1 + 0x1p-11)));
    assertEquals(half(0x3C02), fold(Opcode.FP_TRUNC, types.half(), of(1 + 0x3p-11)));
    assertEquals(half(0x7C00), fold(Opcode.FP_TRUNC, types.half(), of(65520.0)));
    assertEquals(half(0x8001), fold(Opcode.FP_TRUNC, types.half(), of(-0x1p-24)));
    assertEquals(half(0x4200), fold(Opcode.FADD, types.half(), half(0x3C00), half(0x4000)));
  }

  private Constant half(int bits) {
    return constants.floatingPoint(types.half(), bits);
  }
}
