/**
 * Tables whose rows pair a spelling in LLVM IR with one in SPIR-V. The writer and the reader index
 * the same rows, so the two directions cannot drift apart.
 */
@NullMarked
package dev.jspirv.common.mapping;

import org.jspecify.annotations.NullMarked;
