/**
 * Targets for Jazzer, one for each reader. Any input may be refused; {@link
 * dev.jspirv.fuzz.Expectations} says what must hold all the same, and {@link dev.jspirv.fuzz.Seeds}
 * makes the first inputs from the project's tests. No class here needs Jazzer, so a plain test can
 * replay what it found.
 */
@NullMarked
package dev.jspirv.fuzz;

import org.jspecify.annotations.NullMarked;
