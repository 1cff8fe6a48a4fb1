package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.binary.OperandWalker;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Operand.Form;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Puts a module in llvm-spirv's order, on which users' golden files and FileCheck tests depend.
 * What is not sorted here keeps the order of emission.
 */
final class Layout {
  /** Khronos' number for llvm-spirv and its version. Drivers expect that tool's conventions. */
  private static final int GENERATOR = 6 << 16 | 14;

  private static final int[] NO_OPERANDS = {};

  // The states of a declaration. From INTEGER_TYPES on, they are the groups of the output.
  private static final byte UNRELATED = 0;
  private static final byte WAITING = 1;
  private static final byte OPEN = 2;
  private static final byte INTEGER_TYPES = 3;
  private static final byte INTEGER_CONSTANTS = 4;
  private static final byte OTHER_TYPES = 5;
  private static final byte OTHER_VALUES = 6;

  private final ModuleBuilder module;
  private final Arena arena;
  private final ModuleImage out;
  private final BitSet capabilities;
  private final OperandWalker walker = new OperandWalker();
  private final byte[] states;

  /** The declarations in the order in which their visits ended. */
  private final IntList order = new IntList();

  private final IntList stack = new IntList();
  private final IntList uses = new IntList();

  Layout(ModuleBuilder module, Arena arena) {
    this.module = module;
    this.arena = arena;
    capabilities = module.gate().capabilities();
    int[] header = {
      SpirvBinary.MAGIC, module.gate().version().word(), GENERATOR, module.bound(), 0
    };
    out = new ModuleImage(header, arena);
    states = new byte[module.bound()];
  }

  ModuleImage write() {
    for (int c = capabilities.nextSetBit(0); c >= 0; c = capabilities.nextSetBit(c + 1)) {
      out.add(Op.Capability, new int[] {c});
    }
    for (Section section : Section.values()) {
      if (section == Section.AUX_DATA) {
        writeFunctions(false);
        writeFunctions(true);
      }
      writeSection(section, module.section(section));
    }
    out.endRun();
    return out;
  }

  private void writeSection(Section section, InstructionList list) {
    switch (section) {
      case EXTENSIONS -> writeExtensions(list);
      case IMPORTS -> writeBackwards(list);
      case EXECUTION_MODES -> writeExecutionModes(list);
      case SOURCE_EXTENSIONS -> writeByText(list);
      case NAMES -> writeNames();
      case DECLARATIONS -> writeDeclarations(list);
      default -> write(list, 0, list.size());
    }
  }

  private void write(InstructionList list, int from, int to) {
    for (int i = from; i < to; i++) {
      out.add(list.handle(i));
    }
  }

  private void writeExtensions(InstructionList conditional) {
    for (String extension : module.gate().extensions()) {
      IntList name = new IntList();
      LiteralStrings.encode(extension, name);
      out.add(Op.Extension, name.toArray());
    }
    write(conditional, 0, conditional.size());
  }

  private void writeBackwards(InstructionList list) {
    for (int i = list.size() - 1; i >= 0; i--) {
      out.add(list.handle(i));
    }
  }

  /** By entry point, then by mode. */
  private void writeExecutionModes(InstructionList list) {
    Map<Long, List<Integer>> sorted = new TreeMap<>();
    for (int i = 0; i < list.size(); i++) {
      int handle = list.handle(i);
      long key = (long) arena.word(handle, 0) << 32 | Integer.toUnsignedLong(arena.word(handle, 1));
      List<Integer> handles = sorted.getOrDefault(key, new ArrayList<>());
      handles.add(handle);
      sorted.put(key, handles);
    }
    for (List<Integer> handles : sorted.values()) {
      for (int handle : handles) {
        out.add(handle);
      }
    }
  }

  private void writeByText(InstructionList list) {
    Map<String, Integer> sorted = new TreeMap<>();
    for (int i = 0; i < list.size(); i++) {
      int handle = list.handle(i);
      sorted.put(
          LiteralStrings.decode(arena.words(handle), Arena.body(handle), arena.length(handle)),
          handle);
    }
    for (int handle : sorted.values()) {
      out.add(handle);
    }
  }

