/**
 * The {@code jspirv} command: the only code that touches files, prints or exits.
 *
 * <p>{@code Option} is the table of options, and {@code Arguments} parses a command line against
 * it. From those come the {@code Action} to take, the translator's options ({@code Settings}) and
 * one {@code Job} for each input. {@code Batch} runs the jobs and reports on them in the order of
 * the command line. Everything that the process has goes through {@code Environment}, so {@link
 * dev.jspirv.cli.Main#run} can also be called inside another program.
 */
@NullMarked
package dev.jspirv.cli;

import org.jspecify.annotations.NullMarked;
