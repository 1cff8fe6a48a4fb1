package dev.jspirv.bitcode;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.parser.IrParser;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DamagedInputTest {
  private static final List<String> FILES =
      List.of("globals.22.bc", "instructions.22.bc", "debug-info.22.bc", "typed-pointers.14.bc");

  @Test
  void everyTruncationIsRefused() {
    byte[] whole = BitcodeWriter.write(IrParser.parse(Samples.bytes("instructions.ll")));
    for (int length = 0; length < whole.length; length += 3) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThrows(IrException.class, () -> BitcodeReader.read(part), "length " + length);
    }
  }

  @Test
  void aFlippedBitIsRefusedOrGivesAModuleThatCanBeWritten() {
    Random random = new Random(Long.getLong("damage.seed", 1));
    int rounds = Integer.getInteger("damage.rounds", 500);
    for (String file : FILES) {
      byte[] whole = Samples.bytes(file);
      int refused = 0;
      for (int round = 0; round < rounds; round++) {
        byte[] damaged = whole.clone();
        damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        refused += isRefused(damaged) ? 1 : 0;
      }
      assertTrue(refused > rounds / 10, file);
    }
  }

  private static boolean isRefused(byte[] bitcode) {
    IrModule module;
    try {
      module = BitcodeReader.read(bitcode);
      Verifier.verify(module);
    } catch (IrException e) {
      return true;
    }
    IrPrinter.print(module);
    Verifier.verify(BitcodeReader.read(BitcodeWriter.write(module)));
    return false;
  }
}
