package dev.jspirv.cli;

import dev.jspirv.api.Translator;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The entry point of the {@code jspirv} command. */
public final class Main {
  private static final int MOST_JOBS = 4096;

  private Main() {}

  public static void main(String[] arguments) {
    trimPicocli();
    // Only the launcher can tell whether standard error is a terminal.
    Console console = new Console(System.err, Boolean.getBoolean("jspirv.terminal"));
    OutputFiles files = new OutputFiles();
    Thread onSignal =
        new Thread(
            () -> {
              files.abandon();
              console.error("interrupted");
            });
    Runtime.getRuntime().addShutdownHook(onSignal);
    // System.out would hide a failure to write.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    ExitStatus status =
        run(
            arguments,
            new Environment(Path.of("").toAbsolutePath(), System.in, out, console, files));
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException e) {
      return; // A signal is already ending the process, with its own status.
    }
    // Since JDK 21, exit() first sets up logging, which takes longer than a small module.
    if (status != ExitStatus.SUCCESS) {
      System.exit(status.code());
    }
  }

  /** Keeps picocli from loading java.sql and java.time, and from searching the jar for Groovy. */
  static void trimPicocli() {
    System.setProperty("picocli.converters.excludes", ".*");
    System.setProperty("picocli.disable.closures", "true");
  }

  /**
   * Runs a command line inside this process, and returns its exit status.
   *
   * @param directory where relative names start
   */
  public static int run(
      String[] arguments, Path directory, InputStream in, OutputStream out, OutputStream err) {
    return run(
            arguments,
            new Environment(directory, in, out, new Console(err, false), new OutputFiles()))
        .code();
  }

  private static ExitStatus run(String[] words, Environment environment) {
    try {
      Arguments arguments = new Arguments(ResponseFiles.expand(List.of(words), environment));
      return answerQuestion(arguments, environment)
          ? ExitStatus.SUCCESS
          : translate(arguments, environment);
    } catch (UsageException e) {
      environment.console().error(e.getMessage() + "\nRun 'jspirv --help' for the options.");
      return ExitStatus.BAD_USAGE;
    } catch (IOException e) {
      environment.console().error("cannot write the output: " + IoErrors.reason(e));
      return ExitStatus.REFUSED;
    } catch (RuntimeException | Error e) {
      environment.console().error("internal error: " + e);
      return ExitStatus.REFUSED;
    }
  }

  /** Prints what an option such as {@code --help} asks for, and says whether there was one. */
  private static boolean answerQuestion(Arguments arguments, Environment environment)
      throws IOException {
    if (arguments.has(Option.HELP)
        || arguments.has(Option.SHORT_HELP)
        || arguments.has(Option.HIDDEN_HELP)) {
      environment.print(Syntax.help());
    } else if (arguments.has(Option.VERSION)) {
      environment.print(Reports.version(Settings.llvmVersion(arguments)));
    } else if (arguments.all(Option.EXTENSIONS).contains("help")) {
      environment.print(Reports.extensions());
    } else {
      return false;
    }
    return true;
  }

  private static ExitStatus translate(Arguments arguments, Environment environment)
      throws IOException {
    int inputs = arguments.inputs().size();
    int threads =
        arguments.number(Option.JOBS, 1, MOST_JOBS, Runtime.getRuntime().availableProcessors());
    // An input can use two threads, and none starts before there is work for it.
    ExecutorService pool =
        Executors.newFixedThreadPool(Math.min(threads, 2 * inputs), Translator.threadFactory());
    try {
      Action action = Action.of(arguments);
      JobRunner runner =
          new JobRunner(arguments, action, environment, threads > inputs ? pool : null);
      List<Job> jobs = Job.plan(arguments, action, environment);
      return makeFolder(arguments.value(Option.OUTPUT_DIR), environment)
          ? new Batch(runner, environment, arguments.isOn(Option.DEBUG)).run(jobs, pool)
          : ExitStatus.REFUSED;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Says whether the folder, if one was named, is there now. */
  private static boolean makeFolder(@Nullable String folder, Environment environment)
      throws IOException {
    if (folder != null && !Files.isDirectory(environment.resolve(folder))) {
      try {
        Files.createDirectories(environment.resolve(folder));
      } catch (IOException e) {
        environment.console().error(folder, "cannot make the folder: " + IoErrors.reason(e));
        return false;
      }
    }
    return true;
  }
}
