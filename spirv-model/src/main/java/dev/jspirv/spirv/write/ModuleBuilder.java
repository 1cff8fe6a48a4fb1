package dev.jspirv.spirv.write;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import dev.jspirv.spirv.grammar.Operand.Form;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A module in the making. Ids count from 1 in the order of request, so 0 can stand for none.
 *
 * <p>Operands are counted in words, from zero, after the result type and the result.
 */
public final class ModuleBuilder {
  private final Gate gate;
  private final InstructionCheck check;
  private final TypeRules typeRules;
  private final Arena arena = new Arena();
  private final Interner interner = new Interner(arena);
  private final Types types = new Types(this);
  private final InstructionList[] sections = new InstructionList[Section.values().length];
  private final List<FunctionBuilder> functions = new ArrayList<>();
  private final int[] importedSets = new int[ExtInstSet.values().length];

  /** For each id, the handle of its definition or 0. */
  private final IntList definitions;

  /** For each id up to the last that is named, the handle of its name or 0. */
  private int[] names = {};

  /** One builder for each instruction that is open, and spare ones. */
  private InstructionBuilder[] builders = {};

  private int openBuilders;
  private int lastHandle;
  private InstructionList lastBlock = new InstructionList();

  public ModuleBuilder(Gate gate) {
    this(gate, 0);
  }

  /** A builder with room for about this many ids, which saves copying to grow. */
  public ModuleBuilder(Gate gate, int expectedIds) {
    this.gate = gate;
    definitions = new IntList(expectedIds + 1024);
    check = new InstructionCheck(gate);
    typeRules = new TypeRules(this, gate);
    for (int i = 0; i < sections.length; i++) {
      sections[i] = new InstructionList();
    }
    definitions.add(0);
  }

  public Gate gate() {
    return gate;
  }

  public Types types() {
    return types;
  }

  public InstructionList section(Section section) {
    return sections[section.ordinal()];
  }

  /** Allocates an id that is used before {@link InstructionBuilder#result} defines it. */
  public int newId() {
    definitions.add(0);
    return definitions.size() - 1;
  }

  /** One more than the highest id so far. */
  public int bound() {
    return definitions.size();
  }

  /** Begins an instruction that has no result type. */
  public InstructionBuilder begin(Op op) {
    return begin(op, 0);
  }

  /** Begins an instruction. The result type is 0 if it has none. */
  public InstructionBuilder begin(Op op, int resultType) {
    if (openBuilders == builders.length) {
      addBuilders();
    }
    InstructionBuilder builder = builders[openBuilders++];
    builder.start(op, resultType);
    return builder;
  }

  private void addBuilders() {
    builders = Arrays.copyOf(builders, 2 * openBuilders + 4);
    for (int depth = openBuilders; depth < builders.length; depth++) {
      builders[depth] = new InstructionBuilder(this, depth);
    }
  }

  /** Begins an {@code OpExtInst}, importing its set if need be. Its own operands come next. */
  public InstructionBuilder beginExtInst(ExtInstSet set, Enumerant instruction, int resultType) {
    gate.require(instruction);
    return begin(Op.ExtInst, resultType).add(importSet(set)).add(instruction);
  }

  /** Returns the id of a set, which is imported at the first request. */
  public int importSet(ExtInstSet set) {
    if (importedSets[set.ordinal()] == 0) {
      String name = set.importName();
      if (ExtInstSet.isNonSemantic(name)) {
        gate.requireEither(Version.V1_6, List.of(ExtInstSet.NON_SEMANTIC_EXTENSION), name);
      }
      importedSets[set.ordinal()] = begin(Op.ExtInstImport).add(name).emit(Section.IMPORTS);
    }
    return importedSets[set.ordinal()];
  }

  /** Returns the id of the one {@code OpString} with this text. */
  public int string(String text) {
    return begin(Op.String).add(text).intern(Section.STRINGS);
  }

