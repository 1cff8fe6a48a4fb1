/**
 * Reads the text of LLVM IR. {@link dev.jspirv.parser.IrParser} is the only way in.
 *
 * <p>Text becomes IR in one pass, with no tree in between:
 *
 * <ol>
 *   <li>{@code Lexer} cuts bytes into tokens, which are plain {@code long}s. {@code TokenSupply}
 *       runs it ahead of the parser, on another thread if there is one.
 *   <li>{@code LlvmIr.g4} is the syntax. ANTLR turns it into a recursive-descent parser through our
 *       own code template, {@code Java.stg}.
 *   <li>The grammar's actions call the builders that {@code ParserSupport} holds, one for each
 *       subject: types, constants, globals, instructions, metadata and so on.
 * </ol>
 *
 * <p>A name that is used before its definition gets a placeholder, and each builder's {@code
 * finish} reports those that were never defined. The builders check what they need in order to
 * build; the rest is left to the verifier.
 */
@NullMarked
package dev.jspirv.parser;

import org.jspecify.annotations.NullMarked;
