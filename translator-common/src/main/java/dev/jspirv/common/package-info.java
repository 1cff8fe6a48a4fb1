/** What every stage of a translation is given: its options, and a place to report problems. */
@NullMarked
package dev.jspirv.common;

import org.jspecify.annotations.NullMarked;
