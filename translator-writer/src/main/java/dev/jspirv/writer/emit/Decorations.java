package dev.jspirv.writer.emit;

import dev.jspirv.common.mapping.FastMath;
import dev.jspirv.common.mapping.FunctionDecoration;
import dev.jspirv.common.mapping.Linkages;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.common.mapping.ParameterAttributes;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.FunctionParameterAttribute;
import dev.jspirv.spirv.generated.LinkageType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decorates ids with what the IR says of their values. */
final class Decorations {
  private static final String KIND = "spirv.Decorations";

  private final Emission out;
  private final boolean allowsWrapFlags;

  Decorations(Emission out) {
    this.out = out;
    allowsWrapFlags = out.gate.allows(Decoration.NoSignedWrap);
  }

  void linkage(GlobalObject global, int id) {
    LinkageType linkage = Linkages.of(global);
    if (linkage == null || states(global, Decoration.LinkageAttributes)) {
      return;
    } else if (linkage == LinkageType.Import
        && global instanceof Function
        && !global.isDeclaration()) {
      // An import has no body, and this copy of another module's function is as good as it.
      return;
    }
    out.spirv
        .beginDecoration(id, Decoration.LinkageAttributes)
        .add(global.symbol())
        .add(out.gate.allows(linkage) ? linkage : LinkageType.Export)
        .intern(Section.DECORATIONS);
  }

  /** States an alignment in bytes, unless it is 0. */
  void alignment(Annotated value, int id, long alignment) {
    if (alignment != 0 && !states(value, Decoration.Alignment)) {
      out.spirv
          .beginDecoration(id, Decoration.Alignment)
          .add(literalAlignment(alignment))
          .emit(Section.DECORATIONS);
    }
  }

  /** LLVM's greatest alignment is one bit too wide for a literal, and implies the next one. */
  static int literalAlignment(long alignment) {
    return (int) Math.min(alignment, 1L << 31);
  }

  void parameter(Argument argument, int id) {
    AttributeSet attributes = argument.attributes();
    if (attributes.isEmpty()) {
      return;
    }
    attributes(attributes, id);
    if (!(out.typeOf(argument) instanceof TypedPointerType)) {
      return;
    }
    MdNode stated = statedList(argument);
    for (ParameterAttributes.Measure measure : ParameterAttributes.MEASURES) {
      long bytes = attributes.integer(measure.kind(), 0);
      if (bytes != 0
          && bytes >>> 32 == 0
          && out.gate.allows(measure.decoration())
          && !holds(stated, measure.decoration())) {
        out.spirv.decorate(id, measure.decoration(), (int) bytes);
      }
    }
  }

  void attributes(AttributeSet attributes, int id) {
    for (FunctionParameterAttribute attribute : ParameterAttributes.encode(attributes)) {
      out.spirv.decorate(id, Decoration.FuncParamAttr, attribute.value());
    }
  }

  /** States that an operation does not wrap, if the options allow it. */
  void wrapFlags(Instruction operation, int id) {
    if (operation.has(Flags.NO_SIGNED_WRAP) && allowsWrapFlags) {
      derive(operation, id, Decoration.NoSignedWrap);
    }
    if (operation.has(Flags.NO_UNSIGNED_WRAP) && allowsWrapFlags) {
      derive(operation, id, Decoration.NoUnsignedWrap);
    }
  }

  /** Decorates a new id, unless its metadata will. */
  private void derive(Instruction operation, int id, Decoration decoration) {
    if (!states(operation, decoration)) {
      out.spirv.beginDecoration(id, decoration).emit(Section.DECORATIONS);
    }
  }

  /**
   * States fast-math flags, if the options allow it.
   *
   * @param since the first version in which the instruction may have them
   */
  void fastMath(Instruction operation, int flags, int id, Version since) {
    if ((flags & Flags.FAST) == 0 || states(operation, Decoration.FPFastMathMode)) {
      return;
    }
    int allowed = FastMath.CORE_BITS;
    for (int i = 0; i < out.hooks.size(); i++) {
      if (out.hooks.get(i).emitFastMath(operation, flags, id, out)) {
        return;
      }
      allowed |= out.hooks.get(i).fastMathBits(out);
    }
    int mode = FastMath.mode(flags) & allowed;
    if (mode != 0 && out.gate.allows(since)) {
      out.gate.requireVersion(since, "FPFastMathMode");
      out.spirv.decorate(id, Decoration.FPFastMathMode, mode);
    }
  }

  /** Adds the decoration that a row gives to a function's metadata, unless it is stated. */
  void hint(FunctionDecoration row, Function function, int id) {
    MdNode node = function.metadata(row.kind());
    if (node == null || states(function, row.decoration())) {
      return;
    }
    int[] integers = MetadataLiterals.integers(node, 0);
    int[] literals = integers == null ? null : row.encode(function, integers);
    if (integers == null
        || (literals != null && literals.length != row.decoration().facts().operandCount())) {
      throw out.refusal("the operands of !" + row.kind() + " are malformed");
    } else if (literals != null && out.allowsHint(row.decoration(), row.kind())) {
      out.spirv.beginDecoration(id, row.decoration()).add(literals).emit(Section.DECORATIONS);
    }
  }

  /** Adds the decorations of a value's {@code !spirv.Decorations}. */
  void stated(Annotated value, int id) {
    MdNode list = value.metadata(KIND);
    if (list != null) {
      list(list, id);
    }
  }

  /** Adds the decorations of a function's {@code !spirv.ParameterDecorations}. */
  void statedOfParameters(Function function) {
    for (Argument argument : function.arguments()) {
      MdNode list = statedList(argument);
      if (list != null) {
        list(list, out.idOf(argument));
      }
    }
  }

  private static @Nullable MdNode statedList(Argument argument) {
    MdNode lists = argument.function().metadata("spirv.ParameterDecorations");
    return lists == null ? null : lists.nodeAt(argument.position());
  }

  /** Adds decorations, each a node of its number and its operands. */
  void list(MdNode list, int id) {
    for (int i = 0; i < list.operandCount(); i++) {
      MdNode node = list.nodeAt(i);
      ConstantInt number = number(node);
      if (node == null || number == null) {
        throw out.refusal("a decoration must be a node that begins with an integer");
      }
      Decoration decoration = Decoration.byValue(number.intValue());
      if (decoration == Decoration.NonWritable && out.culprit() instanceof Alloca) {
        out.gate.requireVersion(Version.V1_4, "NonWritable on a function's variable");
      }
      InstructionBuilder instruction =
          decoration != null
              ? out.spirv.beginDecoration(id, decoration)
              : out.spirv.begin(Op.Decorate).add(id).add(number.intValue());
      // SYCL gives a value even to a decoration that has no operands.
      boolean isFlag = decoration != null && decoration.facts().operandCount() == 0;
      List<@Nullable Metadata> operands =
          node.operands().subList(1, isFlag ? 1 : node.operandCount());
      MetadataOperands.add(out, instruction, decoration, operands).intern(Section.DECORATIONS);
    }
  }

  private static boolean states(Annotated value, Decoration decoration) {
    return holds(value.metadata(KIND), decoration);
  }

  private static boolean holds(@Nullable MdNode list, Decoration decoration) {
    for (int i = 0; list != null && i < list.operandCount(); i++) {
      ConstantInt number = number(list.nodeAt(i));
      if (number != null && number.intValue() == decoration.value()) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable ConstantInt number(@Nullable MdNode node) {
    return node == null || node.operandCount() == 0 ? null : ValueMetadata.integer(node.operand(0));
  }
}
