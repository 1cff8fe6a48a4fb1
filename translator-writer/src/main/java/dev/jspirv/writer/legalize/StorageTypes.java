package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds stand-ins in memory for one family of types, the leaves, and for the aggregates that hold
 * them. A stand-in has the size of the original, and each of its members keeps its offset.
 */
abstract class StorageTypes {
  final IrModule module;
  final DataLayout layout;
  final Code code;

  private @Nullable Type[] standIns = new Type[0];

  /** For each struct that needed explicit padding, where its fields went. */
  private final Map<Type, int[]> movedFields = new HashMap<>();

  private final Map<Constant, Constant> constants = new HashMap<>();

  StorageTypes(IrModule module) {
    this.module = module;
    this.layout = module.dataLayout();
    this.code = new Code(module);
  }

  abstract boolean isLeaf(Type type);

  abstract Type leafStorage(Type leaf);

  /** The stand-in for a constant of a leaf type that is not zero, undef or poison. */
  abstract Constant leafConstant(Constant constant);

  /** Whether a leaf needs a stand-in only as a part of something, not as a whole variable. */
  boolean standsAlone(Type type) {
    return false;
  }

  /** Whether a field's stand-in would be aligned otherwise than the field is. */
  boolean isRealigned(Type field) {
    return layout.abiAlignment(storage(field)) != layout.abiAlignment(field);
  }

  final boolean changes(Type type) {
    return !storage(type).equals(type);
  }

  final Type storage(Type type) {
    if (type.index() >= standIns.length) {
      standIns = Arrays.copyOf(standIns, 2 * module.types().count());
    }
    Type standIn = standIns[type.index()];
    if (standIn == null) {
      standIn = findStandIn(type);
      standIns[type.index()] = standIn;
    }
    return standIn;
  }

  private Type findStandIn(Type type) {
    if (isLeaf(type)) {
      return leafStorage(type);
    }
    if (type instanceof ArrayType array) {
      return module.types().array(storage(array.element()), array.length());
    }
    return type instanceof StructType struct && layout.isSized(type) ? structStandIn(struct) : type;
  }

  private Type structStandIn(StructType struct) {
    List<Type> fields = new ArrayList<>();
    boolean realigned = false;
    for (Type field : struct.fields()) {
      fields.add(storage(field));
      realigned |= isRealigned(field);
    }
    if (fields.equals(struct.fields()) && (!realigned || struct.isPacked())) {
      return struct;
    }
    boolean packed = struct.isPacked() || realigned;
    List<Type> body = realigned ? padded(struct, fields) : fields;
    if (struct.isLiteral()) {
      return module.types().literalStruct(body, packed);
    }
    String name = struct.name();
    module.types().rename(struct, null);
    StructType standIn = module.types().identifiedStruct(name);
    standIn.setBody(body, packed);
    return standIn;
  }

  private List<Type> padded(StructType struct, List<Type> fields) {
    List<Type> body = new ArrayList<>();
    int[] positions = new int[fields.size()];
    long end = 0;
    for (int i = 0; i < positions.length; i++) {
      long offset = layout.offsetOf(struct, i);
      pad(body, offset - end);
      positions[i] = body.size();
      body.add(fields.get(i));
      end = offset + layout.allocSize(fields.get(i));
    }
    pad(body, layout.allocSize(struct) - end);
    movedFields.put(struct, positions);
    return body;
  }

  private void pad(List<Type> body, long bytes) {
    if (bytes > 0) {
      body.add(module.types().array(module.types().i8(), bytes));
    }
  }

  /** Where a member of an aggregate is in the aggregate's stand-in. */
  final int position(Type aggregate, int member) {
    int[] positions = changes(aggregate) ? movedFields.get(aggregate) : null;
    return positions == null ? member : positions[member];
  }

  /** The stand-in for a constant, in which addresses too are computed over stand-ins. */
  final Constant storedConstant(Constant constant) {
    Type type = storage(constant.type());
    return switch (constant.kind()) {
      case ZERO -> module.constants().zero(type);
      case UNDEF -> module.constants().undef(type);
      case POISON -> module.constants().poison(type);
      default -> {
        if (!(constant instanceof CompoundConstant) && type.equals(constant.type())) {
          yield constant;
        }
        Constant stored = constants.get(constant);
        if (stored == null) {
          stored = isLeaf(constant.type()) ? leafConstant(constant) : rebuild(constant, type);
          constants.put(constant, stored);
        }
        yield stored;
      }
    };
  }

  /** The same aggregate or expression over the stand-ins of its operands. */
  final Constant rebuild(Constant constant, Type type) {
    if (constant instanceof ConstantExpr expression) {
      return rebuildExpression(expression);
    }
    if (constant.kind() != ValueKind.AGGREGATE) {
      return constant;
    }
    Constant[] members = new Constant[(int) type.memberCount()];
    for (int i = 0; i < members.length; i++) {
      members[i] = module.constants().zero(type.member(i));
    }
    for (int i = 0; i < constant.operandCount(); i++) {
      members[position(constant.type(), i)] = storedConstant(constant.operand(i));
    }
    return module.constants().aggregate(type, members);
  }

  private Constant rebuildExpression(ConstantExpr expression) {
    boolean isAddress = expression.opcode() == Opcode.GET_ELEMENT_PTR;
    Constant[] operands = expression.operands();
    for (int i = 0; i < operands.length; i++) {
      if (!changes(operands[i].type()) || operands[i].type().isPointer()) {
        operands[i] = storedConstant(operands[i]);
      } else if (isAddress && operands[i] instanceof ConstantInt index) {
        operands[i] = module.constants().i64(index.signed());
      }
    }
    if (!isAddress) {
      return module
          .constants()
          .expression(expression.opcode(), expression.type(), expression.flags(), operands);
    }
    Constant address = operands[0];
    for (Step step : steps(expression.sourceType(), operands)) {
      Constant[] stepOperands = step.from(address).toArray(new Constant[0]);
      address =
          module.constants().getElementPtr(step.source(), expression.flags(), null, stepOperands);
    }
    return address;
  }

  /** One {@code getelementptr} of a chain. */
  record Step(Type source, List<Value> indices) {
    List<Value> from(Value pointer) {
      List<Value> operands = new ArrayList<>(indices);
      operands.add(0, pointer);
      return operands;
    }
  }

  /**
   * The chain that computes the same address as a {@code getelementptr} with these operands. A new
   * link begins where an index reaches into a leaf, whose stand-in has other members.
   */
  final List<Step> steps(Type source, Value[] operands) {
    boolean kept = standsAlone(source) && operands.length > 1 && Code.isZero(operands[1]);
    List<Step> steps = new ArrayList<>();
    Step step = new Step(kept ? source : storage(source), new ArrayList<>());
    steps.add(step);
    Type type = source;
    for (int i = 1; i < operands.length; i++) {
      Value index = operands[i];
      Type next = i == 1 ? source : requireNonNull(GetElementPtr.step(type, index));
      if (i > 1 && isLeaf(type) && !(kept && i == 2)) {
        step = new Step(storage(next), new ArrayList<>());
        steps.add(step);
      } else if (i > 1 && type instanceof StructType) {
        index = code.constant(index.type(), position(type, (int) GetElementPtr.fieldIndex(index)));
      }
      step.indices().add(index);
      type = next;
    }
    return steps;
  }
}
