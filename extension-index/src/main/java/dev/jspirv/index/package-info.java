/**
 * A build step that lists the extensions, so that adding one takes a single file and finding them
 * at run time loads none.
 */
@NullMarked
package dev.jspirv.index;

import org.jspecify.annotations.NullMarked;
