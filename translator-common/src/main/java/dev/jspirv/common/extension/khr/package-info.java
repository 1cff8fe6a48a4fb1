/** The extensions that Khronos has ratified, one to a file. */
@NullMarked
package dev.jspirv.common.extension.khr;

import org.jspecify.annotations.NullMarked;
