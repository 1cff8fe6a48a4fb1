package dev.jspirv.ir.print;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.BlockAddress;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantData;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.ConstantFloat;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.InlineAsm;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.ArrayType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Writes values and metadata where they are used: by name, by number, or as constants in full. */
final class OperandPrinter {
  /** The first LLVM that prints {@code splat}. */
  private static final int SPLAT_VERSION = 20;

  private final Text out;
  private final ConstantTable constants;
  private final TypePrinter types;
  private final Numbering numbering;
  private final FloatPrinter floats;
  private final int llvmVersion;

  OperandPrinter(
      Text out, IrModule module, TypePrinter types, Numbering numbering, int llvmVersion) {
    this.out = out;
    this.constants = module.constants();
    this.types = types;
    this.numbering = numbering;
    this.floats = new FloatPrinter(out);
    this.llvmVersion = llvmVersion;
  }

  Text typed(Value value) {
    types.type(value.type()).add(' ');
    return value(value);
  }

  Text value(Value value) {
    return switch (value.kind()) {
      case INSTRUCTION, ARGUMENT, BLOCK -> {
        out.add('%');
        yield identifier(value);
      }
      case FUNCTION, VARIABLE, ALIAS, IFUNC -> {
        out.add('@');
        yield identifier(value);
      }
      case INTEGER -> integer((ConstantInt) value);
      case FLOAT -> floats.print((ConstantFloat) value);
      case METADATA -> metadata(((MetadataValue) value).metadata());
      case INLINE_ASM -> assembly((InlineAsm) value);
      default -> constant((Constant) value);
    };
  }

  /** Writes a name or number without its sigil. */
  Text identifier(Value value) {
    String name = value.name();
    if (name != null) {
      return out.name(name);
    }
    int number = numbering.of(value);
    return number == Numbering.NONE ? out.add("<badref>") : out.number(number);
  }

  private Text integer(ConstantInt integer) {
    int bits = integer.type().bits();
    if (bits == 1) {
      return out.add(integer.isZero() ? "false" : "true");
    }
    return bits > Long.SIZE
        ? out.add(integer.signedBig().toString())
        : out.number(integer.signed());
  }

  private Text assembly(InlineAsm assembly) {
    out.add("asm");
    Vocabulary.ASSEMBLY_FLAGS.write(assembly.flags(), " ", " ", out);
    return out.add(' ').quoted(assembly.assembly()).comma().quoted(assembly.constraints());
  }

  // Constants

  private Text constant(Constant constant) {
    Type type = constant.type();
    return switch (constant.kind()) {
      case ZERO ->
          out.add(
              type.isPointer()
                  ? "null"
                  : type.kind() == TypeKind.TOKEN ? "none" : "zeroinitializer");
      case UNDEF -> out.add("undef");
      case POISON -> out.add("poison");
      case AGGREGATE -> members(constant);
      case DATA -> data((ConstantData) constant);
      case SPLAT -> splat(constant);
      case EXPRESSION -> expression((ConstantExpr) constant);
      case BLOCK_ADDRESS -> {
        out.add("blockaddress(");
        value(constant.operand(0)).comma();
        yield value(((BlockAddress) constant).block()).add(')');
      }
      case DSO_LOCAL_EQUIVALENT, NO_CFI -> {
        out.add(constant.kind() == ValueKind.NO_CFI ? "no_cfi " : "dso_local_equivalent ");
        yield value(constant.operand(0));
      }
      case PTRAUTH -> signedPointer(constant);
      default -> out.add("<placeholder>");
    };
  }

  private Text members(Constant aggregate) {
    Type type = aggregate.type();
    boolean packed = type instanceof StructType struct && struct.isPacked();
    out.add(type.isVector() ? "<" : type instanceof ArrayType ? "[" : packed ? "<{ " : "{ ");
    for (long i = 0, count = expandable(type); i < count; i++) {
      out.separate(i);
      typed(requireNonNull(constants.member(aggregate, i)));
    }
    return out.add(type.isVector() ? ">" : type instanceof ArrayType ? "]" : packed ? " }>" : " }");
  }

  private static long expandable(Type type) {
    if (type.memberCount() > Limits.CONSTANT_MEMBERS) {
      throw new IrException("a constant has more than " + Limits.CONSTANT_MEMBERS + " members");
    }
    return type.memberCount();
  }

