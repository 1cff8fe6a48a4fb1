package dev.jspirv.common.extension.fpga;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An extension whose decorations LLVM IR spells as the fields of annotations. A field stays in its
 * text if the extension is off, if it is malformed, or if it contradicts an earlier annotation.
 */
public abstract class AnnotatedDecorations implements Extension {
  /** A trigger: the annotations of variables. */
  public static final String OF_VARIABLES = "llvm.var.annotation";

  /** A trigger: the annotations of pointers. */
  public static final String OF_POINTERS = "llvm.ptr.annotation";

  /** A trigger: the annotations of globals. */
  public static final String OF_GLOBALS = "llvm.global.annotations";

  private final List<FieldRow> rows;

  /** The operands that were written, by the target, the decoration and its {@link #subject}. */
  private final Map<List<?>, List<?>> written = new HashMap<>();

  /** Reading gives the fields in the order of the rows. */
  protected AnnotatedDecorations(FieldRow... rows) {
    this.rows = List.of(rows);
  }

  /** The operands that tell apart the decorations of one kind that an id may have together. */
  protected List<?> subject(List<?> operands) {
    return List.of();
  }

  @Override
  public String emitAnnotation(String text, Value source, int target, Emitter emitter) {
    if (!emitter.spirv().gate().allows(rows.get(0).decoration())) {
      return text;
    }
    AnnotationText annotation = new AnnotationText(text);
    for (FieldRow row : rows) {
      emitFields(row, annotation, target, emitter);
    }
    emitOtherFields(annotation, target, emitter);
    return annotation.rest();
  }

  /** Takes the fields that no row describes. */
  protected void emitOtherFields(AnnotationText annotation, int target, Emitter emitter) {}

  /** A front end states a default first, so the last field on a subject is the one that counts. */
  private void emitFields(FieldRow row, AnnotationText annotation, int target, Emitter emitter) {
    Map<List<?>, AnnotationText.Field> last = new LinkedHashMap<>();
    for (AnnotationText.Field field : annotation.fields()) {
      List<?> operands = row.encode(field);
      AnnotationText.Field earlier = operands == null ? null : last.put(subject(operands), field);
      if (earlier != null) {
        earlier.take();
      }
    }
    for (AnnotationText.Field field : last.values()) {
      if (decorate(target, row.decoration(), Objects.requireNonNull(row.encode(field)), emitter)) {
        field.take();
      }
    }
  }

  /** Decorates an id with strings or integers, unless it already has others. */
  protected final boolean decorate(
      int target, Decoration decoration, List<?> operands, Emitter emitter) {
    List<?> earlier = written.putIfAbsent(List.of(target, decoration, subject(operands)), operands);
    if (earlier != null) {
      return earlier.equals(operands);
    }
    InstructionBuilder instruction = emitter.spirv().beginDecoration(target, decoration);
    for (Object operand : operands) {
      if (operand instanceof Integer number) {
        instruction.add(number);
      } else {
        instruction.add(operand.toString());
      }
    }
    instruction.intern(Section.DECORATIONS);
    return true;
  }

  /** The fields of all extensions make one text. */
  @Override
  public final void readAnnotations(Importer in, List<Annotation> decorations, List<String> texts) {
    String fields = readFields(decorations);
    if (!fields.isEmpty()) {
      texts.add(texts.isEmpty() ? fields : fields + texts.remove(texts.size() - 1));
    }
  }

  /** The fields that spell this extension's share of an id's decorations. */
  protected String readFields(List<Annotation> decorations) {
    StringBuilder fields = new StringBuilder();
    for (FieldRow row : rows) {
      for (Annotation decoration : decorations) {
        if (row.name() != null && decoration.decoration() == row.decoration()) {
          fields.append(row.decode(decoration));
        }
      }
    }
    return fields.toString();
  }
}
