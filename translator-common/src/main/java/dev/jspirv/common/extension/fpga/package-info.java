/**
 * What the extensions that began with Intel's FPGA compiler share.
 *
 * <p>That compiler's front end packs decorations into the text of an annotation, as {@code
 * {numbanks:4}} or {@code {5827:"4"}}. An {@link
 * dev.jspirv.common.extension.fpga.AnnotatedDecorations} extension takes its own fields out of such
 * a text, and whatever no extension takes becomes {@code UserSemantic}.
 */
@NullMarked
package dev.jspirv.common.extension.fpga;

import org.jspecify.annotations.NullMarked;
