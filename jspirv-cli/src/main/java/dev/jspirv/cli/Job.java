package dev.jspirv.cli;

import static dev.jspirv.cli.Environment.STANDARD_STREAM;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The name of one input, and the name that its result gets. */
record Job(String input, String output) {
  /** What messages call the input. */
  String label() {
    return input.equals(STANDARD_STREAM) ? "<stdin>" : input;
  }

  /** Pairs each input with its output, and refuses names that would overwrite each other. */
  static List<Job> plan(Arguments arguments, Action action, Environment environment)
      throws IOException {
    String output = arguments.value(Option.OUTPUT);
    String folder = arguments.value(Option.OUTPUT_DIR);
    if (output != null && (folder != null || arguments.inputs().size() > 1)) {
      throw new UsageException("-o names one output; for several inputs use --output-dir alone");
    }
    if ("".equals(output) || "".equals(folder)) {
      throw new UsageException("the name of the output is empty");
    }
    if (output != null && output.endsWith("/")) {
      throw new UsageException("-o names a file; for a folder use --output-dir");
    }
    String suffix = action.format(arguments).suffix();
    if (action == Action.REGULARIZE && folder == null) {
      suffix = ".regularized" + suffix;
    }
    List<Job> jobs = new ArrayList<>();
    for (String input : arguments.inputs()) {
      String name = action.printsReport() ? STANDARD_STREAM : output;
      jobs.add(new Job(input, name != null ? name : defaultName(input, folder, suffix)));
    }
    if (output == null) {
      refuseCollisions(jobs, environment);
    }
    return jobs;
  }

  private static String defaultName(String input, @Nullable String folder, String suffix) {
    if (input.equals(STANDARD_STREAM)) {
      if (folder != null) {
        throw new UsageException("--output-dir needs input files with names");
      }
      return STANDARD_STREAM;
    }
    File file = new File(input);
    int dot = file.getName().lastIndexOf('.');
    String stem = dot > 0 ? file.getName().substring(0, dot) : file.getName();
    return new File(folder != null ? folder : file.getParent(), stem + suffix).getPath();
  }

  private static void refuseCollisions(List<Job> jobs, Environment environment) throws IOException {
    Map<Path, Job> writers = new HashMap<>();
    for (Job job : jobs) {
      Job other =
          job.output.equals(STANDARD_STREAM)
              ? null
              : writers.put(environment.resolve(job.output).normalize(), job);
      if (other != null) {
        throw new UsageException(
            other.input + " and " + job.input + " would both be written to " + job.output);
      }
    }
    for (Job job : jobs) {
      if (writers.containsKey(environment.resolve(job.input).normalize())) {
        throw new UsageException(
            "the input "
                + job.input
                + " would be overwritten; choose another place with -o or --output-dir");
      }
    }
  }
}
