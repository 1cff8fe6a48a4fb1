package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Facts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The one pass over a module that checks its structure and finds where things are. */
final class ModuleScan {
  final Instructions instructions;

  /** For each id, the offset of its definition and of its OpName, or 0. */
  int[] definitions;

  int[] names;

  /** The offsets of the instructions outside functions, but for names and annotations. */
  final IntList globals = new IntList();

  final Map<Op, IntList> globalsByOp = new EnumMap<>(Op.class);
  final IntList annotations = new IntList();
  final List<SpirvFunction> functions = new ArrayList<>();

  private final int idLimit;
  private int functionStart;
  private int firstBlock;

  ModuleScan(int[] words) {
    instructions = new Instructions(words);
    idLimit = SpirvBinary.maxBound(words.length);
    definitions = new int[words[SpirvBinary.BOUND]];
    names = new int[definitions.length];
    for (int offset = SpirvBinary.HEADER_WORDS; offset < words.length; ) {
      Op op = SpirvBinary.op(words, offset);
      int next = instructions.frame(op, offset);
      define(op.facts(), offset, words[offset] >>> 16);
      if (functionStart == 0) {
        placeGlobal(op, offset);
      } else {
        placeLocal(op, offset);
      }
      offset = next;
    }
    if (functionStart != 0) {
      throw error(functionStart, "has no OpFunctionEnd");
    }
  }

  private void define(Facts facts, int offset, int wordCount) {
    int resultIndex = facts.resultWords();
    if (resultIndex == 0) {
      return;
    } else if (wordCount <= resultIndex) {
      throw error(offset, "has no result id");
    }
    int id = admitId(offset, instructions.word(offset + resultIndex));
    if (definitions[id] != 0) {
      throw error(offset, "defines its id again, after word " + definitions[id]);
    }
    definitions[id] = offset;
  }

  private void placeGlobal(Op op, int offset) {
    if (op == Op.Name) {
      int id = admitId(offset, instructions.operand(offset, 0));
      names[id] = offset;
    } else if (Annotations.isAnnotation(op)) {
      annotations.add(offset);
    } else if (op == Op.Function) {
      functionStart = offset;
      firstBlock = 0;
    } else if (op == Op.Label || op == Op.FunctionParameter || op == Op.FunctionEnd) {
      throw error(offset, "is outside a function");
    } else {
      checkNotContinuation(op, offset);
      addGlobal(op, offset);
    }
  }

  private void addGlobal(Op op, int offset) {
    IntList alike = globalsByOp.get(op);
    if (alike == null) {
      alike = new IntList();
      globalsByOp.put(op, alike);
    }
    alike.add(offset);
    globals.add(offset);
  }

  private void placeLocal(Op op, int offset) {
    if (op == Op.FunctionEnd) {
      int body = firstBlock == 0 ? offset : firstBlock;
      functions.add(new SpirvFunction(instructions, functionStart, body, offset));
      functionStart = 0;
    } else if (op == Op.Function) {
      throw error(offset, "is inside a function");
    } else if (firstBlock != 0) {
      checkNotContinuation(op, offset);
      if (op == Op.FunctionParameter) {
        throw error(offset, "is inside a block");
      }
    } else if (op == Op.Label) {
      firstBlock = offset;
    } else if (op != Op.FunctionParameter && op != Op.Line && op != Op.NoLine && op != Op.ExtInst) {
      throw error(offset, "is outside a block");
    }
  }

  /** The continuations that do follow their instruction have been joined to it. */
  private void checkNotContinuation(Op op, int offset) {
    if (op == Op.TypeStructContinuedINTEL
        || op == Op.ConstantCompositeContinuedINTEL
        || op == Op.SpecConstantCompositeContinuedINTEL
        || op == Op.CompositeConstructContinuedINTEL) {
      throw error(offset, "does not follow an instruction that it can continue");
    }
  }

  /**
   * Makes room for an id. Hand-written modules understate their bound, and llvm-spirv lets them.
   */
  private int admitId(int offset, int id) {
    if (id <= 0 || id >= idLimit) {
      throw error(offset, "has an id that is 0 or not below the limit of " + idLimit);
    } else if (id >= definitions.length) {
      definitions = Arrays.copyOf(definitions, (int) Math.min(idLimit, 2L * id));
      names = Arrays.copyOf(names, definitions.length);
    }
    return id;
  }

  private SpirvException error(int offset, String predicate) {
    return instructions.at(offset).error(predicate);
  }
}
