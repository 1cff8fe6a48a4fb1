package dev.jspirv.reader.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.Dialect;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.DebugInfoFlags;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.ShaderDebugOp;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The debug instructions of a module by id, and the relations that SPIR-V states elsewhere. */
final class DebugIndex {
  /** Above the number of every instruction that the debug sets have. */
  private static final int OPCODE_LIMIT = 256;

  /** An instruction, and what other instructions say about it. */
  static final class Entry {
    final DebugInstruction instruction;

    /** The place among all {@link #entries()}. */
    final int position;

    /** The entry that references to this one mean, if it is a template or a declared type. */
    @Nullable Entry standsFor;

    /** The type that lists this member. */
    @Nullable Entry owner;

    @Nullable DebugInstruction template;
    List<Entry> methods = List.of();
    boolean isReferenced;
    boolean isMain;

    /** Of an expression: whether it was read, which may have given no node. */
    boolean isRead;

    /** The innermost function definition and the unit that enclose this, or are this. */
    @Nullable Entry function;

    @Nullable Entry unit;
    boolean isPlaced;

    /** Of an inlined call: the function at the end of its chain, once that has been traced. */
    @Nullable Entry outermostCaller;

    boolean isTraced;

    /** The node, or a placeholder for it. */
    @Nullable MdNode node;

    Entry(DebugInstruction instruction, int position) {
      this.instruction = instruction;
      this.position = position;
    }
  }

  private final SpirvModule spirv;
  private final SparseArray<Dialect> sets;
  private final @Nullable Entry[] byId;
  private final List<Entry> entries = new ArrayList<>();
  private final SparseArray<List<Entry>> byOpcode = new SparseArray<>();
  private final Set<Integer> kernels = new HashSet<>();

  DebugIndex(SpirvModule spirv, SparseArray<Dialect> sets) {
    this.spirv = spirv;
    this.sets = sets;
    this.byId = new Entry[spirv.bound()];
    addAll();
    for (SpirvInstruction entryPoint : spirv.globals(Op.EntryPoint)) {
      kernels.add(entryPoint.operand(1));
    }
    linkDeclarations();
    relateAll();
    placeAll();
  }

  private void addAll() {
    for (SpirvInstruction view : spirv.extendedInstructions(number -> !isPositional(number))) {
      add(view);
    }
  }

  private void add(SpirvInstruction view) {
    DebugInstruction instruction = decode(view);
    if (instruction == null) {
      return;
    }
    Entry entry = new Entry(instruction, entries.size());
    byId[view.result()] = entry;
    entries.add(entry);
    int opcode = instruction.opcode();
    if (Integer.compareUnsigned(opcode, OPCODE_LIMIT) < 0) {
      List<Entry> alike = byOpcode.get(opcode);
      if (alike == null) {
        alike = new ArrayList<>();
        byOpcode.put(opcode, alike);
      }
      alike.add(entry);
    }
  }

  private void relateAll() {
    for (Entry entry : entries) {
      relate(entry);
    }
  }

  private void placeAll() {
    List<Entry> chain = new ArrayList<>();
    for (Entry entry : entries) {
      place(entry, chain);
    }
  }

  /** The debug instruction that an instruction is, if it is one. */
  @Nullable DebugInstruction decode(SpirvInstruction view) {
    Dialect dialect = view.isExtended() ? sets.get(view.operand(0)) : null;
    return dialect == null ? null : new DebugInstruction(spirv, view, dialect);
  }

  /** Whether an instruction is about the code around it, so that nothing refers to it. */
  private static boolean isPositional(int opcode) {
    return opcode == ShaderDebugOp.DebugScope.value()
        || opcode == ShaderDebugOp.DebugLine.value()
        || opcode == ShaderDebugOp.DebugValue.value()
        || opcode == ShaderDebugOp.DebugDeclare.value();
  }

  /** A declaration that was written to break a cycle stands for the definition that follows. */
  private void linkDeclarations() {
    Map<List<Object>, Entry> declared = new HashMap<>();
    for (Entry entry : entries(ShaderDebugOp.DebugTypeComposite)) {
      DebugInstruction type = entry.instruction;
      boolean isDeclaration =
          (type.number(type.position(Codec.FLAGS)) & DebugInfoFlags.FlagFwdDecl) != 0;
      Entry earlier =
          isDeclaration
              ? declared.putIfAbsent(identity(type), entry)
              : declared.remove(identity(type));
      if (earlier != null && !isDeclaration) {
        earlier.standsFor = entry;
      }
    }
  }

  private static List<Object> identity(DebugInstruction type) {
    return List.of(
        type.id(type.position(MdField.NAME)),
        type.id(type.position(MdField.IDENTIFIER)),
        type.id(type.position(MdField.FILE)),
        type.id(type.position(MdField.LINE)),
        type.id(type.position(Codec.TAG)));
  }

