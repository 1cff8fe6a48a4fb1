package dev.jspirv.parser;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Fills one function at a time with blocks and instructions, and keeps its local names. */
final class BodyBuilder {
  private final Source source;
  private final IrModule module;
  private final BlockAddresses blockAddresses;
  private final NameTable<Value> locals;
  private final LongList usedEarly = new LongList();
  private @Nullable Function function;
  private long functionName;
  private int nextNumber;

  /** The block that is being filled, or null after a terminator. */
  private @Nullable BasicBlock open;

  BodyBuilder(Source source, IrModule module, BlockAddresses blockAddresses) {
    this.source = source;
    this.module = module;
    this.blockAddresses = blockAddresses;
    this.locals = source.newNameTable();
  }

  /** Names the arguments of a function, which need not have a body. */
  void begin(Function function, long name, LongList argumentNames) {
    this.function = function;
    functionName = name;
    nextNumber = 0;
    locals.clear();
    usedEarly.clear();
    for (int i = 0; i < argumentNames.size(); i++) {
      define(function.arguments().get(i), argumentNames.get(i), function.sourceOffset());
    }
  }

  void end(int offset) {
    if (open != null) {
      throw new IrException("expected instruction opcode", offset);
    }
    if (requireNonNull(function).isDeclaration()) {
      throw new IrException("function body requires at least one basic block", offset);
    }
    for (int i = 0; i < usedEarly.size(); i++) {
      long name = usedEarly.get(i);
      if (!isDefined(locals.get(Token.value(name)))) {
        throw source.error(name, "use of undefined value '%" + source.text(name) + "'");
      }
    }
    blockAddresses.resolveIn(functionName, locals);
  }

  private static boolean isDefined(@Nullable Value value) {
    return value instanceof BasicBlock block
        ? block.isInserted()
        : value != null && !(value instanceof Placeholder);
  }

  // Uses

  Value value(long name, Type type) {
    Value value = locals.get(Token.value(name));
    if (value == null) {
      return useEarly(name, new Placeholder(module, type));
    }
    if (!value.type().equals(type)) {
      throw mismatch(name, value.type(), type);
    }
    return value;
  }

  BasicBlock block(long name) {
    Value value = locals.get(Token.value(name));
    if (value == null) {
      return useEarly(name, new BasicBlock(requireNonNull(function)));
    }
    if (!(value instanceof BasicBlock block)) {
      throw source.error(name, "'%" + source.text(name) + "' is not a basic block");
    }
    return block;
  }

  private <T extends Value> T useEarly(long name, T standIn) {
    locals.put(Token.value(name), standIn);
    usedEarly.add(name);
    return standIn;
  }

  private IrException mismatch(long name, Type defined, Type expected) {
    String types = "defined with type '" + defined + "' but expected '" + expected + "'";
    return source.error(name, "'%" + source.text(name) + "' " + types);
  }

  // Definitions

  void label(long name) {
    if (open != null) {
      throw source.error(name, "expected instruction opcode");
    }
    startBlock(name, Token.offset(name));
  }

  private BasicBlock startBlock(long written, int offset) {
    long name = orNextNumber(written, offset);
    BasicBlock block =
        locals.get(Token.value(name)) instanceof BasicBlock early && !early.isInserted()
            ? early
            : new BasicBlock(requireNonNull(function));
    define(block, name, offset);
    block.function().append(block);
    open = block;
    return block;
  }

  void add(Instruction instruction, long name) {
    if (instruction.type().isVoid()) {
      throw source.error(name, "instructions returning void cannot have a name");
    }
    append(instruction, Token.offset(name));
    define(instruction, name, Token.offset(name));
  }

  void addUnnamed(Instruction instruction, int offset) {
    append(instruction, offset);
    if (!instruction.type().isVoid()) {
      define(instruction, Token.NONE, offset);
    }
  }

  void add(DebugRecord debugRecord, int offset) {
    openBlock(offset).append(debugRecord);
  }

  private void append(Instruction instruction, int offset) {
    instruction.setSourceOffset(offset);
    openBlock(offset).append(instruction);
    if (instruction.isTerminator()) {
      open = null;
    }
  }

  private BasicBlock openBlock(int offset) {
    return open != null ? open : startBlock(Token.NONE, offset);
  }

  private long orNextNumber(long name, int offset) {
    return name == Token.NONE ? Token.of(offset, ~nextNumber) : name;
  }

  private void define(Value value, long written, int offset) {
    long name = orNextNumber(written, offset);
    if (!Token.isNumbered(name)) {
      value.setName(source.name(name));
    } else if (Token.number(name) >= nextNumber && Token.number(name) < Integer.MAX_VALUE) {
      nextNumber = Token.number(name) + 1;
    } else {
      throw source.error(name, "value expected to be numbered '%" + nextNumber + "' or greater");
    }
    Value early = locals.get(Token.value(name));
    if (early != null) {
      settle(early, value, name);
    }
    locals.put(Token.value(name), value);
  }

  private void settle(Value early, Value value, long name) {
    if (isDefined(early)) {
      throw source.error(
          name, "multiple definition of local value named '" + source.text(name) + "'");
    }
    if (!early.type().equals(value.type())) {
      throw mismatch(name, value.type(), early.type());
    }
    early.replaceWith(value);
  }
}
