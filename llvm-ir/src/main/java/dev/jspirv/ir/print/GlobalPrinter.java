package dev.jspirv.ir.print;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Comdat;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.Visibility;
import dev.jspirv.ir.attribute.AttributeList;
import org.jspecify.annotations.Nullable;

/** Writes variables, aliases and functions. */
final class GlobalPrinter {
  private final Printers printers;
  private final Text out;
  private final TypePrinter types;
  private final OperandPrinter operands;
  private final BodyPrinter bodies;

  GlobalPrinter(Printers printers) {
    this.printers = printers;
    this.out = printers.out;
    this.types = printers.types;
    this.operands = printers.operands;
    this.bodies = new BodyPrinter(printers);
  }

  void variable(GlobalVariable variable) {
    opening(variable);
    if (variable.addressSpace() != 0) {
      out.add(" addrspace(").number(variable.addressSpace()).add(')');
    }
    out.add(variable.isExternallyInitialized() ? " externally_initialized" : "");
    out.add(variable.isConstant() ? " constant " : " global ");
    types.type(variable.valueType());
    Constant initializer = variable.initializer();
    if (initializer != null) {
      out.add(' ');
      operands.value(initializer);
    }
    string(", section ", variable.section());
    string(", partition ", variable.partition());
    string(", code_model ", variable.codeModel());
    Vocabulary.SANITIZERS.write(variable.sanitizerFlags(), ", ", ", ", out);
    placement(variable, ", ");
    printers.metadata.attachments(variable.attachments(), ", ");
    printers.group(variable.attributes());
    out.add('\n');
  }

  void alias(GlobalAlias alias) {
    opening(alias);
    out.add(alias.kind() == ValueKind.IFUNC ? " ifunc " : " alias ");
    types.type(alias.valueType()).comma();
    if (alias.target() instanceof ConstantExpr) {
      operands.value(alias.target());
    } else {
      operands.typed(alias.target());
    }
    string(", partition ", alias.partition());
    printers.metadata.attachments(alias.attachments(), ", ");
    out.add('\n');
  }

  void function(Function function) {
    AttributeList attributes = function.attributes();
    printers.attributes.comment(attributes.function());
    out.add(function.isDeclaration() ? "declare" : "define");
    if (function.isDeclaration()) {
      printers.metadata.attachments(function.attachments(), " ");
    }
    linking(function);
    printers.callingConvention(function.callingConvention());
    printers.attributes.inline(attributes.result());
    out.add(' ');
    types.type(function.signature().result()).add(' ');
    operands.value(function);
    parameters(function);
    properties(function);
    if (!function.isDeclaration()) {
      printers.metadata.attachments(function.attachments(), " ");
      bodies.print(function);
    }
    out.add('\n');
  }

  private void parameters(Function function) {
    out.add('(');
    for (Argument argument : function.arguments()) {
      out.separate(argument.position());
      types.type(argument.type());
      printers.attributes.inline(argument.attributes());
      if (!function.isDeclaration()) {
        out.add(' ');
        operands.value(argument);
      }
    }
    types.ellipsis(function.signature()).add(')');
  }

  private void properties(Function function) {
    keyword(function.unnamedAddress().keyword());
    printers.codeAddressSpace(function);
    printers.group(function.attributes().function());
    string(" section ", function.section());
    string(" partition ", function.partition());
    placement(function, " ");
    string(" gc ", function.garbageCollector());
    constant(" prefix ", function.prefix());
    constant(" prologue ", function.prologue());
    constant(" personality ", function.personality());
  }

  /** Writes how a variable or alias begins. */
  private void opening(GlobalValue global) {
    operands.value(global).add(" =");
    out.add(global.isDeclaration() && global.linkage() == Linkage.EXTERNAL ? " external" : "");
    linking(global);
    keyword(global.threadLocalMode().keyword());
    keyword(global.unnamedAddress().keyword());
  }

  private void linking(GlobalValue global) {
    boolean impliesLocal =
        global.hasLocalLinkage()
            || (global.visibility() != Visibility.DEFAULT
                && global.linkage() != Linkage.EXTERN_WEAK);
    keyword(global.linkage() == Linkage.EXTERNAL ? "" : global.linkage().keyword());
    keyword(global.isDsoLocal() && !impliesLocal ? "dso_local" : "");
    keyword(global.visibility().keyword());
    keyword(global.dllStorage().keyword());
  }

  private void placement(GlobalObject global, String separator) {
    Comdat comdat = global.comdat();
    if (comdat != null) {
      out.add(separator).add("comdat");
      if (!comdat.name().equals(global.name())) {
        out.add("($").name(comdat.name()).add(')');
      }
    }
    if (global.alignment() != 0) {
      out.add(separator).add("align ").number(global.alignment());
    }
  }

  private void keyword(String keyword) {
    if (!keyword.isEmpty()) {
      out.add(' ').add(keyword);
    }
  }

  private void string(String introduction, @Nullable String text) {
    if (text != null) {
      out.add(introduction).quoted(text);
    }
  }

  private void constant(String introduction, @Nullable Constant constant) {
    if (constant != null) {
      out.add(introduction);
      operands.typed(constant);
    }
  }
}
