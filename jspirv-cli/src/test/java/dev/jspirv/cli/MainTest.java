package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import dev.jspirv.api.Diagnostic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private OutputStream out = new ByteArrayOutputStream();

  @BeforeEach
  void copyInput() throws IOException {
    Files.copy(Path.of("../test-resources/examples/square.ll"), folder.resolve("a.ll"));
  }

  private void expect(int status, String command) {
    String[] words = Splitter.on(' ').splitToList(command).toArray(String[]::new);
    assertEquals(
        status,
        Main.run(words, folder, InputStream.nullInputStream(), out, err),
        err.toString(UTF_8));
  }

  private List<String> files() throws IOException {
    return MoreFiles.listFiles(folder).stream()
        .map(file -> file.getFileName().toString())
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      2 | a.ll --spirv-txt | did you mean '--spirv-text'?
      2 | a.ll -o | Missing required parameter
      2 | a.ll -o= | the name of the output is empty
      2 | a.ll -o folder/ | for a folder use --output-dir
      2 | a.ll -r -s | Cannot have both -r and -s
      2 | a.ll -S | --spirv-tools-dis
      2 | a.ll --spirv-mem2reg=yes | expected true or false
      2 | a.ll --spirv-max-version=1.7 | from 1.0 to 1.6
      2 | a.ll --spirv-target-env=CL3.0 | one of CL1.2, CL2.0, SPV-IR
      2 | a.ll --llvm-version=15 | from 16 to 22
      2 | a.ll --jobs 0 | invalid value '0' for --jobs
      2 | a.ll --spirv-ext=SPV_INTEL_int4 | did you mean '+SPV_INTEL_int4'?
      2 | a.ll --spirv-ext=+all,+spv_intel_subgroup | did you mean '+SPV_INTEL_subgroups'?
      2 | a.ll --fnvar-arch=1 | need --fnvar-spec-enable
      2 | a.ll b.ll -o c | use --output-dir
      2 | a.ll d/a.bc --output-dir e | a.ll and d/a.bc would both be written to
      2 | --convert-ir -S a.ll | a.ll would be overwritten
      2 | @missing | cannot read @missing: No such file
      1 | missing.ll | missing.ll: error: cannot read the input: No such file or directory
      1 | -- -r | -r: error: cannot read the input
      1 | . -o b | cannot read the input
      1 | a.ll -o missing/b | missing/b: error: cannot write the output: No such file or directory
      1 | a.ll -o . | cannot write the output
      1 | a.ll --output-dir a.ll | a.ll: error: cannot make the folder: File exists
      1 | - | <stdin>: error: Can't translate, file is empty
      """)
  void explainsAndWritesNothing(int status, String command, String message) throws IOException {
    expect(status, command);
    assertTrue(err.toString(UTF_8).contains(message), err.toString(UTF_8));
    assertEquals(List.of("a.ll"), files());
  }

  @Test
  void namesOutputsAsLlvmSpirvDoes() throws IOException {
    for (String command :
        List.of("a.ll", "-s a.ll", "--to-text a.spv", "-r a.spv", "a.ll --spirv-tools-dis")) {
      expect(0, command);
    }
    assertEquals(
        List.of("a.bc", "a.ll", "a.regularized.bc", "a.spt", "a.spv", "a.spvasm"), files());
  }

  @Test
  void readsQuotedArgumentsFromFilesAsWindowsSavesThem() throws IOException {
    Files.writeString(folder.resolve("outer"), (char) 0xfeff + "a.ll\r\n@inner\r\n");
    Files.writeString(folder.resolve("inner"), "-o 'b c'\\ \"${d}'\"");
    expect(0, "@outer");
    assertTrue(files().contains("b c ${d}'"), files().toString());
  }

  @Test
  void refusesAnArgumentFileThatIncludesItself() throws IOException {
    Files.writeString(folder.resolve("loop"), "@loop @loop");
    expect(2, "@loop");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughLinksAndToDevices() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("target"));
    expect(0, "a.ll -o link");
    expect(0, "a.ll -o /dev/null");
    expect(0, "a.ll");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals(-1, Files.mismatch(folder.resolve("target"), folder.resolve("a.spv")));
    Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    expect(1, "a.ll -o loop");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsThePermissionsOfAnOutputThatItReplaces() throws IOException {
    Path output = Files.createFile(folder.resolve("a.spv"));
    Files.setPosixFilePermissions(output, PosixFilePermissions.fromString("rw-------"));
    expect(0, "a.ll");
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(output)));
  }

  @Test
  void reportsAClosedPipe() {
    out =
        new ByteArrayOutputStream() {
          @Override
          public void flush() throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    expect(1, "a.ll -o -");
    assertEquals("jspirv: error: cannot write the output: Broken pipe\n", err.toString(UTF_8));
  }

  @Test
  void aSpareThreadChangesNoByte() throws IOException {
    String padding = "; Enough text for the spare thread to be asked.\n".repeat(100_000);
    Files.writeString(
        folder.resolve("long.ll"), Files.readString(folder.resolve("a.ll")) + padding);
    expect(0, "long.ll --jobs 1 -o one.spv");
    expect(0, "long.ll --jobs 2 -o two.spv");
    assertEquals(-1, Files.mismatch(folder.resolve("one.spv"), folder.resolve("two.spv")));
  }

  @Test
  void coloursOnATerminal() {
    new Console(err, true).report(Diagnostic.of(Diagnostic.Severity.WARNING, "a.ll", "odd"));
    assertEquals("\033[1ma.ll: \033[35mwarning:\033[0m odd\n", err.toString(UTF_8));
  }

  @Test
  void theTrainingWorkloadRunsThrough() throws IOException {
    assertTrue(Training.run(folder, err), () -> err.toString(UTF_8));
  }

  @Test
  void theManualHasEveryOption() throws IOException {
    String manual = Files.readString(Path.of("../docs/command-line.md"));
    for (Option option : Option.values()) {
      assertTrue(manual.contains("`" + option.spelling()), option.spelling());
    }
  }
}