  private void relate(Entry entry) {
    DebugInstruction instruction = entry.instruction;
    if (instruction.hasForm()) {
      checkTag(instruction);
    }
    if (instruction.is(ShaderDebugOp.DebugTypeTemplate)) {
      entry.standsFor = exactly(instruction.id(0));
      if (entry.standsFor != null) {
        entry.standsFor.template = instruction;
      }
    } else if (instruction.is(ShaderDebugOp.DebugEntryPoint)) {
      Entry function = get(instruction.id(0));
      if (function != null) {
        function.isMain = true;
      }
    } else if (instruction.is(DebugForm.FUNCTION_DEFINITION)) {
      entry.isMain |= kernels.contains(instruction.id(instruction.position(Codec.FUNCTION)));
    } else if (instruction.is(DebugForm.COMPOSITE)) {
      for (int i = instruction.position(Codec.MEMBERS); i < instruction.count(); i++) {
        Entry member = exactly(instruction.id(i));
        if (member != null) {
          member.owner = entry;
        }
      }
    }
  }

  private static void checkTag(DebugInstruction instruction) {
    int tagCount = instruction.form().tags().size();
    int tag = tagCount == 0 ? 0 : instruction.number(instruction.position(Codec.TAG));
    if (tag != 0 && Integer.compareUnsigned(tag, tagCount) >= 0) {
      throw instruction.error("has the unknown tag " + Integer.toUnsignedString(tag));
    }
  }

  /** Finds the function and unit of an entry and of all around it, visiting each scope once. */
  private void place(Entry start, List<Entry> chain) {
    chain.clear();
    Entry outer = start;
    while (outer != null && !outer.isPlaced) {
      if (chain.size() > entries.size()) {
        throw start.instruction.error("is in a scope that encloses itself");
      }
      chain.add(outer);
      outer = parent(outer);
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      placeInside(outer, chain.get(i));
      outer = chain.get(i);
    }
  }

  private static void placeInside(@Nullable Entry outer, Entry entry) {
    DebugInstruction instruction = entry.instruction;
    entry.isPlaced = true;
    if (outer != null) {
      entry.function = outer.function;
      entry.unit = outer.unit;
      if (instruction.is(DebugForm.FUNCTION_DECLARATION)) {
        outer.methods = outer.methods.isEmpty() ? new ArrayList<>() : outer.methods;
        outer.methods.add(entry);
      }
    }
    if (instruction.is(DebugForm.UNIT)) {
      entry.unit = entry;
    } else if (instruction.is(DebugForm.FUNCTION_DEFINITION)) {
      entry.function = entry;
    } else if (needsLocalScope(instruction) && (outer == null || !isLocalScope(outer))) {
      entry.function = null;
    }
  }

  private static boolean needsLocalScope(DebugInstruction instruction) {
    return instruction.is(DebugForm.BLOCK)
        || instruction.is(DebugForm.BLOCK_FILE)
        || instruction.is(DebugForm.LOCAL)
        || instruction.is(DebugForm.INLINED_AT);
  }

  static boolean isLocalScope(Entry entry) {
    return entry.instruction.form().isLocalScope() && entry.function != null;
  }

  /** The scope around an entry. */
  @Nullable Entry parent(Entry entry) {
    DebugInstruction instruction = entry.instruction;
    if (!instruction.hasForm()) {
      return null;
    }
    if (entry.owner != null && instruction.form().kind() == MdKind.DERIVED_TYPE) {
      return entry.owner;
    }
    Entry parent = get(instruction.id(instruction.position(MdField.SCOPE)));
    return parent != null && parent.instruction.form().isScope() ? parent : null;
  }

  /** Whether an id is defined inside a function. */
  boolean isLocal(int id) {
    SpirvInstruction definition = spirv.definition(id);
    return definition.op() != Op.Function
        && !spirv.functions().isEmpty()
        && definition.offset() > spirv.functions().get(0).header().offset();
  }

  /** Every entry, in the order of the module. */
  List<Entry> entries() {
    return entries;
  }

  /** The entries of one instruction, in the order of the module. */
  List<Entry> entries(ShaderDebugOp op) {
    List<Entry> alike = byOpcode.get(op.value());
    return alike != null ? alike : List.of();
  }

  /** The entry of an id, whatever it is. */
  @Nullable Entry exactly(int id) {
    return id > 0 && id < byId.length ? byId[id] : null;
  }

  /** The entry of the node that an id means, or null if there is no such node. */
  @Nullable Entry get(int id) {
    Entry entry = exactly(id);
    // At most, a template leads to a declaration and that to its definition.
    for (int i = 0; i < 2 && entry != null && entry.standsFor != null; i++) {
      entry = entry.standsFor;
    }
    return entry != null && isNode(entry) ? entry : null;
  }

  /** Whether an entry becomes a node. What belongs in a function and is in none does not. */
  static boolean isNode(Entry entry) {
    return entry.instruction.hasForm()
        && entry.standsFor == null
        && !(entry.isPlaced && entry.function == null && needsLocalScope(entry.instruction));
  }
}