  /** By id. */
  private void writeNames() {
    for (int id = 1; id < module.bound(); id++) {
      if (module.nameOf(id) != 0) {
        out.add(module.nameOf(id));
      }
    }
  }

  /** Group by group, and within a group in depth-first post-order from ascending ids. */
  private void writeDeclarations(InstructionList list) {
    await(list);
    visitComputedIntegers(list);
    visitTheRest();
    for (byte group = INTEGER_TYPES; group <= OTHER_VALUES; group++) {
      writeGroup(group);
    }
  }

  private void await(InstructionList list) {
    for (int i = 0; i < list.size(); i++) {
      states[module.result(list.handle(i))] = WAITING;
    }
  }

  /** llvm-spirv writes these ahead of other values, and they stay as far ahead as is valid. */
  private void visitComputedIntegers(InstructionList list) {
    for (int i = 0; i < list.size(); i++) {
      int handle = list.handle(i);
      if (arena.op(handle) == Op.SpecConstantOp && hasIntegerType(handle)) {
        visit(module.result(handle));
      }
    }
  }

  private boolean hasIntegerType(int handle) {
    return arena.op(module.definition(module.resultType(handle))) == Op.TypeInt;
  }

  private void visitTheRest() {
    for (int id = 1; id < states.length; id++) {
      if (states[id] == WAITING) {
        visit(id);
      }
    }
  }

  private void writeGroup(byte group) {
    for (int i = 0; i < order.size(); i++) {
      if (states[order.get(i)] == group) {
        out.add(module.definition(order.get(i)));
      }
    }
  }

  /** On the stack, an id is still to be opened, and its negation is to be closed. */
  private void visit(int root) {
    stack.add(root);
    while (!stack.isEmpty()) {
      int id = stack.removeLast();
      if (id < 0) {
        states[-id] = group(-id);
        order.add(-id);
      } else if (states[id] == OPEN) {
        throw new SpirvException("the declaration of %" + id + " depends on itself");
      } else if (states[id] == WAITING) {
        states[id] = OPEN;
        stack.add(-id);
        findUses(id);
        while (!uses.isEmpty()) {
          stack.add(uses.removeLast());
        }
      }
    }
  }

  /**
   * A declaration never goes in a group before one that it uses. There llvm-spirv differs, and
   * writes an invalid module for an integer constant that is computed from an address.
   */
  private byte group(int id) {
    int handle = module.definition(id);
    Op op = arena.op(handle);
    byte group = OTHER_VALUES;
    if (op.facts().isType()) {
      group = op == Op.TypeInt ? INTEGER_TYPES : OTHER_TYPES;
    } else if (states[module.resultType(handle)] == INTEGER_TYPES) {
      group = INTEGER_CONSTANTS;
    }
    findUses(id);
    while (!uses.isEmpty()) {
      group = (byte) Math.max(group, states[uses.removeLast()]);
    }
    return group;
  }

  /** Lists the declarations that must precede one. */
  private void findUses(int id) {
    int handle = module.definition(id);
    Op op = arena.op(handle);
    walker.start(
        op, arena.words(handle), Arena.body(handle), Arena.body(handle) + arena.length(handle));
    while (walker.next()) {
      if (walker.form() == Form.ID || walker.form() == Form.RESULT_TYPE) {
        int used = walker.word();
        if (states[used] != UNRELATED) {
          uses.add(used);
        }
      }
    }
  }

  private void writeFunctions(boolean definitions) {
    for (FunctionBuilder function : module.functions()) {
      if (function.blocks().isEmpty() != definitions) {
        writeFunction(function);
      }
    }
  }

  private void writeFunction(FunctionBuilder function) {
    write(function.header(), 0, function.header().size());
    boolean isFirst = true;
    for (InstructionList block : function.blocks()) {
      write(block, 0, 1);
      if (isFirst) {
        write(function.variables(), 0, function.variables().size());
        isFirst = false;
      }
      write(block, 1, block.size());
    }
    out.add(Op.FunctionEnd, NO_OPERANDS);
  }
}
