package dev.jspirv.common.builtin;

/** A test that picks among the rows of one name or instruction. It reads only types and options. */
public interface Condition {
  boolean holds(CallSite site);
}
