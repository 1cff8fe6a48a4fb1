package dev.jspirv.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/** Writes the bodies of functions: their instructions, locations, debug records and names. */
final class FunctionWriter {
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;
  private final FunctionLayouts layouts;
  private final MetadataWriter metadata;
  private final OperandWriter operandWriter;
  private final InstructionWriter instructionWriter;
  private @Nullable DiLocation lastLocation;
  private boolean hasNames;
  private boolean hasAttachments;

  FunctionWriter(WriteContext context, FunctionLayouts layouts, MetadataWriter metadata) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
    this.layouts = layouts;
    this.metadata = metadata;
    this.operandWriter = new OperandWriter(context);
    this.instructionWriter = new InstructionWriter(context, layouts, operandWriter);
  }

  void write(Function function) {
    out.enterBlock(BlockId.FUNCTION, WriteContext.ID_WIDTH);
    operands.add(requireNonNull(function.lastBlock()).number() + 1);
    out.emit(FunctionCode.DECLARE_BLOCKS);
    metadata.writeLocalBlock(function);
    operandWriter.nextId = context.values.firstLocal() + function.arguments().size();
    lastLocation = null;
    hasNames = false;
    hasAttachments = !function.attachments().isEmpty();
    for (Argument argument : function.arguments()) {
      hasNames |= argument.name() != null;
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      hasNames |= block.name() != null;
      for (Instruction at = block.first(); at != null; at = at.next()) {
        write(at);
      }
    }
    if (hasNames) {
      writeNames(function);
    }
    if (hasAttachments) {
      writeAttachments(function);
    }
    out.exitBlock();
  }

  private void write(Instruction instruction) {
    instructionWriter.write(instruction);
    if (!instruction.type().isVoid()) {
      operandWriter.nextId++;
    }
    hasNames |= instruction.name() != null;
    hasAttachments |= !instruction.attachments().isEmpty();
    if (instruction.debugLocation() instanceof DiLocation location) {
      writeLocation(location);
    }
    for (int i = 0; i < instruction.debugRecordCount(); i++) {
      out.emit(describe(instruction.debugRecord(i)));
    }
  }

  private void writeLocation(DiLocation location) {
    if (location.equals(lastLocation)) {
      out.emit(FunctionCode.SAME_LOCATION);
    } else {
      metadata.addLocation(location, 1);
      out.emit(layouts.location);
      lastLocation = location;
    }
  }

  /** Adds the operands of a debug record, and returns its code. */
  private int describe(DebugRecord debugRecord) {
    add(debugRecord.location());
    Metadata first = debugRecord.operand(0);
    if (debugRecord.kind() != DebugRecord.Kind.LABEL) {
      add(debugRecord.operand(1));
      add(debugRecord.operand(2));
    }
    if (!context.metadata.isNumbered(first)) {
      operandWriter.add(((ValueMetadata) first).value());
      return FunctionCode.DEBUG_PLAIN_VALUE;
    }
    add(first);
    return switch (debugRecord.kind()) {
      case VALUE -> FunctionCode.DEBUG_VALUE;
      case DECLARE -> FunctionCode.DEBUG_DECLARE;
      case DECLARE_VALUE -> FunctionCode.DEBUG_DECLARE_VALUE;
      case LABEL -> FunctionCode.DEBUG_LABEL;
      case ASSIGN -> {
        add(debugRecord.operand(3));
        add(debugRecord.operand(5));
        add(debugRecord.operand(4));
        yield FunctionCode.DEBUG_ASSIGN;
      }
    };
  }

  private void add(Metadata operand) {
    operands.add(context.metadata.id(operand));
  }

  private void writeNames(Function function) {
    out.enterBlock(BlockId.VALUE_NAMES, WriteContext.ID_WIDTH);
    for (Argument argument : function.arguments()) {
      writeName(argument);
    }
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      String name = block.name();
      if (name != null) {
        operands.add(block.number()).add(name);
        out.emit(layouts.blockName);
      }
      for (Instruction at = block.first(); at != null; at = at.next()) {
        writeName(at);
      }
    }
    out.exitBlock();
  }

  private void writeName(Value value) {
    String name = value.name();
    if (name != null && !value.type().isVoid()) {
      operands.add(context.values.id(value)).add(name);
      out.emit(layouts.valueName);
    }
  }

  private void writeAttachments(Function function) {
    out.enterBlock(BlockId.ATTACHMENTS, WriteContext.ID_WIDTH);
    if (!function.attachments().isEmpty()) {
      metadata.writeAttachments(function.attachments(), MetadataCode.ATTACHMENT);
    }
    int position = 0;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction at = block.first(); at != null; at = at.next(), position++) {
        if (!at.attachments().isEmpty()) {
          operands.add(position);
          metadata.writeAttachments(at.attachments(), MetadataCode.ATTACHMENT);
        }
      }
    }
    out.exitBlock();
  }
}
