package dev.jspirv.reader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Version;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Every instruction that the grammar lets a Kernel module hold has a reader. */
final class CoverageTest {
  /** These need a storage class or a kind of image that only shaders can declare. */
  private static final Set<Op> GRAPHICS_ONLY = EnumSet.of(Op.ImageTexelPointer, Op.ImageFetch);

  @Test
  void theSampleHoldsEveryKernelInstruction() throws IOException {
    int[] words = Modules.everyInstruction();
    Set<Op> missing = EnumSet.noneOf(Op.class);
    for (Op op : Op.values()) {
      if (op.facts().version() != null && suitsKernels(op) && !GRAPHICS_ONLY.contains(op)) {
        missing.add(op);
      }
    }
    assertTrue(missing.size() > 250);
    Set<OpenClStd> missingExtended = EnumSet.allOf(OpenClStd.class);
    for (int at = SpirvBinary.HEADER_WORDS; at < words.length; at = SpirvBinary.end(words, at)) {
      Op op = SpirvBinary.op(words, at);
      missing.remove(op);
      if (op == Op.ExtInst) {
        missingExtended.remove(OpenClStd.byValue(words[at + 4]));
      }
    }
    assertEquals(Set.of(), missing);
    assertEquals(Set.of(), missingExtended);
  }

  @Test
  void theSampleIsReadForEveryEnvironment() throws IOException {
    for (TargetEnvironment environment : TargetEnvironment.values()) {
      IrModule module = Modules.read(Modules.everyInstruction(), environment);
      assertTrue(module.function("kernel").isKernel());
      assertTrue(module.functions().size() > OpenClStd.values().length, environment.name());
    }
  }

  private static boolean suitsKernels(Op op) {
    List<Integer> capabilities = op.facts().capabilities();
    return capabilities.isEmpty() || capabilities.stream().anyMatch(CoverageTest::isForKernels);
  }

  private static boolean isForKernels(int capability) {
    Facts facts = Capability.byValue(capability).facts();
    boolean isCore =
        facts.version() != null
            && (facts.extensions().isEmpty() || facts.version() != Version.V1_0);
    return isCore && !impliesShader(capability);
  }

  private static boolean impliesShader(int value) {
    Capability capability = Capability.byValue(value);
    return capability == Capability.Shader
        || capability.facts().capabilities().stream().anyMatch(CoverageTest::impliesShader);
  }
}
