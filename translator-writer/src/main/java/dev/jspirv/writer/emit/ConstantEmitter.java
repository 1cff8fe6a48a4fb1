package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.mapping.OpaqueTypes;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantFill;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.write.InstructionBuilder;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Declares constants. */
final class ConstantEmitter {
  private final Emission out;

  /** The ids of constants whose value only the driver's compiler or linker knows. */
  private final BitSet specialized = new BitSet();

  /** For an aggregate or a function, which {@link Emission#idOf} does not cover. */
  private final Map<Constant, Emitted> emitted = new HashMap<>();

  private record Emitted(Type type, int id) {}

  ConstantEmitter(Emission out) {
    this.out = out;
  }

  /** Whether a constant can be emitted with any pointees, and so never needs a cast. */
  static boolean takesAnyPointee(Constant constant) {
    return constant instanceof ConstantFill
        || constant.kind() == ValueKind.AGGREGATE
        || constant.kind() == ValueKind.SPLAT
        || (constant instanceof GlobalVariable variable && VariableEmitter.isLiteral(variable));
  }

  int id(Constant constant, Type type) {
    if (constant instanceof GlobalVariable variable) {
      return out.variables.id(variable);
    }
    boolean isPlain = type.equals(constant.type());
    if (isPlain && out.idOf(constant) != 0 && !(constant instanceof Function)) {
      return out.idOf(constant);
    } else if (constant instanceof ConstantFill) {
      return remember(constant, isPlain, declare(constant, type));
    }
    Emitted known = isPlain ? null : emitted.get(constant);
    if (known != null && known.type().equals(type)) {
      return known.id();
    }
    int id = declare(constant, type);
    if (!isPlain) {
      emitted.put(constant, new Emitted(type, id));
    }
    return remember(constant, isPlain, id);
  }

  private int remember(Constant constant, boolean isPlain, int id) {
    if (isPlain) {
      out.setId(constant, id);
    }
    return id;
  }

  /** An image has no null, and no use of LLVM's is defined. */
  private static boolean hasNull(Type type) {
    return !(type instanceof TargetType handle && handle.name().equals(OpaqueTypes.IMAGE));
  }

  private int declare(Constant constant, Type type) {
    for (int i = 0; i < out.hooks.size(); i++) {
      int id = out.hooks.get(i).emitConstant(constant, out);
      if (id != 0) {
        return id;
      }
    }
    return switch (constant.kind()) {
      case INTEGER, FLOAT -> scalar(constant, false).intern();
      case ZERO ->
          out.spirv.begin(hasNull(type) ? Op.ConstantNull : Op.Undef, out.type(type)).intern();
      case UNDEF, POISON -> out.spirv.begin(Op.Undef, out.type(type)).intern();
      case AGGREGATE, DATA, SPLAT -> composite(constant, type);
      case EXPRESSION -> out.operations.emit(constant);
      case FUNCTION, ALIAS -> functionPointer((GlobalValue) constant, type);
      case DSO_LOCAL_EQUIVALENT, NO_CFI -> out.value(constant.operand(0), type);
      default ->
          throw out.untranslatable(
              "SPIR-V has no " + constant.kind().name().toLowerCase(Locale.ROOT) + " constants");
    };
  }

  /** Begins a number or a boolean, or the specialization constant that has it as its default. */
  InstructionBuilder scalar(Constant number, boolean isSpecializable) {
    Type type = number.type();
    if (type.isInteger(1)) {
      return bool(!number.isZero(), isSpecializable);
    }
    Op op = isSpecializable ? Op.SpecConstant : Op.Constant;
    return addLiteral(out.spirv.begin(op, out.type(type)), number);
  }

