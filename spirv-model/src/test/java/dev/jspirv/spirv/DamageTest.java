package dev.jspirv.spirv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.assembly.Disassembler;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import dev.jspirv.spirv.text.TextForm;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Damaged input is read or refused with a {@link SpirvException}, and nothing else happens. */
class DamageTest {
  private static final int ROUNDS = 3000;

  private final Random random = new Random(1);
  private final int[] kernel = Modules.assemble(Modules.KERNEL);

  @Test
  void damagedBinariesAreRefusedOrSurviveBothTextualForms() {
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
      int[] words =
          Arrays.copyOf(kernel, kernel.length - (round % 8 == 0 ? random.nextInt(60) : 0));
      int at = SpirvBinary.HEADER_WORDS + random.nextInt(words.length - SpirvBinary.HEADER_WORDS);
      words[at] = random.nextBoolean() ? words[at] ^ (1 << random.nextInt(32)) : random.nextInt(20);
      try {
        walk(SpirvModule.of(words));
      } catch (SpirvException refused) {
        assertFalse(refused.getMessage().isEmpty());
        continue;
      }
      accepted++;
      assertEquals(words.length, TextForm.parse(TextForm.print(words, Set.of())).length);
      assertNotEquals(0, Disassembler.disassemble(words).length);
    }
    assertTrue(accepted > ROUNDS / 10 && accepted < ROUNDS);
  }

  @Test
  void damagedTextIsRefusedAtAPlaceInIt() {
    byte[][] texts = {TextForm.convert(kernel), Disassembler.disassemble(kernel)};
    int refusals = 0;
    for (int round = 0; round < ROUNDS; round++) {
      byte[] original = texts[round % 2];
      byte[] text = Arrays.copyOf(original, 1 + random.nextInt(original.length));
      text[random.nextInt(text.length)] = (byte) "\0\"\\%!-;=| \n9x.".charAt(random.nextInt(14));
      try {
        assertNotNull(round % 2 == 0 ? TextForm.parse(text) : Assembler.assemble(text));
      } catch (SpirvException refused) {
        assertTrue(refused.textOffset() >= 0 && refused.textOffset() <= text.length);
        refusals++;
      }
    }
    assertTrue(refusals > ROUNDS / 2);
  }

  private static void walk(SpirvModule module) {
    OperandWalker walker = new OperandWalker(module);
    for (SpirvFunction function : module.functions()) {
      for (SpirvInstruction instruction : function.body()) {
        instruction.walk(walker);
        while (walker.next()) {
          assertNotNull(module.name(walker.word()));
          assertNotNull(module.annotations().of(walker.word()));
        }
      }
    }
  }
}
