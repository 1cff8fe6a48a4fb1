/**
 * Writes debug information, by the rows of {@link dev.jspirv.common.debug.DebugForm}.
 *
 * <p>Nothing here fails a translation or changes the code. What a dialect cannot say is left out in
 * a way that cannot mislead: a variable is optimised out, and a type is unknown.
 */
@NullMarked
package dev.jspirv.writer.debug;

import org.jspecify.annotations.NullMarked;
