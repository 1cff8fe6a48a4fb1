package dev.jspirv.ir.print;

import dev.jspirv.ir.Comdat;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the sections of a module in order, with an empty line before each. */
final class ModulePrinter {
  private final Printers printers;
  private final IrModule module;
  private final Text out;
  private final GlobalPrinter globals;

  ModulePrinter(Printers printers) {
    this.printers = printers;
    this.module = printers.module;
    this.out = printers.out;
    this.globals = new GlobalPrinter(printers);
  }

  void print() {
    header();
    assembly();
    printers.types.definitions(section(StructFinder.find(module)));
    comdats();
    for (GlobalVariable variable : section(module.variables())) {
      globals.variable(variable);
    }
    for (GlobalAlias alias : section(module.aliases())) {
      globals.alias(alias);
    }
    for (GlobalAlias ifunc : section(module.ifuncs())) {
      globals.alias(ifunc);
    }
    numberAheadOfBodies();
    for (Function function : module.functions()) {
      out.add('\n');
      globals.function(function);
    }
    for (AttributeSet group : section(printers.numbering.groups())) {
      printers.attributes.group(printers.numbering.of(group), group);
    }
    metadata();
  }

  private <C extends Collection<?>> C section(C items) {
    out.add(items.isEmpty() ? "" : "\n");
    return items;
  }

  private void header() {
    out.add("; ModuleID = '").escaped(module.sourceFileName()).add("'\n");
    setting("source_filename = ", module.sourceFileName());
    setting("target datalayout = ", module.dataLayoutText());
    setting("target triple = ", module.triple());
  }

  private void setting(String introduction, String text) {
    if (!text.isEmpty()) {
      out.add(introduction).quoted(text).add('\n');
    }
  }

  private void assembly() {
    String assembly = module.assembly();
    out.add(assembly.isEmpty() ? "" : "\n");
    for (int from = 0; from < assembly.length(); ) {
      int lineFeed = assembly.indexOf('\n', from);
      int to = lineFeed < 0 ? assembly.length() : lineFeed;
      out.add("module asm ").quoted(assembly.substring(from, to)).add('\n');
      from = to + 1;
    }
  }

  private void comdats() {
    List<GlobalObject> members = new ArrayList<>(module.functions());
    members.addAll(module.variables());
    Set<String> printed = new HashSet<>();
    for (GlobalObject member : members) {
      Comdat comdat = member.comdat();
      if (comdat != null && printed.add(comdat.name())) {
        out.add("\n$").name(comdat.name()).add(" = comdat ");
        out.add(comdat.selection().keyword()).add('\n');
      }
    }
  }

  /** Numbers what is printed after the functions' bodies, but numbered before them. */
  private void numberAheadOfBodies() {
    for (NamedMetadata named : module.namedMetadata()) {
      for (MdNode node : named) {
        printers.numbering.of(node);
      }
    }
    for (Function function : module.functions()) {
      if (!function.attributes().function().isEmpty()) {
        printers.numbering.of(function.attributes().function());
      }
    }
  }

  private void metadata() {
    for (NamedMetadata named : section(module.namedMetadata())) {
      printers.metadata.named(named);
    }
    List<MdNode> nodes = section(printers.numbering.nodes());
    for (int i = 0; i < nodes.size(); i++) {
      printers.metadata.definition(i, nodes.get(i));
    }
  }
}
