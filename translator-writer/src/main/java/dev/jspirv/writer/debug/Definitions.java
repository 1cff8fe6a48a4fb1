package dev.jspirv.writer.debug;

import dev.jspirv.ir.Value;

/** What debug information needs to know of the code that it describes. */
public interface Definitions {
  /**
   * The id of an instruction or argument that has been emitted, of a global variable or of a
   * function. It is 0 for any other value, and asking never emits anything.
   */
  int existingId(Value value);
}