  private Text data(ConstantData data) {
    return data.isString() ? out.add('c').quoted(data.asString()) : members(data);
  }

  private Text splat(Constant splat) {
    Constant lane = splat.operand(0);
    boolean number = lane instanceof ConstantInt || lane instanceof ConstantFloat;
    if (!((VectorType) splat.type()).isScalable() && (!number || llvmVersion < SPLAT_VERSION)) {
      return members(splat);
    }
    out.add("splat (");
    return typed(lane).add(')');
  }

  /** Writes the mask of a shuffle, which is never a {@code splat} and has no {@code undef}. */
  Text mask(Value mask) {
    types.type(mask.type()).add(' ');
    if (mask.kind() != ValueKind.AGGREGATE && mask.kind() != ValueKind.SPLAT) {
      return mask.kind() == ValueKind.UNDEF ? out.add("poison") : value(mask);
    }
    out.add('<');
    for (long i = 0, count = expandable(mask.type()); i < count; i++) {
      out.separate(i).add("i32 ");
      if (constants.member((Constant) mask, i) instanceof ConstantInt lane) {
        integer(lane);
      } else {
        out.add("poison");
      }
    }
    return out.add('>');
  }

  private Text expression(ConstantExpr expression) {
    Opcode opcode = expression.opcode();
    out.add(opcode.keyword());
    flags(expression.flags());
    ConstantExpr.InRange range = expression.inRange();
    if (range != null) {
      out.add(" inrange(").number(range.start()).comma().number(range.end()).add(')');
    }
    out.add(" (");
    if (opcode == Opcode.GET_ELEMENT_PTR) {
      types.type(expression.sourceType()).comma();
    }
    operands(expression, expression.operandCount());
    if (opcode.isCast()) {
      out.add(" to ");
      types.type(expression.type());
    }
    return out.add(')');
  }

  /** Writes the flags that follow an opcode, each after a space. */
  void flags(int flags) {
    if (flags != 0) {
      int implied = (flags & Flags.IN_BOUNDS) != 0 ? Flags.NO_UNSIGNED_SIGNED_WRAP : 0;
      Vocabulary.FLAGS.write(flags & ~implied, " ", " ", out);
    }
  }

  private Text signedPointer(Constant pointer) {
    int count = pointer.operandCount();
    while (count > 2 && pointer.operand(count - 1).isZero()) {
      count--;
    }
    out.add("ptrauth (");
    operands(pointer, count);
    return out.add(')');
  }

  private void operands(Constant constant, int count) {
    for (int i = 0; i < count; i++) {
      out.separate(i);
      typed(constant.operand(i));
    }
  }

  // Metadata

  Text metadata(@Nullable Metadata metadata) {
    if (metadata instanceof MdNode node) {
      return node.is(MdKind.EXPRESSION)
          ? debugExpression(node)
          : out.add('!').number(numbering.of(node));
    } else if (metadata instanceof MdString string) {
      return out.add('!').quoted(string.value());
    } else if (metadata instanceof ValueMetadata wrapper) {
      return typed(wrapper.value());
    } else if (metadata instanceof MdInteger integer) {
      return out.add(integer.toString());
    } else if (metadata instanceof ArgList list) {
      out.add("!DIArgList(");
      for (int i = 0; i < list.values().size(); i++) {
        out.separate(i);
        typed(list.values().get(i).value());
      }
      return out.add(')');
    }
    return out.add("null");
  }

  private Text debugExpression(MdNode expression) {
    out.add("!DIExpression(");
    int nextOperation = 0;
    long operation = 0;
    for (int i = 0; i < expression.integerCount(); i++) {
      long element = expression.integerAt(i);
      String name = null;
      if (i == nextOperation) {
        operation = element;
        nextOperation += 1 + DwarfOperations.argumentCount(operation);
        name = DwarfNames.OPERATION.name(element);
      } else if (operation == DwarfOperations.LLVM_CONVERT && i == nextOperation - 1) {
        name = DwarfNames.ENCODING.name(element);
      }
      out.separate(i).add(name != null ? name : Long.toUnsignedString(element));
    }
    return out.add(')');
  }
}
