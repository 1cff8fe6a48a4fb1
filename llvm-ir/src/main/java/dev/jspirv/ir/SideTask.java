package dev.jspirv.ir;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Work that another thread may do while this one goes on. If none has started it when its result is
 * wanted, it is done then, so a helper that is busy or missing changes nothing but the time.
 */
public final class SideTask<T> {
  private final FutureTask<T> task;

  public SideTask(Callable<T> work) {
    task = new FutureTask<>(work);
  }

  /** Lets a helper, if there is one, take the work. */
  public SideTask<T> offerTo(@Nullable Executor helper) {
    try {
      if (helper != null) {
        helper.execute(task);
      }
    } catch (RejectedExecutionException e) {
      // The work is left for join.
    }
    return this;
  }

  /** Returns what the work returns, or throws what it throws. */
  public T join() {
    task.run();
    return await();
  }

  /** Waits for a helper that is sure to do the work. An interrupt is left pending. */
  public T await() {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }
}
