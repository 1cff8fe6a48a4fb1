/**
 * Finds a pointee for every opaque pointer.
 *
 * <p>Each value that holds pointers gets a <em>term</em>: its type, with a variable in place of
 * each unknown pointee. Uses then unify terms, module-wide and in order. The earlier constraint
 * wins, and what stays unknown is {@code i8}.
 *
 * <p>Inference cannot be wrong, only wasteful: the emitter compares what an operand is with what
 * its user needs, and casts where they differ. So a failed unification needs no record, and
 * inference may give up on types that are absurdly deep.
 */
@NullMarked
package dev.jspirv.writer.infer;

import org.jspecify.annotations.NullMarked;
