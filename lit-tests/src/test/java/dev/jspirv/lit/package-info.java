/**
 * The tests that drive the whole program: lit tests in {@code lit-tests/tests}, and golden files in
 * {@code test-resources/golden}. {@code docs/testing.md} says how to write and run them.
 */
package dev.jspirv.lit;
