package dev.jspirv.common.builtin.opencl;

import dev.jspirv.common.builtin.CallRewriter;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.BuiltIn;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the loads from builtin variables into calls, through whatever casts and offsets. */
final class VariableReads {
  /** A place in a variable: some bytes on, and then {@code lane} elements on if that is given. */
  private record Place(BuiltIn variable, Type type, long offset, @Nullable Value lane) {}

  private final CallRewriter rewriter;
  private final Respeller respeller;
  private final IrBuilder builder;
  private final DataLayout layout;
  private final Map<Value, Place> places = new HashMap<>();

  /** The indices of the keys of {@link #places}, which spares most pointers the lookup. */
  private final BitSet known = new BitSet();

  VariableReads(List<GlobalVariable> globals, CallRewriter rewriter, Respeller respeller) {
    this.rewriter = rewriter;
    this.respeller = respeller;
    this.builder = rewriter.builder();
    this.layout = builder.module().dataLayout();
    for (GlobalVariable global : globals) {
      BuiltIn variable = SpirvBuiltin.variable(global.symbol());
      if (variable != null && global.valueType().scalar().bits() != 0) {
        note(global, new Place(variable, global.valueType(), 0, null));
      }
    }
  }

  private void note(Value pointer, Place place) {
    known.set(pointer.index());
    places.put(pointer, place);
    rewriter.discard(pointer);
  }

  /** Takes a load, a cast or a {@code getelementptr}, after those that it uses. */
  void visit(Instruction instruction) {
    Place base = places.isEmpty() ? null : placeOf(instruction.operand(0));
    if (base == null) {
      return;
    }
    if (instruction.opcode() == Opcode.LOAD) {
      builder.moveBefore(instruction);
      instruction.replaceAndErase(read(base, instruction));
      return;
    }
    Place place = derive(base, instruction);
    if (place != null) {
      note(instruction, place);
    }
  }

  private @Nullable Place placeOf(Value pointer) {
    if (pointer instanceof ConstantExpr expression) {
      Place base = placeOf(expression.operand(0));
      return base == null ? null : derive(base, expression);
    }
    return known.get(pointer.index()) ? places.get(pointer) : null;
  }

  /** Where a pointer that is computed from {@code base} points, or null if that cannot be told. */
  private @Nullable Place derive(Place base, Value pointer) {
    if (!Operands.is(pointer, Opcode.GET_ELEMENT_PTR)) {
      return pointer.type().isPointer() && Operands.castSource(pointer) != null ? base : null;
    }
    Type type = Operands.sourceType(pointer);
    long offset = base.offset();
    Value lane = base.lane();
    for (int i = 1; i < Operands.count(pointer); i++) {
      Value step = Operands.get(pointer, i);
      if (i > 1 && (type instanceof StructType || type.memberCount() == 0)) {
        return null;
      }
      type = i > 1 ? type.member(0) : type;
      if (step instanceof ConstantInt index) {
        offset += index.signed() * layout.allocSize(type);
      } else if (lane == null
          && step.type().isInteger()
          && layout.allocSize(type) == layout.allocSize(base.type().scalar())) {
        lane = step;
      } else {
        return null;
      }
    }
    return new Place(base.variable(), base.type(), offset, lane);
  }

  private Value read(Place place, Instruction load) {
    Type element = place.type().scalar();
    long size = layout.allocSize(element);
    if (place.type().isVector() && load.type().equals(element) && place.offset() % size == 0) {
      Value lane = lane(place, (int) (place.offset() / size));
      return hasDimensions(place)
          ? respeller.call(place.variable(), element, lane)
          : builder.extractElement(whole(place), lane);
    }
    Value whole = whole(place);
    boolean atStart = place.offset() == 0 && place.lane() == null;
    if (atStart && load.type().equals(place.type())) {
      return whole;
    }
    if (atStart
        && load.type().scalar().bits() != 0
        && layout.bits(load.type()) == layout.bits(place.type())) {
      return builder.cast(Opcode.BITCAST, whole, load.type());
    }
    return throughMemory(whole, place, load);
  }

  private Value lane(Place place, int first) {
    Value varying = place.lane();
    if (varying == null) {
      return builder.constants().i32(first);
    }
    Value lane = builder.resize(varying, builder.types().i32(), true);
    return first == 0 ? lane : builder.binary(Opcode.ADD, lane, first);
  }

  /** The functions for the vectors of three take the dimension, and give one lane. */
  private static boolean hasDimensions(Place place) {
    return place.type().memberCount() == 3;
  }

  private Value whole(Place place) {
    if (!hasDimensions(place)) {
      return respeller.call(place.variable(), place.type());
    }
    Value vector = builder.constants().poison(place.type());
    for (int i = 0; i < place.type().memberCount(); i++) {
      Value lane = builder.constants().i32(i);
      Value element = respeller.call(place.variable(), place.type().scalar(), lane);
      vector = builder.insertElement(vector, element, lane);
    }
    return vector;
  }

  private Value throughMemory(Value whole, Place place, Instruction load) {
    Value copy = rewriter.alloca(load, place.type());
    builder.store(whole, copy, layout.abiAlignment(place.type()));
    Value offset = builder.constants().i64(place.offset());
    Value address = builder.getElementPtr(builder.types().i8(), 0, copy, offset);
    Value lane = place.lane();
    if (lane != null) {
      address = builder.getElementPtr(place.type().scalar(), 0, address, lane);
    }
    return builder.load(load.type(), address, 1);
  }
}
