package dev.jspirv.spirv.read;

import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.ImportedSets;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.binary.OperandContext;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A module whose structure has been checked, indexed by id. It serves one thread. */
public final class SpirvModule implements OperandContext {
  private final Version version;
  private final Instructions instructions;
  private final int[] definitions;
  private final int[] names;
  private final IntList globals;
  private final Map<Op, IntList> globalsByOp;
  private final Annotations annotations;
  private final List<SpirvFunction> functions;
  private final Set<Integer> capabilities = new HashSet<>();
  private final List<String> extensions = new ArrayList<>();
  private final ImportedSets importedSets = new ImportedSets();

  private SpirvModule(int[] words) {
    version = SpirvBinary.checkHeader(words);
    ModuleScan scan = new ModuleScan(words);
    instructions = scan.instructions;
    definitions = scan.definitions;
    names = scan.names;
    globals = scan.globals;
    globalsByOp = scan.globalsByOp;
    functions = List.copyOf(scan.functions);
    annotations = new Annotations(instructions, scan.annotations, definitions.length);
    for (SpirvInstruction capability : globals(Op.Capability)) {
      capabilities.add(capability.operand(0));
    }
    for (SpirvInstruction extension : globals(Op.Extension)) {
      extensions.add(extension.string(0));
    }
    for (SpirvInstruction set : globals(Op.ExtInstImport)) {
      importedSets.add(set.result(), set.string(0));
    }
  }

  /** Reads a binary of either byte order. */
  public static SpirvModule read(byte[] bytes) {
    return new SpirvModule(SpirvBinary.toWords(bytes));
  }

  /** Indexes words, which the caller must not change afterwards. */
  public static SpirvModule of(int[] words) {
    return new SpirvModule(words);
  }

  public Version version() {
    return version;
  }

  /** The producer's number in the upper half, its version in the lower. */
  public int generator() {
    return instructions.word(SpirvBinary.GENERATOR);
  }

  /** All ids are below this, so it is the length of an array by id. */
  public int bound() {
    return definitions.length;
  }

  /** Whether the module has an {@code OpCapability} for this very capability. */
  public boolean declares(Capability capability) {
    return capabilities.contains(capability.value());
  }

  public List<String> extensions() {
    return List.copyOf(extensions);
  }

  /** The instructions outside functions, in order, but for {@code OpName} and decorations. */
  public List<SpirvInstruction> globals() {
    return instructions.listed(globals);
  }

  /** Those of {@link #globals()} that have one opcode. */
  public List<SpirvInstruction> globals(Op op) {
    IntList offsets = globalsByOp.get(op);
    return offsets == null ? List.of() : instructions.listed(offsets);
  }

  public List<SpirvFunction> functions() {
    return functions;
  }

  /** The instructions of one opcode in all functions' bodies. Each call walks them all. */
  public List<SpirvInstruction> instructions(Op op) {
    List<SpirvInstruction> found = new ArrayList<>();
    for (SpirvFunction function : functions()) {
      for (SpirvInstruction instruction : function.body()) {
        if (instruction.op() == op) {
          found.add(instruction);
        }
      }
    }
    return found;
  }

  /** The extended instructions, in and outside functions, whose number in their set is wanted. */
  public List<SpirvInstruction> extendedInstructions(IntPredicate isWanted) {
    List<SpirvInstruction> found = new ArrayList<>();
    for (int at = SpirvBinary.HEADER_WORDS; at < instructions.size(); at = instructions.next(at)) {
      if (instructions.isExtended(at) && isWanted.test(instructions.extendedNumber(at))) {
        found.add(instructions.at(at));
      }
    }
    return found;
  }

  public Annotations annotations() {
    return annotations;
  }

  /** The instruction at an offset that {@link SpirvInstruction#offset} gave. */
  public SpirvInstruction at(int offset) {
    return instructions.at(offset);
  }

  /** The instruction after one that is not the module's last. */
  public SpirvInstruction after(SpirvInstruction instruction) {
    return instructions.at(instructions.next(instruction.offset()));
  }

  public boolean isDefined(int id) {
    return id > 0 && id < definitions.length && definitions[id] != 0;
  }

  /** The opcode of the instruction whose result is {@code id}, or {@code Nop} if there is none. */
  public Op definingOp(int id) {
    return isDefined(id) ? instructions.op(definitions[id]) : Op.Nop;
  }

  /** The type of an id that must be defined, or 0 if it has none. */
  public int typeId(int id) {
    boolean isTyped = definingOp(id).facts().hasResultType();
    return isTyped ? instructions.word(definitions[id] + 1) : definition(id).resultType();
  }

  /** The instruction whose result is {@code id}. */
  public SpirvInstruction definition(int id) {
    if (!isDefined(id)) {
      throw SpirvException.invalidModule(
          -1, "%" + Integer.toUnsignedString(id) + " is used but never defined");
    }
    return instructions.at(definitions[id]);
  }

  /** The definition of an id that must be the result of {@code expected}. */
  public SpirvInstruction definition(int id, Op expected) {
    SpirvInstruction definition = definition(id);
    if (definition.op() != expected) {
      throw definition.error("is used where an Op" + expected + " is needed");
    }
    return definition;
  }

  /**
   * The definition of an operand. Unlike {@link #definition}, it blames the user if none exists.
   */
  public SpirvInstruction operandDefinition(SpirvInstruction user, int index) {
    int id = user.operand(index);
    if (!isDefined(id)) {
      throw user.error("uses %" + Integer.toUnsignedString(id) + ", which is never defined");
    }
    return instructions.at(definitions[id]);
  }

  /** The definition of the type of a value. */
  public SpirvInstruction typeOf(int value) {
    int type = typeId(value);
    if (!isDefined(type)) {
      throw definition(value).error("is used as a value but has no type");
    }
    return definition(type);
  }

  /** The low 64 bits of an {@code OpConstant}, which the caller knows the id to be. */
  public long constant(int id) {
    int offset = definitions[id];
    boolean isOneWord = instructions.word(offset) >>> 16 == 4;
    return isOneWord
        ? Integer.toUnsignedLong(instructions.word(offset + 3))
        : instructions.at(offset).longOperand(0);
  }

  /** The text of an {@code OpString}. */
  public String string(int id) {
    return instructions.stringAfterId(
        definingOp(id) == Op.String ? definitions[id] : definition(id, Op.String).offset());
  }

  /** The {@code OpName} of an id, or the empty string. */
  public String name(int id) {
    boolean isNamed = id > 0 && id < names.length && names[id] != 0;
    return isNamed ? instructions.stringAfterId(names[id]) : "";
  }

  @Override
  public @Nullable ExtInstSet importedSet(int id) {
    return importedSets.get(id);
  }

  @Override
  public int literalWords(int value) {
    SpirvInstruction type = typeOf(value);
    if (type.op() != Op.TypeInt || type.operand(0) <= 0) {
      throw type.error("is the type of a selector but no integer type");
    }
    return (type.operand(0) - 1) / 32 + 1;
  }
}