  /** Adds a number in as many words as its type needs. */
  static InstructionBuilder addLiteral(InstructionBuilder instruction, Constant number) {
    int width = number.type().bits();
    if (number instanceof ConstantInt wide && width > Long.SIZE) {
      for (int bit = 0; bit < width; bit += Integer.SIZE) {
        instruction.add(wide.unsignedBig().shiftRight(bit).intValue());
      }
      return instruction;
    }
    long bits =
        number instanceof ConstantInt integer
            ? integer.unsigned()
            : ((ConstantFloat) number).bits();
    return width > Integer.SIZE ? instruction.addLong(bits) : instruction.add((int) bits);
  }

  InstructionBuilder bool(boolean value, boolean isSpecializable) {
    Op plain = value ? Op.ConstantTrue : Op.ConstantFalse;
    Op specializable = value ? Op.SpecConstantTrue : Op.SpecConstantFalse;
    return out.spirv.begin(isSpecializable ? specializable : plain, out.type(out.irTypes.i1()));
  }

  /** Declares a struct, array or vector member by member, whatever its form. */
  int composite(Constant whole, Type type) {
    int typeId = out.type(type);
    LongComposites.checkConstant(out, type.memberCount());
    int[] members = new int[(int) type.memberCount()];
    boolean isSpecialized = false;
    for (int i = 0; i < members.length; i++) {
      Constant member = requireNonNull(out.irConstants.member(whole, i));
      members[i] = out.value(member, out.pointees.memberType(type, i));
      if (member instanceof GlobalVariable) {
        members[i] = asConstant(members[i]);
      }
      isSpecialized |= specialized.get(members[i]);
    }
    Op op = isSpecialized ? Op.SpecConstantComposite : Op.ConstantComposite;
    int id = out.spirv.begin(op, typeId).add(members).intern();
    if (isSpecialized) {
      specialized.set(id);
    }
    for (int member : members) {
      if (out.references.matters(member)) {
        out.references.add(id, member);
      }
    }
    return id;
  }

  /** A composite may not hold a variable itself, only an address that is computed from it. */
  private int asConstant(int pointer) {
    Op definition = out.spirv.op(out.spirv.definition(pointer));
    if (definition != Op.Variable && definition != Op.UntypedVariableKHR) {
      return pointer;
    }
    boolean isTyped = definition == Op.Variable;
    int zero = isTyped ? out.value(out.irConstants.i32(0)) : 0;
    InstructionBuilder address = out.spirv.begin(Op.SpecConstantOp, out.spirv.typeOf(pointer));
    address.add((isTyped ? Op.InBoundsPtrAccessChain : Op.Bitcast).value()).add(pointer);
    return intern(isTyped ? address.add(zero) : address);
  }

  /** Finishes an {@code OpSpecConstantOp}. */
  int intern(InstructionBuilder operation) {
    int id = operation.intern();
    if (!specialized.get(id)) {
      specialized.set(id);
      int handle = out.spirv.definition(id);
      // A literal may be taken for an id here, which at worst widens an interface.
      for (int i = 1; i < out.spirv.operandCount(handle); i++) {
        int operand = out.spirv.operand(handle, i);
        if (operand > 0 && out.references.matters(operand)) {
          out.references.add(id, operand);
        }
      }
    }
    return id;
  }

  /** The only aliases that legalization leaves are those of functions. */
  private int functionPointer(GlobalValue global, Type type) {
    Function function = (Function) (global instanceof GlobalAlias alias ? alias.target() : global);
    int typeId = out.type(type);
    int target = out.functions.id(function);
    int id = out.spirv.begin(Op.ConstantFunctionPointerINTEL, typeId).add(target).intern();
    out.spirv.name(id, global.symbol());
    out.references.add(id, target);
    return id;
  }

  /** Declares the sampler that OpenCL C encodes in an integer. */
  int sampler(int bits) {
    return out.spirv
        .begin(Op.ConstantSampler, out.spirv.begin(Op.TypeSampler).intern())
        .add(bits >> 1 & 7)
        .add(bits & 1)
        .add(Math.max(0, (bits >> 4 & 3) - 1))
        .intern();
  }
}
