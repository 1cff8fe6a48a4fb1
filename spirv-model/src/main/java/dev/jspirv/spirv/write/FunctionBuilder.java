package dev.jspirv.spirv.write;

import java.util.ArrayList;
import java.util.List;

/** The parts of one function. Without blocks it is a declaration. Its end is added for it. */
public final class FunctionBuilder {
  private final InstructionList header = new InstructionList();
  private final InstructionList variables = new InstructionList();
  private final List<InstructionList> blocks = new ArrayList<>();

  FunctionBuilder() {}

  /** For {@code OpFunction} and the parameters. */
  public InstructionList header() {
    return header;
  }

  /** What goes right after the first block's label, whenever it is added. */
  public InstructionList variables() {
    return variables;
  }

  /** Appends a block from {@link ModuleBuilder#newBlock}. It may still be filled afterwards. */
  public void addBlock(InstructionList block) {
    blocks.add(block);
  }

  List<InstructionList> blocks() {
    return blocks;
  }
}
