package dev.jspirv.ir;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * The numbers of the kinds of attachment, by which LLVM orders attachments: first its own kinds,
 * then those of the input, then any others as they are asked for.
 */
public final class AttachmentKinds {
  private static final String FIXED =
      """
      dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal
      llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit
      unpredictable invariant.group align llvm.loop type section_prefix absolute_symbol associated
      callees irr_loop llvm.access.group callback llvm.preserve.access.index vcall_visibility
      noundef annotation nosanitize func_sanitize exclude memprof callsite kcfi_type pcsections
      DIAssignID coro.outside.frame mmra noalias.addrspace callee_type nofree captures alloc_token
      implicit.ref
      """;

  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  public AttachmentKinds(IrModule module) {
    for (StringTokenizer fixed = new StringTokenizer(FIXED); fixed.hasMoreTokens(); ) {
      number(fixed.nextToken());
    }
    for (String kind : module.metadataKinds()) {
      number(kind);
    }
  }

  public int number(String kind) {
    Integer number = numbers.get(kind);
    if (number == null) {
      number = numbers.size();
      numbers.put(kind, number);
    }
    return number;
  }

  /** The kinds that have a number so far, in its order. */
  public Collection<String> all() {
    return numbers.keySet();
  }

  /** The positions of some attachments, sorted by their kinds' numbers. */
  public int[] order(Attachments attachments) {
    long[] keys = new long[attachments.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (long) number(attachments.kind(i)) << 32 | i;
    }
    Arrays.sort(keys);
    int[] positions = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      positions[i] = (int) keys[i];
    }
    return positions;
  }
}
