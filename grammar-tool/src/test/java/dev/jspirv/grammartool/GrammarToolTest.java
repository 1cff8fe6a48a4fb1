package dev.jspirv.grammartool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrammarToolTest {
  private static final String CORE =
      """
      {"instructions": [
         {"opname": "OpWaitALTERA", "opcode": 7, "aliases": ["OpWaitINTEL"], "version": "None",
          "capabilities": ["Waits"],
          "operands": [{"kind": "IdResult"}, {"kind": "How", "quantifier": "?", "name": "\\"]"}]}],
       "operand_kinds": [
         {"category": "BitEnum", "kind": "How", "enumerants": [{"enumerant": "Long", "value": "0x10"}]},
         {"category": "ValueEnum", "kind": "Capability", "enumerants": [
           {"enumerant": "Waits", "value": 3, "version": "None",
            "extensions": ["SPV_ALTERA_wait", "SPV_INTEL_wait"]}]}]}
      """;

  private Grammar grammar;

  @BeforeEach
  void readGrammar(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("spirv.core.grammar.json"), CORE);
    for (String set :
        List.of(
            "opencl.std.100",
            "opencl.debuginfo.100",
            "debuginfo",
            "nonsemantic.shader.debuginfo.100")) {
      Files.writeString(folder.resolve("extinst." + set + ".grammar.json"), "{}");
    }
    grammar = KhronosGrammar.read(folder);
  }

  @Test
  void writesRowsWithTheirFormerNames() {
    assertWrites("Op", "WaitALTERA(7, \"result |How? c=3 t=WaitINTEL a=WaitINTEL\")");
    assertWrites("Op", "public static final Op WaitINTEL = WaitALTERA;");
    assertWrites("Capability", "Waits(3, \"x=SPV_INTEL_wait,SPV_ALTERA_wait v=none\")");
    assertWrites("How", "public static final int Long = 0x10;");
  }

  @Test
  void overlayAddsAndAmendsRows() {
    Overlay.apply(
        List.of("Op 8 Sleep id* capability=Waits", "Capability 3 Waits version=1.2 extension="),
        grammar);
    assertWrites("Op", "Sleep(8, \"id* c=3\")");
    assertWrites("Capability", "Waits(3, \"v=1.2\")");
  }

  @Test
  void overlayRefusesANumberThatIsTaken() {
    Exception refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> Overlay.apply(List.of("# note", "Op 7 Sleep"), grammar));
    assertEquals("overlay.txt:2: 7 is WaitALTERA, not Sleep", refusal.getMessage());
  }

  private void assertWrites(String table, String line) {
    String source = new JavaWriter(grammar).sources().get(table);
    assertTrue(source.contains(line), source);
  }
}
