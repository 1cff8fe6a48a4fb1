/** The extensions that several vendors share, one to a file. */
@NullMarked
package dev.jspirv.common.extension.ext;

import org.jspecify.annotations.NullMarked;
