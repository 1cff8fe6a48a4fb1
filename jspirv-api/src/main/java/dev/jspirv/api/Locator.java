package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import dev.jspirv.api.Diagnostic.Severity;
import dev.jspirv.common.Problem;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.spirv.binary.SpirvException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the offsets and values that stages complain about into places in one source. */
record Locator(Source source, Format format) {
  private static final int LONGEST_INSTRUCTION = 300;

  Diagnostic locate(Problem problem) {
    Severity severity = problem.isError() ? Severity.ERROR : Severity.WARNING;
    int offset = format == Format.LLVM_TEXT ? problem.sourceOffset() : Value.NO_OFFSET;
    List<String> notes = new ArrayList<>();
    String enclosure = offset == Value.NO_OFFSET ? enclosure(problem.culprit()) : null;
    if (enclosure != null) {
      notes.add("  in " + enclosure);
    }
    if (problem.culprit() instanceof Instruction instruction
        && instruction.debugLocation() instanceof DiLocation location
        && location.line() != 0) {
      notes.add("  compiled from " + originalPlace(location));
    }
    return diagnostic(severity, problem.message(), offset, notes);
  }

  Diagnostic locate(SpirvException failure) {
    List<String> notes =
        failure.wordOffset() < 0 ? List.of() : List.of("  at word " + failure.wordOffset());
    return diagnostic(
        Severity.ERROR, String.valueOf(failure.getMessage()), failure.textOffset(), notes);
  }

  private Diagnostic diagnostic(
      Severity severity, String message, int textOffset, List<String> notes) {
    TextPosition position =
        textOffset < 0
            ? new TextPosition(0, 0, List.of())
            : TextPosition.of(source.bytes(), textOffset);
    List<String> context = new ArrayList<>();
    for (String line : position.excerpt()) {
      context.add(withoutControls(line));
    }
    for (String note : notes) {
      context.add(readable(note));
    }
    return new Diagnostic(
        severity,
        source.name(),
        position.line(),
        position.column(),
        readable(message).stripTrailing(),
        context,
        Optional.empty());
  }

  private static @Nullable String enclosure(@Nullable Value culprit) {
    if (culprit instanceof Instruction instruction && instruction.isInserted()) {
      String text = IrPrinter.instruction(instruction.function().module(), instruction);
      return enclosure(instruction.block())
          + ": "
          + Ascii.truncate(text, LONGEST_INSTRUCTION, "...");
    }
    if (culprit instanceof BasicBlock block) {
      return enclosure(block.function()) + (block.name() == null ? "" : ", block %" + block.name());
    }
    if (culprit instanceof Argument argument) {
      return "a parameter of " + enclosure(argument.function());
    }
    if (culprit instanceof GlobalValue global) {
      return global.name() == null ? "an unnamed global" : "@" + global.name();
    }
    return null;
  }

  private static String originalPlace(DiLocation location) {
    MdNode file = location.scope().node(MdField.FILE);
    String name = file == null ? "<unknown>" : file.string(MdField.FILENAME);
    return name + ":" + location.line() + (location.column() == 0 ? "" : ":" + location.column());
  }

  /** Decodes a string of the modules, which holds a byte in each char, for display. */
  static String readable(String bytes) {
    return withoutControls(new String(bytes.getBytes(ISO_8859_1), UTF_8));
  }

  /** Input must not be able to drive the terminal that shows a diagnostic. */
  private static String withoutControls(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i]) && chars[i] != '\n' && chars[i] != '\t') {
        chars[i] = '?';
      }
    }
    return new String(chars);
  }
}
