package dev.jspirv.api;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs work on a stack that holds the deepest nesting we accept, whatever the caller has left. */
final class LargeStack {
  /** Only address space: pages are touched as deep as the input really nests. */
  private static final long BYTES = 64L << 20;

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "jspirv", BYTES);
    }
  }

  private LargeStack() {}

  static Thread newThread(Runnable work) {
    return new Worker(work);
  }

  /** Waits for the work even if interrupted, and then leaves the interrupt pending. */
  static <T> T call(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    if (Thread.currentThread() instanceof Worker) {
      task.run();
    } else {
      newThread(task).start();
    }
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }
}
