package dev.jspirv.reader.debug;

import dev.jspirv.ir.Value;

/** What debug information needs to know of the code that it describes. */
public interface Values {
  /** The value of an id, which may be a placeholder if it is defined later. */
  Value value(int id);
}
