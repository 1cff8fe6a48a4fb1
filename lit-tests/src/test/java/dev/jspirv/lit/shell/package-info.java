/**
 * Runs {@code RUN:} lines inside the JVM, as lit's own shell would run them outside.
 *
 * <p>Every command is a Java method over byte streams. A pipeline runs its commands one after
 * another, and fails if any of them does. A command or option that is not implemented here fails
 * the test; it never passes for an expected failure.
 */
package dev.jspirv.lit.shell;
