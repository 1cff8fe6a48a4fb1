package dev.jspirv.common.extension.fpga;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Metadata on a function that has an integer for each argument. */
public final class ArgumentLists {
  private ArgumentLists() {}

  /** The integer of an argument, or null if it has none or is no pointer. */
  public static @Nullable ConstantInt ofPointer(Argument argument, String kind) {
    MdNode list = argument.function().metadata(kind);
    return list == null
            || argument.position() >= list.operandCount()
            || !argument.type().isPointer()
        ? null
        : ValueMetadata.integer(list.operand(argument.position()));
  }

  /** Attaches a list, unless every one of its integers is {@code nothing}. */
  public static void attach(
      Function function, String kind, List<ConstantInt> integers, ConstantInt nothing) {
    if (Collections.frequency(integers, nothing) < integers.size()) {
      List<Metadata> operands = new ArrayList<>();
      for (ConstantInt integer : integers) {
        operands.add(function.module().asMetadata(integer));
      }
      function.setMetadata(kind, function.module().metadata().tuple(operands));
    }
  }
}
