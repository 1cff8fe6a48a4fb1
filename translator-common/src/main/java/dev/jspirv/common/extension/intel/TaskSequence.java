package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.SpirvExtension;

/** Asynchronous sequences of function calls. */
@SpirvExtension(name = TaskSequence.NAME, summary = "Asynchronous sequences of function calls")
public final class TaskSequence implements Extension {
  static final String NAME = "SPV_INTEL_task_sequence";
}
