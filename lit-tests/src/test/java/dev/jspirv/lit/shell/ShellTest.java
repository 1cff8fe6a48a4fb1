package dev.jspirv.lit.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
  @TempDir Path directory;

  private Shell.Result run(String line) throws IOException {
    return new Shell(directory, Map.of("complain", call -> call.fail("no"))).run(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      echo 'a  b' "c\\"|" d\\;e => a  b c"| d;e
      echo a > f && echo b >> f && cat < f | count 2 && grep -v a f => b
      not complain 2>&1 | sed s/o/O/ => nO
      not complain 2>&1 > /dev/null | cat => no
      complain 2> f || cat f => no
      complain 2> /dev/null && echo skipped ; echo next => next
      echo 'f(a) f(b)' | sed -e 's/f(\\(.\\))/\\1/g' -e 's/a/&$/' => a$ b
      mkdir d && cd d && echo x > f && cp f g && cmp f g && rm f && ls . => g
      echo ';--- p' > f && echo text >> f && split-file f d && cat d/p => text
      """)
  void prints(String line, String expected) throws IOException {
    assertEquals(new Shell.Result(0, expected + "\n"), run(line));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "complain | cat",
        "not true",
        "ls missing",
        "echo a > f && echo b | diff f -",
        "echo a | grep b",
        "echo a | count 2"
      })
  void fails(String line) throws IOException {
    assertEquals(1, run(line).status());
  }

  @ParameterizedTest
  @ValueSource(strings = {"not misspelt", "not grep -z a", "echo 'open"})
  void neverTakesWhatItCannotRunForAnExpectedFailure(String line) {
    assertThrows(IllegalArgumentException.class, () -> run(line));
  }
}
