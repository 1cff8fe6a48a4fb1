package dev.jspirv.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.reflect.ClassPath;
import com.google.common.reflect.ClassPath.ClassInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The workload that the launcher runs once, so that the JVM can cache the classes it loads. A class
 * that is not reached from here costs about half a millisecond in every run that needs it.
 */
public final class Training {
  /** The commands, which use each other's outputs. */
  private static final List<String> COMMANDS =
      List.of(
          "--convert-ir training.ll -o training.bc",
          "training.bc --spirv-ext=+all,-SPV_KHR_untyped_pointers --spirv-debug-info-version=nonsemantic-shader-200 --spirv-allow-unknown-intrinsics -o extended.spv",
          "training.ll --spirv-mem2reg --spirv-max-version=1.6 --spirv-text",
          "training.ll -o training.spvasm",
          "training.ll",
          "-r training.spvasm -S -o -",
          "-r training.spv extended.spv --spirv-target-env=SPV-IR --output-dir batch --jobs 2",
          "-r training.spt --spirv-target-env=CL2.0 -o back.bc");

  private Training() {}

  /** Takes an empty folder to work in, and ends as a real run does. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Main.trimPicocli();
    run(folder, System.err);
    loadOwnClasses();
    Main.main(new String[] {"--version"});
  }

  /** Loads the classes that only other inputs need, such as those of the extensions. */
  private static void loadOwnClasses() throws IOException {
    for (ClassInfo found : ClassPath.from(Training.class.getClassLoader()).getAllClasses()) {
      if (found.getName().startsWith("dev.jspirv.")) {
        var unused = found.load();
      }
    }
  }

  /** Returns whether every command succeeded. */
  static boolean run(Path folder, OutputStream err) throws IOException {
    try (InputStream sample = requireNonNull(Training.class.getResourceAsStream("training.ll"))) {
      Files.copy(sample, folder.resolve("training.ll"));
    }
    boolean succeeded = true;
    for (String command : COMMANDS) {
      String[] words = Splitter.on(' ').splitToList(command).toArray(new String[0]);
      succeeded &=
          Main.run(
                  words,
                  folder,
                  InputStream.nullInputStream(),
                  OutputStream.nullOutputStream(),
                  err)
              == 0;
    }
    return succeeded;
  }
}
