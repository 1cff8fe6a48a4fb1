package dev.jspirv.common.mapping;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.LoopControl;
import java.util.List;

/**
 * Pairs a property in a loop's {@code !llvm.loop} node with a bit of {@code LoopControl}.
 *
 * @param implied further bits, with no parameters, that are part of the same hint
 * @param literal the parameter of a {@link Shape#FIXED} row
 */
public record LoopHint(String property, int bit, Shape shape, int literal, int implied) {
  /** The kind of metadata that holds a loop's properties. */
  public static final String KIND = "llvm.loop";

  /** Where several rows fit a bit and its parameter, the first one spells it. */
  public static final List<LoopHint> CORE =
      List.of(
          flag("llvm.loop.unroll.enable", LoopControl.Unroll),
          flag("llvm.loop.unroll.disable", LoopControl.DontUnroll),
          flag("llvm.loop.ivdep.enable", LoopControl.DependencyInfinite),
          number("llvm.loop.ivdep.safelen", LoopControl.DependencyLength),
          new LoopHint(
              "llvm.loop.unroll.full",
              LoopControl.PartialCount,
              Shape.FIXED,
              1,
              LoopControl.Unroll),
          number("llvm.loop.unroll.count", LoopControl.PartialCount));

  /** What follows the property's name, and the bit. */
  public enum Shape {
    /** Nothing follows either. */
    FLAG,
    /** The same number follows both. */
    NUMBER,
    /** Nothing follows the name, which stands for one value of the bit's parameter. */
    FIXED
  }

  public static LoopHint flag(String property, int bit) {
    return new LoopHint(property, bit, Shape.FLAG, 0, 0);
  }

  public static LoopHint number(String property, int bit) {
    return new LoopHint(property, bit, Shape.NUMBER, 0, 0);
  }

  public static LoopHint fixed(String property, int bit, int literal) {
    return new LoopHint(property, bit, Shape.FIXED, literal, 0);
  }

  /** Sets this row's bits in {@code controls}, if {@code node} is this row's property. */
  boolean encode(MdNode node, LoopControls controls) {
    int[] numbers = property.equals(node.stringAt(0)) ? MetadataLiterals.integers(node, 1) : null;
    if (numbers == null || numbers.length != (shape == Shape.NUMBER ? 1 : 0)) {
      return false;
    }
    controls.set(bit, shape == Shape.FIXED ? new int[] {literal} : numbers);
    if (implied != 0) {
      controls.set(implied);
    }
    return true;
  }

  /** Whether this row spells its bit as {@code controls} has it. */
  boolean fits(LoopControls controls) {
    int[] parameters = controls.parameters(bit);
    return controls.has(bit | implied)
        && parameters.length == (shape == Shape.FLAG ? 0 : 1)
        && (shape != Shape.FIXED || parameters[0] == literal);
  }

  MdNode decode(IrModule module, LoopControls controls) {
    Metadata name = module.metadata().string(property);
    return shape == Shape.NUMBER
        ? module.metadata().tuple(name, MetadataLiterals.i32(module, controls.parameters(bit)[0]))
        : module.metadata().tuple(name);
  }
}
