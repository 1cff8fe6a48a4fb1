package dev.jspirv.reader;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.mapping.FastMath;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.grammar.Operand;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.Annotations;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies decorations: as flags and alignments, and as {@code !spirv.Decorations}. */
final class DecorationReader {
  private static final long MAX_ALIGNMENT = 1L << 32;

  private final ModuleReader in;
  private final Annotations annotations;
  private final boolean keepsAll;

  DecorationReader(ModuleReader in) {
    this.in = in;
    annotations = in.source.annotations();
    keepsAll =
        in.options().targetEnvironment() == TranslationOptions.TargetEnvironment.SPIRV_FRIENDLY;
  }

  /** Whether decorations are kept as metadata even where no kernel's interface needs them. */
  boolean keepsAll() {
    return keepsAll;
  }

  /** Decorates an instruction, and returns what its users are to use. */
  Value applyToInstruction(int id, Instruction instruction) {
    List<Annotation> decorations = annotations.of(id);
    for (int i = 0; i < decorations.size(); i++) {
      instruction.setFlags(instruction.flags() | flags(decorations.get(i), instruction));
    }
    keep(decorations, instruction);
    offer(decorations, instruction);
    return in.annotations.annotate(decorations, instruction);
  }

  void applyToGlobal(int id, GlobalObject global) {
    List<Annotation> decorations = annotations.of(id);
    if (global instanceof GlobalVariable) {
      keep(decorations, global);
    }
    offer(decorations, global);
    if (!annotations.has(id, Decoration.BuiltIn)) {
      in.annotations.annotate(decorations, global);
    }
  }

  /** Lets the extensions apply an id's decorations. */
  void offer(int id, Value value) {
    if (!in.extensions.isEmpty()) {
      offer(annotations.of(id), value);
    }
  }

  private void offer(List<Annotation> decorations, Value value) {
    for (int i = 0; i < in.extensions.size() && !decorations.isEmpty(); i++) {
      in.extensions.get(i).readDecorations(in, decorations, value);
    }
  }

  private static int flags(Annotation decoration, Instruction instruction) {
    int kind = decoration.value();
    if (kind == Decoration.FPFastMathMode.value() && FastMath.appliesTo(instruction)) {
      return FastMath.flags(decoration.operand(0));
    } else if (kind == Decoration.NoSignedWrap.value() && canWrap(instruction)) {
      return Flags.NO_SIGNED_WRAP;
    }
    return kind == Decoration.NoUnsignedWrap.value() && canWrap(instruction)
        ? Flags.NO_UNSIGNED_WRAP
        : 0;
  }

  private static boolean canWrap(Instruction instruction) {
    return switch (instruction.opcode()) {
      case ADD, SUB, MUL, SHL -> true;
      default -> false;
    };
  }

  /** The alignment that an id is decorated with, or {@code otherwise}. */
  long alignment(int id, long otherwise) {
    long stated = measure(id, Decoration.Alignment);
    return stated != 0 ? stated : otherwise;
  }

  /** The number in {@code Alignment} or {@code MaxByteOffset}, or in its form with an id; or 0. */
  long measure(int id, Decoration literalForm) {
    List<Annotation> decorations = annotations.of(id);
    for (int i = 0; i < decorations.size(); i++) {
      Annotation decoration = decorations.get(i);
      if (literalForm(decoration.value()) == literalForm.value()) {
        long number =
            decoration.value() == literalForm.value()
                ? Integer.toUnsignedLong(decoration.operand(0))
                : in.integer(decoration.operand(0)).unsigned();
        return literalForm == Decoration.Alignment
            ? checkAlignment(decoration.instruction(), number)
            : number;
      }
    }
    return 0;
  }

  private static int literalForm(int decoration) {
    if (decoration == Decoration.AlignmentId.value()) {
      return Decoration.Alignment.value();
    }
    return decoration == Decoration.MaxByteOffsetId.value()
        ? Decoration.MaxByteOffset.value()
        : decoration;
  }

  static long checkAlignment(SpirvInstruction instruction, long alignment) {
    if (Long.bitCount(alignment) > 1 || alignment < 0 || alignment > MAX_ALIGNMENT) {
      throw instruction.error("has an alignment that is not a power of two");
    }
    return alignment;
  }

  private void keep(List<Annotation> decorations, Annotated holder) {
    if (keepsAll && !decorations.isEmpty()) {
      MdNode list = toMetadata(decorations);
      if (list.operandCount() > 0) {
        holder.setMetadata("spirv.Decorations", list);
      }
    }
  }

  /** A node for each decoration, in the order of their numbers. */
  MdNode toMetadata(List<Annotation> decorations) {
    List<Annotation> sorted = new ArrayList<>(decorations);
    if (sorted.size() > 1) {
      sorted.sort(new ByNumber());
    }
    List<MdNode> nodes = new ArrayList<>(sorted.size());
    for (Annotation decoration : sorted) {
      List<Metadata> operands = operands(decoration);
      if (operands != null) {
        nodes.add(in.module.metadata().tuple(operands));
      }
    }
    return in.module.metadata().tuple(nodes);
  }

  /** The number and its operands, or null if one is an id that only an extension can read. */
  private @Nullable List<Metadata> operands(Annotation decoration) {
    List<Metadata> operands = new ArrayList<>();
    operands.add(MetadataLiterals.i32(in.module, literalForm(decoration.value())));
    Decoration known = decoration.decoration();
    int described = known == null ? 0 : known.facts().operandCount();
    for (int i = 0, index = 0; index < decoration.operandCount(); i++) {
      Operand.Form form =
          known == null || described == 0
              ? Operand.Form.LITERAL
              : known.facts().operand(Math.min(i, described - 1)).form();
      int word = decoration.operand(index);
      if (form == Operand.Form.STRING) {
        operands.add(in.module.metadata().string(decoration.string(index)));
      } else if (form != Operand.Form.ID) {
        operands.add(MetadataLiterals.i32(in.module, word));
      } else if (ConstantReader.isConstant(in.source.definition(word).op())) {
        operands.add(in.module.asMetadata(in.integer(word)));
      } else {
        return null;
      }
      index = form == Operand.Form.STRING ? decoration.afterString(index) : index + 1;
    }
    return operands;
  }

  private static final class ByNumber implements Comparator<Annotation> {
    @Override
    public int compare(Annotation left, Annotation right) {
      return Integer.compareUnsigned(left.value(), right.value());
    }
  }
}
