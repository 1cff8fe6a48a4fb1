package dev.jspirv.reader;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A damaged module is refused or gives well-formed IR. Any other exception fails the test. */
final class DamagedInputTest {
  private static final int RUNS = 300;

  @Test
  void oneChangedWord() throws IOException {
    int[] sound = Modules.everyInstruction();
    Random random = new Random(1);
    int refused = 0;
    for (int run = 0; run < RUNS; run++) {
      int[] words = sound.clone();
      int at = random.nextInt(SpirvBinary.HEADER_WORDS, words.length);
      words[at] =
          random.nextBoolean()
              ? random.nextInt(words[SpirvBinary.BOUND])
              : words[at] ^ (1 << random.nextInt(Integer.SIZE));
      try {
        Modules.read(words, TargetEnvironment.values()[run % TargetEnvironment.values().length]);
      } catch (SpirvException expected) {
        refused++;
      }
    }
    assertTrue(refused > RUNS / 2 && refused < RUNS, refused + " were refused");
  }
}
