/**
 * Attributes of functions, results, parameters and global variables.
 *
 * <p>{@link dev.jspirv.ir.attribute.AttributeKind} is the one table that text and bitcode share. An
 * {@link dev.jspirv.ir.attribute.AttributeSet} holds the attributes of one position, and an {@link
 * dev.jspirv.ir.attribute.AttributeList} the sets of a whole function or call. All are immutable
 * and compare by value; an {@link dev.jspirv.ir.attribute.AttributeTable} lets equal ones share
 * their memory.
 */
@NullMarked
package dev.jspirv.ir.attribute;

import org.jspecify.annotations.NullMarked;
