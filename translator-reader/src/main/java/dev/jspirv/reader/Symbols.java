package dev.jspirv.reader;

import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.LinkageType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and linkage of functions and variables, and which functions are kernels. */
final class Symbols {
  /** Not in the specification, but what some builds of llvm-spirv write for no linkage at all. */
  private static final int INTERNAL_LINKAGE = 0x7FFFFFFE;

  private final SpirvModule source;
  private final ModuleReader in;

  /** The id that has each name by which other modules, or the host, know a global. */
  private final Map<String, Integer> owners = new HashMap<>();

  private final Map<Integer, String> externalNames = new HashMap<>();
  private final Map<Integer, Integer> aliases = new HashMap<>();
  private final Map<Integer, Integer> wrappers = new HashMap<>();
  private final Map<Integer, List<String>> entryNames = new HashMap<>();

  Symbols(ModuleReader in) {
    this.in = in;
    source = in.source;
  }

  /** Gives out the external names: to entry points first, then to definitions, then to imports. */
  void index() {
    for (SpirvInstruction entry : source.globals(Op.EntryPoint)) {
      addEntryPoint(entry);
    }
    List<Integer> globals = new ArrayList<>();
    for (SpirvInstruction variable : source.globals(Op.Variable)) {
      globals.add(variable.result());
    }
    for (SpirvInstruction variable : source.globals(Op.UntypedVariableKHR)) {
      globals.add(variable.result());
    }
    for (SpirvFunction function : source.functions()) {
      globals.add(function.id());
    }
    for (int id : globals) {
      addLinked(id, false);
    }
    for (int id : globals) {
      addLinked(id, true);
    }
  }

  private void addEntryPoint(SpirvInstruction entry) {
    SpirvInstruction header = source.operandDefinition(entry, 1);
    String name = entry.string(2);
    if (header.op() != Op.Function) {
      throw entry.error("names something that is not a function");
    }
    int kernel = unwrap(header, name);
    if (owners.putIfAbsent(name, kernel) != null) {
      throw entry.error("repeats the name '" + name + "'");
    }
    if (kernel != header.result()) {
      aliases.put(header.result(), kernel);
      wrappers.putIfAbsent(kernel, header.result());
    }
    if (externalNames.putIfAbsent(kernel, name) == null) {
      entryNames.put(kernel, new ArrayList<>());
    }
    entryNames(kernel).add(name);
  }

  /**
   * The function that is the kernel. Before version 22, llvm-spirv made each entry point a wrapper
   * that only passes its arguments on to a function of the kernel's name.
   */
  private int unwrap(SpirvInstruction header, String name) {
    IntList parameters = new IntList();
    SpirvInstruction next = afterLines(header);
    for (; next.op() == Op.FunctionParameter; next = afterLines(next)) {
      parameters.add(next.result());
    }
    SpirvInstruction call = next.op() == Op.Label ? afterLines(next) : next;
    boolean onlyCalls =
        call.op() == Op.FunctionCall
            && afterLines(call).op() == Op.Return
            && Arrays.equals(call.operandsFrom(1), parameters.toArray());
    if (!onlyCalls) {
      return header.result();
    }
    SpirvInstruction callee = source.operandDefinition(call, 0);
    boolean isTwin =
        callee.op() == Op.Function
            && callee.operand(1) == header.operand(1)
            && linkageType(callee.result()) != LinkageType.Import
            && !aliases.containsKey(callee.result())
            && ownName(source, callee.result()).equals(name);
    return isTwin ? callee.result() : header.result();
  }

  private SpirvInstruction afterLines(SpirvInstruction instruction) {
    SpirvInstruction next = source.after(instruction);
    while (in.isDebugInfo(next)) {
      next = source.after(next);
    }
    return next;
  }

  private void addLinked(int id, boolean imports) {
    LinkageType type = linkageType(id);
    if (type == null
        || (type == LinkageType.Import) != imports
        || externalNames.containsKey(id)
        || aliases.containsKey(id)
        || source.annotations().has(id, Decoration.BuiltIn)) {
      return;
    }
    String name = ownName(source, id);
    Integer owner = name.isEmpty() ? null : owners.putIfAbsent(name, id);
    if (owner == null) {
      externalNames.put(id, name);
    } else if (imports && source.definition(owner).op() == source.definition(id).op()) {
      aliases.put(id, owner);
    } else {
      in.translation()
          .problems()
          .warning("two globals are named '" + name + "', so one was given a suffix", null);
    }
  }

  /** The id that stands for a global: its own, unless it is a wrapper or a repeated import. */
  int canonical(int id) {
    return aliases.isEmpty() ? id : aliases.getOrDefault(id, id);
  }

  /** The id of the wrapper through which a function is a kernel, or else its own. */
  int wrapperOf(int id) {
    return wrappers.getOrDefault(id, id);
  }

  /** The names under which a function is an entry point. */
  List<String> entryNames(int id) {
    return entryNames.getOrDefault(id, List.of());
  }

  @Nullable LinkageType linkageType(int id) {
    Annotation linkage = source.annotations().find(id, Decoration.LinkageAttributes);
    if (linkage == null) {
      return null;
    }
    int value = linkage.operand(linkage.afterString(0));
    LinkageType type = LinkageType.byValue(value);
    if (type == null && value != INTERNAL_LINKAGE) {
      throw linkage.instruction().error("has an unknown linkage type");
    }
    return type;
  }

  /** The name that a global asks for, which may be empty. */
  String name(int id) {
    String name = externalNames.get(id);
    return name != null ? name : ownName(source, id);
  }

  /**
   * The name to create a global with, or null for none. If other modules know it by that name, a
   * global that has taken the name gets a suffix in its place.
   */
  @Nullable String claimName(int id) {
    String name = name(id);
    GlobalValue taker = externalNames.containsKey(id) ? in.module.global(name) : null;
    if (taker != null && taker.sourceOffset() != Value.NO_OFFSET) {
      taker.rename(name + ".local");
    }
    return name.isEmpty() ? null : name;
  }

  private static String ownName(SpirvModule source, int id) {
    Annotation linkage = source.annotations().find(id, Decoration.LinkageAttributes);
    return linkage != null ? linkage.string(0) : source.name(id);
  }

  /** How a message refers to a function. */
  static String describe(SpirvModule source, int id) {
    for (SpirvInstruction entry : source.globals(Op.EntryPoint)) {
      if (entry.operand(1) == id) {
        return "'" + entry.string(2) + "'";
      }
    }
    String name = ownName(source, id);
    return name.isEmpty() ? "%" + id : "'" + name + "'";
  }
}
