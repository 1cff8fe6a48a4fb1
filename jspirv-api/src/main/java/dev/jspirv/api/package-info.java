/**
 * The public API: translate modules inside a JVM program.
 *
 * <pre>{@code
 * Translator translator = Translator.withOptions(TranslationOptions.builder().mem2reg(true).build());
 * byte[] spirv = translator.toSpirv(Source.read(Path.of("kernel.ll"))).orElseThrow().toBytes();
 * }</pre>
 *
 * <p>A {@link dev.jspirv.api.Translator} takes a {@link dev.jspirv.api.Source} and returns a {@link
 * dev.jspirv.api.Result}. Bad input is never an exception: it is a result that holds {@link
 * dev.jspirv.api.Diagnostic}s and no value. Nothing here prints, exits or writes a file.
 */
@NullMarked
package dev.jspirv.api;

import org.jspecify.annotations.NullMarked;
