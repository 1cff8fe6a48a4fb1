package dev.jspirv.lit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.jspirv.cli.Main;
import dev.jspirv.lit.shell.Call;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The programs that tests may call besides the shell's own commands. */
final class Programs {
  static final ImmutableMap<String, Call.Command> ALL =
      ImmutableMap.of("jspirv", Programs::jspirv, "spirv-val", Programs::validateIfInstalled);

  private Programs() {}

  private static int jspirv(Call call) {
    String[] arguments = call.arguments().toArray(String[]::new);
    int status =
        Main.run(
            arguments,
            call.directory(),
            new ByteArrayInputStream(call.in()),
            call.out(),
            call.err());
    String messages = call.err().toString(UTF_8);
    if (status != 0 && messages.contains("internal error")) {
      // A crash must not pass for the refusal that "not jspirv" expects.
      throw new AssertionError(messages);
    }
    return status;
  }

  private static int validateIfInstalled(Call call) throws IOException {
    Optional<Path> validator =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, "spirv-val"))
            .filter(Files::isExecutable)
            .findFirst();
    if (validator.isEmpty()) {
      return 0;
    }
    List<String> command = new ArrayList<>(List.of(validator.get().toString()));
    command.addAll(call.arguments());
    Process process =
        new ProcessBuilder(command)
            .directory(call.directory().toFile())
            .redirectErrorStream(true)
            .start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(call.in());
    }
    process.getInputStream().transferTo(call.err());
    return process.onExit().join().exitValue();
  }
}
