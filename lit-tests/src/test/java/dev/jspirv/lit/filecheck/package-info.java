/**
 * LLVM's FileCheck, as far as our tests use it, so that they run with no LLVM installed.
 *
 * <p>{@link dev.jspirv.lit.filecheck.FileCheck} reads the command line. A check file becomes a list
 * of {@code Directive}s, each with a {@code CheckPattern}, and {@code Checker} walks the input with
 * them. CI also runs every test under the real tool, which keeps the two in step.
 */
package dev.jspirv.lit.filecheck;
