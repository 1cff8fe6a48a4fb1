/**
 * Finds extensions by name, and picks those that a module needs.
 *
 * <p>The build generates {@code ExtensionIndex} from the annotations on the extensions, so no
 * hand-written file lists them.
 */
@NullMarked
package dev.jspirv.common.catalog;

import org.jspecify.annotations.NullMarked;
