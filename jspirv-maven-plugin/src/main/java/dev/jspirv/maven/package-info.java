/**
 * The Maven plugin. It runs the command line inside Maven's JVM, so it has the same options and
 * messages. {@code TranslateMojo} is the goal, and {@code Folder} decides what is out of date.
 */
@NullMarked
package dev.jspirv.maven;

import org.jspecify.annotations.NullMarked;
