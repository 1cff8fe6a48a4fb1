package dev.jspirv.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the unpacked archive in real processes, from a path with spaces. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
  private static final String UNCACHED = "export JSPIRV_CACHE=; ";

  @TempDir Path home;

  private Command shell;

  @BeforeEach
  void unpack() throws Exception {
    shell = new Command(home);
    shell.set("PROJECT", Command.PROJECT);
    shell
        .run(
            """
        mkdir 'my tools'
        tar -xzf "$(ls -t "$PROJECT"/target/jspirv-*.tar.gz | head -1)" -C 'my tools' --strip-components=1
        cp "$PROJECT/test-resources/examples/square.ll" .
        """)
        .successfulOutput();
    shell.set("PATH", home.resolve("my tools/bin") + ":" + System.getenv("PATH"));
  }

  private void assertRefused(String script, String message) throws Exception {
    Command.Ending ending = shell.run(UNCACHED + script);
    assertEquals(1, ending.status(), ending.err());
    assertEquals(1, ending.err().lines().count(), ending.err());
    assertTrue(ending.err().contains(message), ending.err());
  }

  @Test
  void givesTheSameBytesHoweverItIsStarted() throws Exception {
    shell
        .run(
            UNCACHED
                + """
        jspirv square.ll -o expected
        ln -s 'my tools/bin/jspirv' first && ln -s first 'any name'
        './any name' square.ll -o - | cmp - expected
        'my tools/compat/llvm-spirv-22' < square.ll | cmp - expected
        "$JAVA_HOME/bin/java" -jar 'my tools/lib/jspirv.jar' square.ll -o - | cmp - expected
        PATH=$JAVA_HOME/bin:$PATH JAVA_HOME= jspirv square.ll -o /dev/stdout | cmp - expected
        JSPIRV_OPTS='-XX:+UseParallelGC -Duser.language=tr -Dfile.encoding=UTF-16' jspirv square.ll -o - | cmp - expected
        cp square.ll 'carré *.ll' && LC_ALL=C jspirv 'carré *.ll' && cmp 'carré *.spv' expected
        """)
        .successfulOutput();
  }

  @Test
  void makesOneCacheWhenManyStartAtOnceAndSurvivesItsDamage() throws Exception {
    shell
        .run(
            """
        # JDK 17 caches no class of a jar whose path has a space.
        mv 'my tools' tools && PATH=$PWD/tools/bin:$PATH
        for n in 1 2 3 4; do jspirv square.ll -o $n.spv & done; wait
        for n in 2 3 4; do cmp 1.spv $n.spv; done
        test "$(find .cache -type f | wc -l)" = 1
        JSPIRV_OPTS=-Xlog:class+load:file=classes jspirv square.ll
        grep -q 'dev.jspirv.cli.Main source: shared objects file' classes
        find .cache -type f -exec sh -c 'rm -f "$0"; echo damaged > "$0"' {} ';'
        jspirv square.ll -o - | cmp - 1.spv
        """)
        .successfulOutput();
  }

  @Test
  void startsWithTheUsersOwnHeapAndSharing() throws Exception {
    shell
        .run(
            """
            mv 'my tools' tools && PATH=$PWD/tools/bin:$PATH
            for options in -Xmx48m -XX:MaxRAM=256m -Xshare:off; do
              JSPIRV_OPTS=$options jspirv square.ll
              JSPIRV_OPTS=$options jspirv -r square.spv
              JSPIRV_OPTS=$options jspirv square.ll --output-dir batch --jobs 1
            done
            """)
        .successfulOutput();
  }

  @Test
  void runsSilentlyWhereNoCacheCanBeWritten() throws Exception {
    Command.Ending ending =
        shell.run("HOME=$PWD/square.ll jspirv square.ll; unset HOME; jspirv square.ll");
    assertEquals(new Command.Ending(0, "", ""), ending);
  }

  @Test
  void keepsTheOptimisingCompilerForBatchesThatRepayIt() throws Exception {
    String script =
        """
        mkdir -p echo/bin && cp /bin/echo echo/bin/java && export JAVA_HOME=$PWD/echo
        truncate -s 200M 'big one.bc' && echo "'big one.bc' square.ll" > long && echo square.ll > short
        for arguments in square.ll @short @long '@short --jobs 1' '@short --jobs=12'; do
          jspirv $arguments | grep -q TieredStopAtLevel && printf 'quick ' || printf 'optimising '
        done
        """;
    assertEquals(
        "quick quick optimising optimising quick ",
        shell.run(UNCACHED + script).successfulOutput());
  }

  @Test
  void tunesOneRunToItsInputAndNotToItsEarlierOutput() throws Exception {
    String script =
        """
        mkdir -p echo/bin && cp /bin/echo echo/bin/java && export JAVA_HOME=$PWD/echo
        truncate -s 2M small.spv && truncate -s 8M medium.spv && truncate -s 40M large.spv
        for arguments in square.ll 'square.ll -o large.spv' '-r small.spv' '-r medium.spv' '-r large.spv' '-r -'; do
          echo $(jspirv $arguments | grep -o 'C1MaxInlineSize=..\\|Xmn')
        done
        """;
    assertEquals(
        "C1MaxInlineSize=12\nC1MaxInlineSize=12\nC1MaxInlineSize=20\n\nXmn\n\n",
        shell.run(UNCACHED + script).successfulOutput());
  }

  @Test
  void namesAMissingOrOldJava() throws Exception {
    assertRefused("JAVA_HOME=$PWD jspirv square.ll", "JAVA_HOME has no bin/java");
    assertRefused(
        """
        mkdir -p old/bin && cp /bin/true old/bin/java && echo 'JAVA_VERSION="11.0.2"' > old/release
        JAVA_HOME=$PWD/old jspirv square.ll""",
        "Java 17 or newer is needed");
  }

  @Test
  void reportsAFullDisk() throws Exception {
    assertRefused("jspirv square.ll -o /dev/full", "No space left on device");
    assertRefused("jspirv square.ll -o - > /dev/full", "No space left on device");
  }

  @Test
  void keepsTheEarlierOutputWhenTheNewOneDoesNotFit() throws Exception {
    assertRefused(
        """
        mkdir out && echo earlier > out/big.spv
        { cat square.ll; seq -f '@g%g = addrspace(1) global i32 0' 500; } > big.ll
        ulimit -f 4; jspirv big.ll -o out/big.spv""",
        "File too large");
    assertEquals("big.spv\nearlier\n", shell.run("ls -A out; cat out/*").successfulOutput());
  }

  @Test
  void reportsTooLittleHeap() throws Exception {
    assertRefused(
        """
        { cat square.ll; seq -f '@g%g = addrspace(1) global i32 0' 300000; } > big.ll
        JSPIRV_OPTS=-Xmx24m jspirv big.ll""",
        "out of memory");
  }

  @Test
  void reportsAnInterrupt() throws Exception {
    // Opening the pipe for writing waits until jspirv has opened it for reading.
    Command.Ending ending =
        shell.run(UNCACHED + "mkfifo in; jspirv in -o out & exec 3> in; kill $!; wait $!");
    assertEquals(new Command.Ending(143, "", "jspirv: error: interrupted\n"), ending);
  }
}
