package dev.jspirv.lit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jspirv.lit.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each {@code NAME.ll} must translate to {@code NAME.spvasm}, and that back to {@code
 * NAME.back.ll}. With {@code -Dgolden.update} those two are written instead.
 */
class GoldenFilesTest {
  private static final Path GOLDEN = TestFiles.PROJECT.resolve("test-resources/golden");
  private static final Pattern OPTIONS = Pattern.compile("; OPTIONS:(.*)");

  @TestFactory
  Stream<DynamicTest> golden() throws IOException {
    return TestFiles.under(GOLDEN, "[^.]*\\.ll").stream()
        .map(name -> dynamicTest(name.toString(), () -> roundTrip(GOLDEN.resolve(name))));
  }

  private static void roundTrip(Path input) throws IOException {
    Matcher line = OPTIONS.matcher(Files.readString(input));
    String jspirv = "jspirv -o - " + (line.find() ? line.group(1) : "") + " ";
    String stem = input.getFileName().toString().replace(".ll", "");
    expect(input.resolveSibling(stem + ".spvasm"), jspirv + stem + ".ll --spirv-tools-dis");
    expect(input.resolveSibling(stem + ".back.ll"), jspirv + stem + ".spvasm -r -S");
  }

  private static void expect(Path golden, String command) throws IOException {
    Shell.Result result = new Shell(golden.getParent(), Programs.ALL).run(command);
    assertEquals(0, result.status(), result.output());
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(golden, result.output());
    }
    assertEquals(
        Files.readString(golden),
        result.output(),
        golden + " differs; -Dgolden.update rewrites it");
  }
}
