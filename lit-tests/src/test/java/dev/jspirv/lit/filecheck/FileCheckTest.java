package dev.jspirv.lit.filecheck;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileCheckTest {
  /** Each row has options, checks, an input that passes and one that fails. A slash ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '' | C: a/C: b | a/x/b | b/a
      '' | C: a   b | a b | ab
      '' | C: a/C-NEXT: b | a/b | a/x/b
      '' | C: a/C-SAME: b | a b | a/b
      '' | C: a/C-EMPTY:/C-NEXT: b | a//b | a/x/b
      '' | C: a/C-NOT: x/C: b | x/a/b/x | a/x/b
      '' | C: a/C-NOT: x | x/a | a/x
      '' | C-DAG: a/C-DAG: b/C: c | b/a/c | b/c/a
      '' | C-DAG: a/C-DAG: a | a/a | a/b
      '' | C-DAG: a/C-NOT: x/C-DAG: b | a/b/x | a/x/b
      '' | C-LABEL: f/C: a/C-LABEL: g | f/a/g | f/g/a/g
      '' | C-COUNT-2: a/C-NOT: a | a/a | a/a/a
      '' | C: a{{[[:digit:]]+}}b | a12b | axb
      '' | C: a{{[^x]*}}b | a-b | a/b
      '' | C: [[V:[a-z]+]] = [[V]];/C: [[V]]! | ab = ab;/ab! | ab = ab;/cd!
      '' | C: [[#N:]];/C: [[#N+1]]; | 9;/10; | 9;/11;
      '' | C: [[#%x,N:]];/C: [[#%X,N + 1]]; | 1e;/1F; | 1e;/1E;
      '' | C: x[[#]]/C: at [[@LINE+1]] | x5/at 3 | x5/at 2
      '' | C: [[[V:.]]]/C: [[V]] | [a]/a | [a]/b
      '' | C{LITERAL}: [[a]] | [[a]] | a
      '' | COM: C: x/NOTC: y/C: a | a | x/y
      -DV=a | C: [[V]] | a | b
      --implicit-check-not=x | C: ax/C: b | ax/b | ax/b/x
      --implicit-check-not x | C-LABEL: a/C: b | a/b | x/a/b
      --match-full-lines | C: a | b/a | ab
      --strict-whitespace | C: a  b | a  b | a b
      --check-prefixes=D,E | C: a/D: b/E: c | a/b/c | a/c
      """)
  void tellsGoodInputFromBad(String options, String checks, String good, String bad) {
    FileCheck tool = new FileCheck(Splitter.on(' ').splitToList("--check-prefix=C " + options));
    tool.check(checks.replace('/', '\n'), good.replace('/', '\n'));
    assertThrows(
        CheckFailure.class, () -> tool.check(checks.replace('/', '\n'), bad.replace('/', '\n')));
  }

  @Test
  void refusesChecksThatTestNothing() {
    FileCheck tool = new FileCheck(List.of());
    assertThrows(CheckFailure.class, () -> tool.check("CHEKC: a", "a"));
    assertThrows(CheckFailure.class, () -> tool.check("CHECK-NOT: a", ""));
    assertThrows(CheckFailure.class, () -> tool.check("CHECK-NOT: [[UNDEFINED]]", "a"));
  }

  @Test
  void namesTheDirectiveAndShowsTheInput() {
    String message =
        assertThrows(
                CheckFailure.class,
                () -> new FileCheck(List.of()).check("CHECK: a\nCHECK: z", "x\na\nb"))
            .getMessage();
    assertTrue(message.startsWith("line 2: CHECK: z"), message);
    assertTrue(message.endsWith("line 2:\na\nb"), message);
  }
}
