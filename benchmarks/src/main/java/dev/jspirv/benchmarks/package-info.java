/** JMH benchmarks of each stage, warm. {@code docs/testing.md} says how to run them. */
@NullMarked
package dev.jspirv.benchmarks;

import org.jspecify.annotations.NullMarked;
