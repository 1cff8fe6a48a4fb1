/**
 * What the extensions of numbers and matrices share.
 *
 * <p>LLVM has no type for the small floating-point formats, so their values travel as integers and
 * only the name of a conversion says what the bits mean. {@link
 * dev.jspirv.common.extension.numeric.ConversionExtension} translates those calls. {@link
 * dev.jspirv.common.extension.numeric.CheckedInstructions} applies one rule about operands both to
 * calls and to instructions.
 */
@NullMarked
package dev.jspirv.common.extension.numeric;

import org.jspecify.annotations.NullMarked;
