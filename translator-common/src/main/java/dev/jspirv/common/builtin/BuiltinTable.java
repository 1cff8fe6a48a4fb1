package dev.jspirv.common.builtin;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builtins indexed from both sides. Those that share a key are tried in the order of addition. */
public final class BuiltinTable implements BuiltinFamily {
  /** Keyed by OpenCL names and by instructions. */
  private final Map<Object, List<Builtin>> builtins = new HashMap<>();

  private final Map<Op, Spelling> spellings = new HashMap<>();

  /** Adds a row that passes every argument on as it is, and returns it for refinement. */
  public Row add(String name, Enumerant instruction) {
    return add(new Row(name, instruction, null));
  }

  /** Adds a row with a codec for each SPIR-V operand, and returns it for refinement. */
  public Row add(String name, Enumerant instruction, Operand... operands) {
    return add(new Row(name, instruction, operands));
  }

  private Row add(Row row) {
    index(row.name(), row);
    index(row.instruction(), row);
    return row;
  }

  /** Adds a hand-written pair under its OpenCL names and its instructions. */
  public void add(Builtin builtin, List<String> names, Enumerant... instructions) {
    for (String name : names) {
      index(name, builtin);
    }
    for (Enumerant instruction : instructions) {
      index(instruction, builtin);
    }
  }

  /** Says how SPIR-V friendly IR declares some instructions. */
  public void spell(Spelling spelling, Op... ops) {
    for (Op op : ops) {
      spellings.put(op, spelling);
    }
  }

  private void index(Object key, Builtin builtin) {
    List<Builtin> list = builtins.get(key);
    if (list == null) {
      list = new ArrayList<>(3);
      builtins.put(key, list);
    }
    list.add(builtin);
  }

  @Override
  public List<Builtin> named(String name) {
    return builtins.getOrDefault(name, List.of());
  }

  @Override
  public List<Builtin> denoting(Enumerant instruction) {
    return builtins.getOrDefault(instruction, List.of());
  }

  @Override
  public @Nullable Spelling spelling(Op op) {
    return spellings.get(op);
  }
}
