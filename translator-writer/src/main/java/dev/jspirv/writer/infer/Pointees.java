package dev.jspirv.writer.infer;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;

/**
 * The types of a module's values, in which each pointer is a {@link TypedPointerType} or the handle
 * that it stands for. Structs stay as they are, and their pointers point to {@code i8}.
 */
public final class Pointees {
  private final TypeTable types;
  private final Terms terms;
  private final Constraints constraints;

  /**
   * Infers the pointees of a module. A phi has no place for a cast of its own, so an incoming value
   * of another type gets a {@code bitcast} at the end of its block.
   *
   * @param untyped whether pointers will be untyped, but for parameters that state their pointee
   */
  public Pointees(IrModule module, Callees callees, boolean untyped) {
    types = module.types();
    terms = new Terms(types);
    constraints = new Constraints(module, callees, terms);
    constraints.visit(module);
    IrBuilder builder = new IrBuilder(module);
    for (Phi phi : constraints.phis()) {
      for (int edge = 0; edge < phi.incomingCount(); edge++) {
        Value incoming = phi.incomingValue(edge);
        boolean differs = !typeOf(incoming).equals(typeOf(phi));
        if (!(incoming instanceof ConstantFill) && (differs || (untyped && isStated(incoming)))) {
          builder.moveBefore(phi.incomingBlock(edge).terminator());
          Instruction cast = builder.cast(Opcode.BITCAST, incoming, phi.type());
          constraints.assign(cast, constraints.termOrGround(phi));
          phi.setIncomingValue(edge, cast);
        }
      }
    }
  }

  /**
   * Whether a value is a parameter whose attributes state its pointee, as {@code byval} does, or is
   * that in another address space. Such a pointer is typed even where others are not.
   */
  public static boolean isStated(Value value) {
    Value origin =
        value instanceof Instruction cast && cast.opcode() == Opcode.ADDR_SPACE_CAST
            ? cast.operand(0)
            : value;
    return origin instanceof Argument argument && statesPointee(argument.attributes());
  }

  public static boolean statesPointee(AttributeSet parameter) {
    return Constraints.statedPointee(parameter) != null;
  }

  /** Whether inference met a use of a function. One that only a constant holds may be missed. */
  public boolean isUsed(Function function) {
    return constraints.isUsed(function);
  }

  public Type typeOf(Value value) {
    Type type = value.type();
    return Terms.varies(type) ? terms.solve(constraints.termOrGround(value)) : type;
  }

  /**
   * What a pointer, or each pointer of an array or vector, points to. That of a handle is bytes.
   */
  public Type pointeeOf(Value pointer) {
    return typeOf(pointer).leaf() instanceof TypedPointerType typed ? typed.pointee() : types.i8();
  }

  public FunctionType signatureOf(Function function) {
    return pointeeOf(function) instanceof FunctionType signature ? signature : function.signature();
  }

  /** A type with opaque pointers, in which they point to {@code i8}. */
  public Type withBytePointers(Type type) {
    return Terms.varies(type) ? terms.solve(terms.ground(type)) : type;
  }

  /** The type of a member of an inferred type. */
  public Type memberType(Type composite, long position) {
    Type member = composite.member(position);
    return composite instanceof StructType ? withBytePointers(member) : member;
  }

  /** The type of a pointer, or of an array or vector of pointers, if it had another pointee. */
  public Type pointing(Type shape, Type pointee) {
    int addressSpace = ((PointerType) shape.leaf()).addressSpace();
    return withLeaf(shape, terms.pointerTo(pointee, addressSpace));
  }

  /** {@code shape}, with the pointee or handle that {@code model} has if both hold pointers. */
  public Type like(Type shape, Value model) {
    if (!Terms.varies(shape)) {
      return shape;
    } else if (!Terms.varies(model.type())) {
      return withBytePointers(shape);
    }
    Type leaf = typeOf(model).leaf();
    return leaf instanceof TypedPointerType typed
        ? pointing(shape, typed.pointee())
        : withLeaf(shape, leaf);
  }

  /** The type that a {@code getelementptr} must step over to give the result that it has. */
  public Type sourceType(Value address) {
    Type source = Operands.sourceType(address);
    return Terms.varies(source) ? withLeaf(source, pointeeOf(address).leaf()) : source;
  }

  private Type withLeaf(Type shape, Type leaf) {
    return shape.isPointer() ? leaf : terms.withElement(shape, withLeaf(shape.member(0), leaf));
  }
}
