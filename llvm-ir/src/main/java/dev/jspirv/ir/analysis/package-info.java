/**
 * What can be learned about code without changing it: edges, dominance, loops and users.
 *
 * <p>Each analysis is a snapshot in flat arrays, built in near-linear time and without recursion.
 * It describes the code as it was then, and knows nothing of blocks or values made later.
 */
@NullMarked
package dev.jspirv.ir.analysis;

import org.jspecify.annotations.NullMarked;
