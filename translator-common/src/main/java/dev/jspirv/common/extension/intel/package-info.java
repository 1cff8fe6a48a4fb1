/** The extensions that Intel defines, one to a file. */
@NullMarked
package dev.jspirv.common.extension.intel;

import org.jspecify.annotations.NullMarked;
