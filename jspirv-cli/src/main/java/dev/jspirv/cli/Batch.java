package dev.jspirv.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import dev.jspirv.api.Diagnostic;
import dev.jspirv.cli.JobRunner.Outcome;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Runs jobs side by side, and reports on them in their own order whatever the thread count. */
record Batch(JobRunner runner, Environment environment, boolean showsTraces) {
  ExitStatus run(List<Job> jobs, ExecutorService pool) throws IOException {
    if (jobs.size() == 1) {
      return report(runner.run(jobs.get(0)));
    }
    try {
      Queue<Future<Outcome>> pending = new ArrayDeque<>();
      for (Job job : jobs) {
        pending.add(pool.submit(() -> runner.run(job)));
      }
      ExitStatus status = ExitStatus.SUCCESS;
      while (!pending.isEmpty()) {
        environment.console().progress(jobs.size() - pending.size(), jobs.size());
        status = status.orWorse(report(requireNonNull(Futures.getUnchecked(pending.remove()))));
      }
      return status;
    } finally {
      environment.console().clearProgress();
    }
  }

  private ExitStatus report(Outcome outcome) throws IOException {
    for (Diagnostic diagnostic : outcome.diagnostics()) {
      environment.console().report(diagnostic);
      if (showsTraces) {
        diagnostic.cause().ifPresent(environment.console()::trace);
      }
    }
    if (outcome.printed() != null) {
      environment.console().clearProgress();
      environment.write(Environment.STANDARD_STREAM, outcome.printed());
    }
    return outcome.status();
  }
}
