package dev.jspirv.lit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LitSuiteTest {
  private static final Path TESTS = TestFiles.PROJECT.resolve("lit-tests/tests");
  private static final Path SCRATCH = TestFiles.PROJECT.resolve("lit-tests/target/lit");

  @TestFactory
  Stream<DynamicTest> lit() throws IOException {
    return TestFiles.under(TESTS, ".*\\.(ll|spvasm|spt|test)").stream()
        .map(
            name ->
                dynamicTest(
                    name.toString(),
                    new LitScript(TESTS.resolve(name), SCRATCH.resolve(name))::run));
  }
}
