/**
 * Metadata: strings, tuples and the nodes of debug information.
 *
 * <p>A {@link dev.jspirv.ir.metadata.MetadataTable} makes and interns everything. There is no class
 * per kind of node. Instead each {@link dev.jspirv.ir.metadata.MdKind} has one {@link
 * dev.jspirv.ir.metadata.MdSchema}, which gives its fields' names, defaults, print rules and
 * bitcode slots, and nodes are read and built by {@link dev.jspirv.ir.metadata.MdField}:
 *
 * <pre>{@code
 * MdNode type = table.builder(MdKind.BASIC_TYPE).set(NAME, "int").set(SIZE, 32).build();
 * long bits = type.integer(SIZE);
 * }</pre>
 *
 * <p>Only {@link dev.jspirv.ir.metadata.DiLocation} has a class of its own, because every
 * instruction has one. The schemas load on first use, so a module without debug information never
 * pays for them.
 */
@NullMarked
package dev.jspirv.ir.metadata;

import org.jspecify.annotations.NullMarked;
