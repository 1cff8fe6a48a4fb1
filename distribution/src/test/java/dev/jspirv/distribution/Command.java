package dev.jspirv.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs shell commands as a user would, in a folder that is also their home. */
final class Command {
  static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  /** How a command ended. */
  record Ending(int status, String out, String err) {
    String successfulOutput() {
      assertEquals(0, status, err);
      return out;
    }
  }

  private final Path home;
  private final Map<String, String> variables = new HashMap<>();

  Command(Path home) {
    this.home = home;
    set("HOME", home);
    set("PATH", System.getenv("PATH"));
    set("JAVA_HOME", System.getProperty("java.home"));
  }

  void set(String name, Object value) {
    variables.put(name, value.toString());
  }

  Ending run(String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile(home, "out", "");
    Path err = Files.createTempFile(home, "err", "");
    // In a file, the script reaches the shell as UTF-8 whatever this JVM's locale.
    Path file = Files.writeString(Files.createTempFile(home, "script", ""), script);
    ProcessBuilder builder =
        new ProcessBuilder("/bin/sh", "-e", file.toString())
            .directory(home.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(variables);
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), script);
    } finally {
      process.destroy();
    }
    return new Ending(
        process.exitValue(), new String(Files.readAllBytes(out), UTF_8), Files.readString(err));
  }
}
