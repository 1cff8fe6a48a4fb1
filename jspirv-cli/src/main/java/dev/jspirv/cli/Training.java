package dev.jspirv.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The workload that the launcher runs once, so that the JVM can cache the classes it loads. A class
 * that is not reached from here costs ten to fifty times as much, in every run that needs it, as a
 * cached one costs every run.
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
          "-r training.spt --spirv-target-env=CL2.0 -o training.bc");

  private Training() {}

  /** Takes an empty folder to work in, and ends as a real run does. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path folder = Path.of(arguments[0]);
    Main.trimPicocli();
    run(folder, System.err);
    // On the boot class path, where JDK 25 has them, the rest load cheaply when needed.
    if (Training.class.getClassLoader() != null) {
      loadOwnClasses();
    }
    Main.main(new String[] {"--version"});
  }

  /** Loads the classes that only other inputs need, such as those of the extensions. */
  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName().replace('/', '.');
        if (name.startsWith("dev.jspirv.") && name.endsWith(".class") && !name.contains("-info")) {
          String type = name.substring(0, name.lastIndexOf('.'));
          Class.forName(type, false, Training.class.getClassLoader());
        }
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
      String[] words = command.split(" ", -1);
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
