package dev.jspirv.api;

import dev.jspirv.ir.SideTask;
import java.util.concurrent.Callable;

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
    SideTask<T> task = new SideTask<>(work);
    return Thread.currentThread() instanceof Worker
        ? task.join()
        : task.offerTo(job -> newThread(job).start()).await();
  }
}
