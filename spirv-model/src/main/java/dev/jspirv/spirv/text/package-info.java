/**
 * llvm-spirv's text form, which {@code --spirv-text} writes: a line for each instruction, with its
 * word count, its name and its words in decimal, as in {@code 4 TypeInt 2 32 0}. Strings and a few
 * kinds of enumerant are spelled out. {@link dev.jspirv.spirv.text.TextForm} is the entry.
 */
@NullMarked
package dev.jspirv.spirv.text;

import org.jspecify.annotations.NullMarked;
