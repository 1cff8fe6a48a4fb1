package dev.jspirv.writer.emit;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.hook.WriterHooks;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantData;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Operands;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.write.Section;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what {@code __attribute__((annotate))} says into {@code UserSemantic} decorations. */
final class Annotations {
  static final String GLOBALS = "llvm.global.annotations";

  // The operands of an annotation's call, and the fields of a global's entry.
  private static final int TEXT = 1;
  private static final int ARGUMENTS = 4;

  private final Emission out;

  /** What each annotated pointer was before its first annotation, which makes it point to bytes. */
  private final Map<Value, Value> originals = new HashMap<>();

  Annotations(Emission out) {
    this.out = out;
  }

  void emitCall(Call call) {
    Value annotated = call.argument(0);
    if (!call.type().isVoid()) {
      out.passOn(call, annotated);
    }
    // Front ends cast a pointer to bytes only to annotate it.
    while (annotated instanceof Instruction cast && isPointerCast(cast)) {
      annotated = cast.operand(0);
    }
    if (out.intrinsicOf(call) == Intrinsic.PTR_ANNOTATION) {
      annotated = originals.getOrDefault(annotated, annotated);
      originals.put(call, annotated);
    }
    Value arguments = call.argumentCount() > ARGUMENTS ? call.argument(ARGUMENTS) : null;
    // Equal constants share an id, so one use of them cannot be singled out.
    if (!(annotated instanceof Constant) || annotated instanceof GlobalObject) {
      annotate(call, annotated, call.argument(TEXT), arguments);
    }
  }

  private static boolean isPointerCast(Instruction instruction) {
    return instruction.opcode() == Opcode.BITCAST && instruction.type().isPointer();
  }

  void emitGlobals(IrModule module) {
    if (!(module.global(GLOBALS) instanceof GlobalVariable list)) {
      return;
    }
    out.gate.setOrigin(list);
    Constant entries = list.initializer();
    for (int i = 0; entries != null && i < entries.operandCount(); i++) {
      Constant entry = entries.operand(i);
      if (entry.operandCount() > TEXT
          && Operands.stripCasts(entry.operand(0)) instanceof GlobalObject global) {
        Constant arguments = entry.operandCount() > ARGUMENTS ? entry.operand(ARGUMENTS) : null;
        annotate(global, global, entry.operand(TEXT), arguments);
      }
    }
  }

  private void annotate(Value source, Value annotated, Value string, @Nullable Value arguments) {
    String text = text(string);
    if (text == null) {
      out.problems.warning("an annotation whose text is not constant is left out", out.culprit());
      return;
    }
    int target = annotated instanceof Function f ? out.functions.id(f) : out.value(annotated);
    text += arguments == null ? "" : argumentList(arguments);
    for (WriterHooks hook : out.hooks) {
      text = hook.emitAnnotation(text, source, target, out);
    }
    if (text.isEmpty()) {
      return;
    } else if (!out.gate.allows(Decoration.UserSemantic)) {
      out.problems.warning("annotations are left out, since they need SPIR-V 1.4", out.culprit());
      return;
    }
    out.spirv
        .beginDecoration(target, Decoration.UserSemantic)
        .add(text)
        .intern(Section.DECORATIONS);
  }

  /** The attribute's further arguments as a suffix of its text, such as {@code ": 1, 2"}. */
  private String argumentList(Value pointer) {
    Constant fields = content(pointer);
    StringBuilder list = new StringBuilder();
    for (int i = 0; fields != null && i < fieldCount(fields); i++) {
      Constant field = requireNonNull(out.irConstants.member(fields, i));
      String text = text(field);
      if (field instanceof ConstantInt integer) {
        text = Long.toString(field.type().isInteger(1) ? integer.unsigned() : integer.signed());
      }
      if (text != null) {
        list.append(list.isEmpty() ? ": " : ", ").append(text);
      }
    }
    return list.toString();
  }

  private static long fieldCount(Constant fields) {
    return fields.type() instanceof StructType struct ? struct.memberCount() : 0;
  }

  /** The C string that a constant points to, or null if it points to none. */
  static @Nullable String text(Value pointer) {
    Constant content = content(pointer);
    if (content instanceof ConstantData data && data.isString()) {
      String text = data.asString();
      int end = text.indexOf('\0');
      return end < 0 ? text : text.substring(0, end);
    }
    return content != null && content.isZero() ? "" : null;
  }

  private static @Nullable Constant content(Value pointer) {
    return Operands.stripCasts(pointer) instanceof GlobalVariable variable
        ? variable.initializer()
        : null;
  }
}