  /** Names an id, unless the name is empty. The last name given counts. */
  public void name(int id, String name) {
    if (!name.isEmpty()) {
      begin(Op.Name).add(id).add(name).store(0);
      if (id >= names.length) {
        names = Arrays.copyOf(names, definitions.array().length);
      }
      names[id] = lastHandle;
    }
  }

  /** The handle of an id's {@code OpName}, or 0. */
  int nameOf(int id) {
    return id < names.length ? names[id] : 0;
  }

  /** Decorates an id. Like all decorations that are interned, a repeat has no effect. */
  public void decorate(int id, Decoration decoration) {
    beginDecoration(id, decoration).intern(Section.DECORATIONS);
  }

  public void decorate(int id, Decoration decoration, int operand) {
    beginDecoration(id, decoration).add(operand).intern(Section.DECORATIONS);
  }

  /**
   * Begins {@code OpDecorate}, or {@code OpDecorateId} if the decoration takes ids. Add its
   * operands and finish with {@code intern(Section.DECORATIONS)}.
   */
  public InstructionBuilder beginDecoration(int id, Decoration decoration) {
    Facts facts = decoration.facts();
    boolean takesIds = facts.operandCount() > 0 && facts.operand(0).form() == Form.ID;
    return begin(takesIds ? Op.DecorateId : Op.Decorate).add(id).add(decoration);
  }

  /** Adds a function. Declarations are written first, and otherwise this order is kept. */
  public FunctionBuilder newFunction() {
    FunctionBuilder function = new FunctionBuilder();
    functions.add(function);
    return function;
  }

  /** Makes a block that holds its {@code OpLabel}, for {@link FunctionBuilder#addBlock}. */
  public InstructionList newBlock(int label) {
    lastBlock = new InstructionList(lastBlock);
    begin(Op.Label).result(label).emit(lastBlock);
    return lastBlock;
  }

  /** The handle of the instruction that was stored last. */
  public int lastHandle() {
    return lastHandle;
  }

  /** The handle of the instruction that defines an id, or 0 if none does yet. */
  public int definition(int id) {
    return definitions.get(id);
  }

  public Op op(int handle) {
    return arena.op(handle);
  }

  /** The result type of an instruction, or 0. */
  public int resultType(int handle) {
    return op(handle).facts().hasResultType() ? arena.word(handle, 0) : 0;
  }

  /** The result of an instruction, or 0. */
  public int result(int handle) {
    int index = op(handle).facts().resultIndex();
    return index < 0 ? 0 : arena.word(handle, index);
  }

  /** The type of a value that is defined. */
  public int typeOf(int id) {
    return resultType(definition(id));
  }

  public int operandCount(int handle) {
    return arena.length(handle) - firstOperand(handle);
  }

  public int operand(int handle, int index) {
    return arena.word(handle, firstOperand(handle) + index);
  }

  /** Changes an operand of an instruction that was not interned. */
  public void setOperand(int handle, int index, int word) {
    arena.setWord(handle, firstOperand(handle) + index, word);
    check.check(op(handle), arena.words(handle), Arena.body(handle), arena.length(handle));
  }

  /** Lays the module out. It is valid only if {@link Gate#unmet} is empty. */
  public ModuleImage layOut() {
    return new Layout(this, arena).write();
  }

  List<FunctionBuilder> functions() {
    return functions;
  }

  Interner interner() {
    return interner;
  }

  /** Frees a builder, and any that were begun after it and abandoned. */
  void release(int depth) {
    openBuilders = depth;
  }

  int store(Op op, int[] body, int length, int result) {
    check.check(op, body, 0, length);
    lastHandle = arena.add(op, body, length);
    if (result != 0) {
      definitions.set(result, lastHandle);
    }
    typeRules.apply(op, lastHandle);
    return lastHandle;
  }

  private int firstOperand(int handle) {
    return op(handle).facts().resultIndex() + 1;
  }
}
