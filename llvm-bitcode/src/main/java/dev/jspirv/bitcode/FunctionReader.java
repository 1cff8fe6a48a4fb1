package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayList;
import java.util.List;

/** Reads the bodies of functions: their blocks, names, locations and debug records. */
final class FunctionReader {
  private final ReadContext context;
  private final BitstreamReader in;
  private final Operands operands;
  private final ValueList values;
  private final MetadataList metadata;
  private final OperandReader operandReader;
  private final InstructionReader instructionReader;
  private final NamePool names = new NamePool();
  private final List<Instruction> instructions = new ArrayList<>();

  FunctionReader(ReadContext context) {
    this.context = context;
    this.in = context.in;
    this.operands = context.operands;
    this.values = context.values;
    this.metadata = context.metadata.list;
    this.operandReader = new OperandReader(context);
    this.instructionReader = new InstructionReader(context, operandReader);
  }

  void readBody(Function function) {
    values.requireAllDefined();
    int firstValue = values.size();
    int firstMetadata = metadata.size();
    int capacity = in.blockCapacity();
    for (Argument argument : function.arguments()) {
      values.add(argument);
    }
    values.expectAtMost(capacity);
    in.enterBlock();
    if (in.next() != FunctionCode.DECLARE_BLOCKS) {
      throw new MalformedBitcodeException("a body does not start with its number of blocks");
    }
    int blockCount = Operands.below(operands.next() - 1, capacity, "number of blocks") + 1;
    operandReader.startFunction(function, blockCount);
    if (readRecords(function) != blockCount) {
      throw new MalformedBitcodeException("a block has no terminator");
    }
    values.truncate(firstValue);
    metadata.truncate(firstMetadata);
    instructions.clear();
  }

  /** Returns how many blocks were completed. */
  private int readRecords(Function function) {
    int completed = 0;
    BasicBlock block = null;
    DiLocation location = null;
    for (int code; (code = in.next()) != BitstreamReader.END; ) {
      switch (code) {
        case BitstreamReader.BLOCK -> readBlock(function);
        case FunctionCode.LOCATION -> {
          location = metadata.readLocation(operands, false, 1);
          last().setDebugLocation(location);
        }
        case FunctionCode.SAME_LOCATION -> last().setDebugLocation(location);
        case FunctionCode.BUNDLE -> instructionReader.calls.readBundle();
        case FunctionCode.BLOCK_ADDRESS_USERS -> {}
        case FunctionCode.DEBUG_VALUE,
            FunctionCode.DEBUG_PLAIN_VALUE,
            FunctionCode.DEBUG_DECLARE,
            FunctionCode.DEBUG_DECLARE_VALUE,
            FunctionCode.DEBUG_ASSIGN,
            FunctionCode.DEBUG_LABEL ->
            last().addDebugRecord(readDebugRecord(code));
        default -> {
          if (block == null) {
            block = operandReader.block(completed);
            function.append(block);
          }
          if (readInstruction(code, block).isTerminator()) {
            block = null;
            completed++;
          }
        }
      }
    }
    instructionReader.calls.requireNoBundles();
    return completed;
  }

  private Instruction readInstruction(int code, BasicBlock block) {
    Instruction instruction = instructionReader.read(code);
    block.append(instruction);
    instructions.add(instruction);
    if (!instruction.type().isVoid()) {
      values.add(instruction);
    }
    return instruction;
  }

  private Instruction last() {
    if (instructions.isEmpty()) {
      throw new MalformedBitcodeException("debug information precedes the first instruction");
    }
    return instructions.get(instructions.size() - 1);
  }

  private DebugRecord readDebugRecord(int code) {
    MdNode location = metadata.node(operands.next());
    MdNode variable = metadata.node(operands.next());
    if (code == FunctionCode.DEBUG_LABEL) {
      return new DebugRecord(DebugRecord.Kind.LABEL, location, variable);
    }
    MdNode expression = metadata.node(operands.next());
    Metadata value =
        code == FunctionCode.DEBUG_PLAIN_VALUE
            ? context.module.asMetadata(operandReader.nextTyped())
            : metadata.get(operands.next());
    if (code == FunctionCode.DEBUG_ASSIGN) {
      MdNode id = metadata.node(operands.next());
      MdNode addressExpression = metadata.node(operands.next());
      Metadata address = metadata.get(operands.next());
      return new DebugRecord(
          DebugRecord.Kind.ASSIGN,
          location,
          value,
          variable,
          expression,
          id,
          address,
          addressExpression);
    }
    DebugRecord.Kind kind =
        switch (code) {
          case FunctionCode.DEBUG_DECLARE -> DebugRecord.Kind.DECLARE;
          case FunctionCode.DEBUG_DECLARE_VALUE -> DebugRecord.Kind.DECLARE_VALUE;
          default -> DebugRecord.Kind.VALUE;
        };
    return new DebugRecord(kind, location, value, variable, expression);
  }

  private void readBlock(Function function) {
    switch (in.blockId()) {
      case BlockId.CONSTANTS -> context.constants.readBlock();
      case BlockId.METADATA -> context.metadata.readBlock();
      case BlockId.ATTACHMENTS -> readAttachments(function);
      case BlockId.VALUE_NAMES -> readNames();
      default -> context.skipBlock();
    }
  }

  /** A record with an odd length starts with the number of an instruction. */
  private void readAttachments(Function function) {
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code == MetadataCode.ATTACHMENT) {
        context.metadata.readAttachments(
            operands.size() % 2 == 0
                ? function
                : ReadContext.entry(instructions, operands.next(), "instruction"));
      }
    }
  }

  private void readNames() {
    names.startFunction();
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      long id = operands.next();
      Value value = code == ModuleCode.BLOCK_NAME ? operandReader.block(id) : values.get(id);
      String name = names.claim(operands);
      if (value instanceof Constant || value instanceof InlineAsm) {
        throw new MalformedBitcodeException("invalid local name " + name);
      }
      value.setName(name.isEmpty() ? null : name);
    }
  }
}
