package dev.jspirv.reader;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.type.Type;
import dev.jspirv.reader.debug.CodeLocations;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.InstructionCursor;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import org.jspecify.annotations.Nullable;

/** Reads the blocks of one function. It can pause, to let a function that it uses be read. */
final class BodyReader {
  private final ModuleReader in;
  private final SpirvFunction source;
  private final Function function;
  private final IrBuilder builder;
  private final InstructionCursor remaining;
  private final PhiReader phis;
  private final LifetimeReader lifetimes;
  private final @Nullable CodeLocations locations;
  private @Nullable LoopReader loops;
  private int unresolved;

  BodyReader(ModuleReader in, SpirvFunction source, Function function) {
    this.in = in;
    this.source = source;
    this.function = function;
    builder = new IrBuilder(in.module);
    remaining = source.cursor();
    phis = new PhiReader(in);
    locations = in.locationsIn(source, function);
    lifetimes = new LifetimeReader(in);
  }

  IrBuilder builder() {
    return builder;
  }

  BasicBlock block() {
    return builder.block();
  }

  /** Reads on until the function ends, which it tells, or until another must be read first. */
  boolean readUntilInterrupted() {
    int begun = in.functions.unfinishedCount();
    while (in.functions.unfinishedCount() == begun) {
      SpirvInstruction instruction = remaining.next();
      if (instruction == null) {
        return true;
      }
      in.moveTo(instruction.offset());
      read(instruction);
    }
    return false;
  }

  private void read(SpirvInstruction instruction) {
    Op op = instruction.op();
    if (op == Op.Label) {
      beginBlock(instruction);
    } else if (in.isDebugInfo(instruction)) {
      readDebugInfo(instruction);
    } else if (op == Op.Nop || (instruction.isExtended() && in.readNonSemantic(instruction))) {
      return;
    } else if (block().isTerminated()) {
      throw instruction.error("follows the end of its block");
    } else {
      if (locations != null) {
        builder.setDebugLocation(locations.current());
      }
      if (!in.offer(instruction)) {
        readInBlock(instruction);
      }
    }
  }

  private void readDebugInfo(SpirvInstruction instruction) {
    BasicBlock block = function.lastBlock();
    if (locations != null && block != null && !block.isTerminated()) {
      locations.read(instruction, block);
    }
  }

  private void readInBlock(SpirvInstruction instruction) {
    switch (instruction.op()) {
      case Branch -> builder.br(label(instruction.operand(0)));
      case BranchConditional -> branchConditionally(instruction);
      case Switch -> branchByValue(instruction);
      case Return -> builder.ret(null);
      case ReturnValue -> builder.ret(in.operand(instruction, 0));
      case Unreachable -> builder.terminator(Opcode.UNREACHABLE);
      case Phi -> in.define(instruction, phis.begin(instruction));
      case SelectionMerge -> {}
      case LoopMerge -> hintLoop(instruction, 2);
      case LifetimeStart, LifetimeStop -> lifetimes.read(instruction);
      default -> in.instructions.read(instruction);
    }
  }

  private void beginBlock(SpirvInstruction label) {
    requireTerminated(label.offset());
    BasicBlock block = label(label.result());
    function.append(block);
    function.nameUniquely(block, in.source.name(label.result()));
    builder.moveToEnd(block);
    if (locations != null) {
      locations.startBlock();
    }
  }

  private void requireTerminated(int offset) {
    BasicBlock last = function.lastBlock();
    if (last != null && !last.isTerminated()) {
      throw in.source.at(offset).error("follows a block that has no terminator");
    }
  }

  /** The block of a label, which must be one of this function's. */
  BasicBlock label(int id) {
    if (in.known(id) instanceof BasicBlock block && block.function().equals(function)) {
      return block;
    }
    SpirvInstruction label = in.source.definition(id);
    if (label.op() != Op.Label || !source.encloses(label.offset())) {
      throw in.source.at(in.position()).error("names %" + id + ", which is no block of its own");
    }
    BasicBlock block = new BasicBlock(function);
    in.bind(id, block);
    return block;
  }

  private void branchConditionally(SpirvInstruction instruction) {
    Value condition = in.operand(instruction, 0);
    BasicBlock ifTrue = label(instruction.operand(1));
    Instruction branch = builder.br(condition, ifTrue, label(instruction.operand(2)));
    phis.countEdges(branch);
    if (instruction.operandCount() > 3) {
      MetadataTable metadata = in.module.metadata();
      branch.setMetadata(
          "prof",
          metadata.tuple(
              metadata.string("branch_weights"),
              MetadataLiterals.i32(in.module, instruction.operand(3)),
              MetadataLiterals.i32(in.module, instruction.operand(4))));
    }
  }

  private void branchByValue(SpirvInstruction instruction) {
    Value selector = in.operand(instruction, 0);
    Type type = selector.type();
    if (!type.isInteger()) {
      throw instruction.error("has a selector that is not an integer");
    }
    Instruction branch = builder.terminator(Opcode.SWITCH, selector, label(instruction.operand(1)));
    int words = ConstantReader.wordCount(type);
    for (int i = 2; i < instruction.operandCount(); i += words + 1) {
      branch.addOperand(ConstantReader.literal(builder.constants(), type, instruction, i));
      branch.addOperand(label(instruction.operand(i + words)));
    }
    phis.countEdges(branch);
  }

  void hintLoop(SpirvInstruction instruction, int index) {
    if (loops == null) {
      loops = new LoopReader(in);
    }
    loops.add(block(), instruction, index);
  }

  /** A variable in the entry block, for an operation that goes through memory. */
  Alloca temporary(Type type) {
    IrBuilder entry = builder;
    if (function.entry().isTerminated()) {
      entry = new IrBuilder(in.module);
      entry.moveBefore(requireNonNull(function.entry().first()));
      entry.setSourceOffset(in.position());
    }
    return entry.alloca(type, in.module.dataLayout().preferredAlignment(type));
  }

  /** Stands for a result that a later block computes, as blocks that cannot run may need. */
  Value forwardReference(SpirvInstruction definition) {
    boolean isLater = source.encloses(definition.offset()) && definition.offset() >= in.position();
    if (!isLater || definition.resultType() == 0 || phis.isResolving()) {
      throw in.source
          .at(in.position())
          .error("uses " + definition + ", which is not a value of its function");
    }
    unresolved++;
    return new Placeholder(in.module, in.resultType(definition));
  }

  void resolve(SpirvInstruction definition, Placeholder placeholder, Value value) {
    if (value.current().equals(placeholder)) {
      throw definition.error("is defined by means of itself");
    }
    placeholder.replaceWith(value);
    unresolved--;
  }

  void finish() {
    requireTerminated(source.end());
    if (unresolved != 0) {
      throw source.header().error("uses a result that is not a value");
    }
    phis.resolve(this);
    lifetimes.finish();
    if (loops != null) {
      loops.attach(function);
    }
    if (locations != null) {
      locations.endBody(function);
    }
    function.dropNameTable();
  }
}
