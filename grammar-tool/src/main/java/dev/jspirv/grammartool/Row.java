package dev.jspirv.grammartool;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One instruction or enumerant. */
final class Row {
  /** The version of a row that no SPIR-V version has in core. */
  static final String NO_VERSION = "None";

  final int number;
  final String name;
  final Set<String> aliases = new LinkedHashSet<>();
  List<String> operands = new ArrayList<>();
  List<String> capabilities = List.of();
  List<String> extensions = List.of();
  String version = NO_VERSION;
  @Nullable String text;

  Row(int number, String name) {
    this.number = number;
    this.name = name;
  }
}
