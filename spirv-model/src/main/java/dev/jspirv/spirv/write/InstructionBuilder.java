package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.LiteralStrings;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;

/**
 * An instruction in the making: {@link ModuleBuilder#begin} it, add its operands, and finish it
 * once. Builders are reused, so none may be kept after that.
 *
 * <p>Other instructions may be begun and finished meanwhile, as when an operand is a type that does
 * not exist yet. The result's id is allocated last, unless {@link #result} gives one.
 */
public final class InstructionBuilder {
  private final ModuleBuilder module;
  private final int depth;
  private final IntList body = new IntList(16);
  private Op op = Op.Nop;
  private int resultIndex;

  InstructionBuilder(ModuleBuilder module, int depth) {
    this.module = module;
    this.depth = depth;
  }

  void start(Op op, int resultType) {
    this.op = op;
    resultIndex = op.facts().resultIndex();
    if ((resultIndex > 0) != (resultType != 0)) {
      throw new IllegalArgumentException("Op" + op + " was given the result type " + resultType);
    }
    body.clear();
    if (resultType != 0) {
      body.add(resultType);
    }
    if (resultIndex >= 0) {
      body.add(0);
    }
  }

  /** Uses an id from {@link ModuleBuilder#newId} as the result. With 0, one is allocated. */
  public InstructionBuilder result(int id) {
    body.set(resultIndex, id);
    return this;
  }

  /** Adds an id, a literal or a mask. */
  public InstructionBuilder add(int word) {
    body.add(word);
    return this;
  }

  public InstructionBuilder add(Enumerant value) {
    return add(value.value());
  }

  public InstructionBuilder add(int[] words) {
    body.add(words, 0, words.length);
    return this;
  }

  public InstructionBuilder add(IntList words) {
    body.add(words.array(), 0, words.size());
    return this;
  }

  /** Adds a literal string. */
  public InstructionBuilder add(String text) {
    LiteralStrings.encode(text, body);
    return this;
  }

  /** Adds a literal of two words. */
  public InstructionBuilder addLong(long value) {
    return add((int) value).add((int) (value >>> 32));
  }

  /** Finishes at the end of a list. Returns the result's id, or 0 if there is none. */
  public int emit(InstructionList list) {
    int result = ensureResult();
    list.add(store(result));
    return result;
  }

  public int emit(Section section) {
    return emit(module.section(section));
  }

  /** Finishes as a type, constant or global variable that is distinct from all others. */
  public int declare() {
    return emit(Section.DECLARATIONS);
  }

  /** Finishes as a type or constant, unless an equal one was interned. Returns that one's id. */
  public int intern() {
    return intern(Section.DECLARATIONS);
  }

  /** Finishes in a section, unless an equal instruction was interned, and returns its result. */
  public int intern(Section section) {
    Interner interner = module.interner();
    int hash = Interner.hash(op, body.array(), body.size());
    int handle = interner.find(hash, op, body.array(), body.size());
    if (handle != 0) {
      module.release(depth);
      return module.result(handle);
    }
    int result = ensureResult();
    handle = store(result);
    interner.add(hash, handle);
    module.section(section).add(handle);
    return result;
  }

  /** The result's id, which is allocated unless one was given, or 0 if there is no result. */
  private int ensureResult() {
    if (resultIndex < 0) {
      return 0;
    }
    int[] words = body.array();
    if (words[resultIndex] == 0) {
      words[resultIndex] = module.newId();
    }
    return words[resultIndex];
  }

  /** Finishes in no list, and returns the handle. */
  int store(int result) {
    module.release(depth);
    return module.store(op, body.array(), body.size(), result);
  }
}
