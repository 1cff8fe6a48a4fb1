package dev.jspirv.reader.debug;

import dev.jspirv.ir.Value;
import org.jspecify.annotations.Nullable;

/** What debug information needs to know of the code that it describes. */
public interface Values {
  /** The value of an id, or null if it has none at the place that is being read. */
  @Nullable Value available(int id);
}
