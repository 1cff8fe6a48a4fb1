package dev.jspirv.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays every input that once broke an expectation. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../fuzz/findings"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void meetsTheExpectations(Path finding) throws IOException {
    byte[] input = Files.readAllBytes(finding);
    Expectations.checkLlvm(input);
    Expectations.checkSpirv(input);
  }
}
