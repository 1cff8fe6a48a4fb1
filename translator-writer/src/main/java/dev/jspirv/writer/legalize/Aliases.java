package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalVariable;

/** Replaces aliases, which SPIR-V lacks, by what they name. */
final class Aliases {
  private Aliases() {}

  static void resolve(Target target) {
    for (GlobalAlias alias : target.module().aliases()) {
      if (!target.hasGlobal(alias)) {
        alias.replaceWith(alias.target());
        alias.erase();
        if (!alias.hasLocalLinkage()) {
          keepExported(target, alias);
        }
      }
    }
    target.module().constants().mergeDuplicates();
  }

  /**
   * Other modules may call a function by its alias, so a function of that name passes calls on. A
   * variable that they know by no other name takes its alias's.
   */
  private static void keepExported(Target target, GlobalAlias alias) {
    Constant aliasee = alias.target();
    while (aliasee instanceof GlobalAlias inner) {
      aliasee = inner.target();
    }
    if (aliasee instanceof GlobalVariable variable && variable.hasLocalLinkage()) {
      variable.rename(alias.name());
      variable.setLinkage(alias.linkage());
      return;
    }
    if (!(aliasee instanceof Function function) || function.signature().isVariadic()) {
      String message = "alias '" + alias.symbol() + "' is not exported: SPIR-V has no aliases";
      target.problems().warning(message, alias);
      return;
    }
    Function forwarder = target.module().addFunction(alias.name(), function.signature());
    forwarder.setLinkage(alias.linkage());
    forwarder.setSourceOffset(alias.sourceOffset());
    forwarder.setCallingConvention(function.callingConvention());
    forwarder.setAttributes(function.attributes());
    forwarder.setAttachments(function.attachments().without("dbg"));
    Code code = new Code(target.module());
    code.moveToEnd(forwarder.addBlock("entry"));
    code.forwardTo(function);
  }
}
