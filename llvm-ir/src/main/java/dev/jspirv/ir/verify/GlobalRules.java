package dev.jspirv.ir.verify;

import static dev.jspirv.ir.verify.Verifier.require;

import dev.jspirv.ir.Argument;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.DllStorage;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.Visibility;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import java.util.BitSet;

/** Checks variables, aliases and the signatures of functions. */
final class GlobalRules {
  private final IrModule module;
  private final ConstantRules constants;
  private final AttributeRules attributes;
  private final BitSet acyclic = new BitSet();

  GlobalRules(IrModule module, ConstantRules constants) {
    this.module = module;
    this.constants = constants;
    this.attributes = new AttributeRules(module.dataLayout());
  }

  void check() {
    for (GlobalVariable variable : module.variables()) {
      checkLinkage(variable);
      checkVariable(variable);
    }
    for (Function function : module.functions()) {
      checkLinkage(function);
      checkFunction(function);
      attributes.check(function.attributes(), function.signature(), function);
    }
    for (GlobalAlias alias : module.aliases()) {
      checkLinkage(alias);
      constants.check(alias.target(), alias);
      require(
          alias.target().type().equals(alias.type()),
          "Alias and aliasee types should match!",
          alias);
      checkAliasee(alias.target(), alias, 0);
    }
    for (GlobalAlias ifunc : module.ifuncs()) {
      checkLinkage(ifunc);
      constants.check(ifunc.target(), ifunc);
    }
  }

  private static void checkLinkage(GlobalValue global) {
    Linkage linkage = global.linkage();
    if (global.isDeclaration()) {
      require(
          linkage == Linkage.EXTERNAL || linkage == Linkage.EXTERN_WEAK,
          "Global is external, but doesn't have external or weak linkage!",
          global);
      require(
          ((GlobalObject) global).comdat() == null, "Declaration may not be in a Comdat!", global);
    } else {
      require(linkage != Linkage.EXTERN_WEAK, "invalid linkage for a definition", global);
    }
    require(
        global.kind() == ValueKind.VARIABLE
            || (linkage != Linkage.APPENDING && linkage != Linkage.COMMON),
        "Only global variables can have appending or common linkage!",
        global);
    require(
        !global.hasLocalLinkage() || global.visibility() == Visibility.DEFAULT,
        "symbol with local linkage must have default visibility",
        global);
    require(
        global.dllStorage() != DllStorage.IMPORT
            || global.isDeclaration()
            || linkage == Linkage.AVAILABLE_EXTERNALLY,
        "Global is marked as dllimport, but not external",
        global);
  }

  private void checkVariable(GlobalVariable variable) {
    Type type = variable.valueType();
    require(OperandRules.isStorable(type), "invalid type for global variable", variable);
    require(
        variable.linkage() != Linkage.APPENDING || type.kind() == TypeKind.ARRAY,
        "Only global arrays can have appending linkage!",
        variable);
    Constant initializer = variable.initializer();
    if (initializer == null) {
      return;
    }
    constants.check(initializer, variable);
    require(
        initializer.type().equals(type),
        "Global variable initializer type does not match global variable type!",
        variable);
    require(
        module.dataLayout().isSized(type), "Global variable initializer must be sized", variable);
    if (variable.linkage() == Linkage.COMMON) {
      require(initializer.isZero(), "'common' global must have a zero initializer!", variable);
      require(!variable.isConstant(), "'common' global may not be marked constant!", variable);
    }
  }

  private static void checkFunction(Function function) {
    Type result = function.signature().result();
    boolean intrinsic = function.isIntrinsic();
    require(
        result.isVoid() || OperandRules.isStorable(result) || result.kind() == TypeKind.TOKEN,
        "invalid function return type",
        function);
    for (Argument argument : function.arguments()) {
      TypeKind kind = argument.type().kind();
      require(
          kind != TypeKind.VOID && kind != TypeKind.FUNCTION && kind != TypeKind.LABEL,
          "Function arguments must have first-class types!",
          function);
      require(
          intrinsic || kind != TypeKind.METADATA,
          "Function takes metadata but isn't an intrinsic",
          function);
    }
    require(
        function.attributes().parameterCount() <= function.arguments().size(),
        "Attribute after last parameter!",
        function);
    require(!intrinsic || function.isDeclaration(), "llvm intrinsics cannot be defined!", function);
    if (function.callingConvention() == CallingConvention.SPIR_KERNEL) {
      require(result.isVoid(), "Calling convention requires void return type", function);
    }
  }

  private void checkAliasee(Constant constant, GlobalAlias alias, int depth) {
    require(depth <= Limits.NESTING, "Aliases cannot form a cycle", alias);
    if (acyclic.get(constant.index())) {
      return;
    }
    if (constant.kind() == ValueKind.ALIAS) {
      checkAliasee(((GlobalAlias) constant).target(), alias, depth + 1);
    } else if (constant instanceof GlobalValue global) {
      require(!global.isDeclaration(), "Alias must point to a definition", alias);
    }
    for (int i = 0; i < constant.operandCount(); i++) {
      checkAliasee(constant.operand(i), alias, depth + 1);
    }
    acyclic.set(constant.index());
  }
}
