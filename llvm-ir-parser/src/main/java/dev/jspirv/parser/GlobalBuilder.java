package dev.jspirv.parser;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Comdat;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Makes functions, variables, aliases and comdats, and keeps their names. */
final class GlobalBuilder {
  private record Overload(long name, FunctionType signature, Placeholder standIn) {}

  private final Source source;
  private final IrModule module;
  private final TypeBuilder types;
  private final BodyBuilder body;
  private final NameTable<Constant> globals;
  private final LongList usedEarly = new LongList();
  private final StringBuilder assembly = new StringBuilder();
  private final Map<String, String> sections = new HashMap<>();
  private final Set<String> definedComdats = new HashSet<>();

  /** Where each comdat was first used. */
  private final Map<String, Integer> usedComdats = new LinkedHashMap<>();

  /** The names of the intrinsics that were used before any declaration, by their stand-ins. */
  private final Map<Value, Long> earlyIntrinsics = new HashMap<>();

  /** The signatures with which those were called, by name and signature. */
  private final Map<Long, Overload> overloads = new LinkedHashMap<>();

  GlobalBuilder(Source source, IrModule module, TypeBuilder types, BodyBuilder body) {
    this.source = source;
    this.module = module;
    this.types = types;
    this.body = body;
    this.globals = source.newNameTable();
  }

  void dataLayout(long string) {
    module.setDataLayoutText(source.string(string));
    try {
      module.dataLayout();
    } catch (IrException malformed) {
      throw source.error(string, requireNonNull(malformed.getMessage()));
    }
  }

  void assembly(String line, int offset) {
    if (assembly.isEmpty()) {
      module.setAssemblyOffset(offset);
    }
    assembly.append(line);
    if (!assembly.isEmpty() && assembly.charAt(assembly.length() - 1) != '\n') {
      assembly.append('\n');
    }
  }

  // Uses

  Constant reference(long name, Type type) {
    Constant global = globals.get(Token.value(name));
    if (global == null) {
      return useEarly(name, type);
    }
    checkType(name, global.type(), type);
    return global;
  }

  private Constant useEarly(long name, Type type) {
    if (!type.isPointer()) {
      throw source.error(name, "global variable reference must have pointer type");
    }
    Placeholder standIn = new Placeholder(module, type);
    globals.put(Token.value(name), standIn);
    usedEarly.add(name);
    if (source.text(name).startsWith("llvm.")) {
      earlyIntrinsics.put(standIn, name);
    }
    return standIn;
  }

  private void checkType(long name, Type defined, Type expected) {
    if (!defined.equals(expected)) {
      String both = "defined with type '" + defined + "' but expected '" + expected + "'";
      throw source.error(name, "'@" + source.text(name) + "' " + both);
    }
  }

  /**
   * The operand with which to call {@code callee}. An intrinsic needs no declaration, and then one
   * name may stand for several overloads, so each signature gets a stand-in of its own.
   */
  Value callee(Value callee, FunctionType signature) {
    Long name = callee instanceof Placeholder ? earlyIntrinsics.get(callee) : null;
    if (name == null) {
      return callee;
    }
    long key = (long) callee.index() << 32 | signature.index();
    Overload overload = overloads.get(key);
    if (overload == null) {
      overload = new Overload(name, signature, new Placeholder(module, callee.type()));
      overloads.put(key, overload);
    }
    return overload.standIn();
  }

  // Definitions

  GlobalVariable variable(
      long name, Linking linking, int space, boolean external, boolean constant, Type spelled) {
    Type type = types.ofValue(spelled, Token.offset(name));
    GlobalVariable variable = module.addVariable(source.name(name), type, space);
    define(variable, name, linking);
    variable.setExternallyInitialized(external);
    variable.setConstant(constant);
    types.noteDeclared(variable, spelled);
    return variable;
  }

  void checkInitializer(GlobalVariable variable, Linking linking, int offset) {
    if (variable.isDeclaration() && !linking.declares()) {
      throw new IrException("expected value token", offset);
    }
    if (!variable.isDeclaration() && linking.declares()) {
      throw new IrException("an external global cannot have an initializer", variable);
    }
  }

  GlobalAlias alias(long name, Linking linking, boolean ifunc, Type type, Constant target) {
    if (!(target.type() instanceof PointerType pointer)) {
      throw source.error(name, "An alias or ifunc must have pointer type");
    }
    GlobalAlias alias =
        ifunc
            ? module.addIfunc(source.name(name), type, pointer.addressSpace())
            : module.addAlias(source.name(name), type, pointer.addressSpace());
    define(alias, name, linking);
    alias.setTarget(target);
    return alias;
  }

  Function function(long name, FunctionHeader header, boolean defined) {
    FunctionType spelled = types.function(header, Token.offset(name));
    FunctionType signature = (FunctionType) types.erase(spelled);
    int space = header.addressSpace < 0 ? types.programSpace() : header.addressSpace;
    Function function = module.addFunction(source.name(name), signature, space);
    define(function, name, header.linking);
    boolean linkable =
        switch (function.linkage()) {
          case EXTERNAL -> true;
          case EXTERN_WEAK -> !defined;
          case APPENDING, COMMON -> false;
          default -> defined;
        };
    if (!linkable) {
      throw source.error(
          name, "invalid linkage for function " + (defined ? "definition" : "declaration"));
    }
    function.setCallingConvention(header.callingConvention);
    types.noteDeclared(function, spelled);
    body.begin(function, name, header.names);
    return function;
  }

  private void define(GlobalValue global, long name, Linking linking) {
    global.setSourceOffset(Token.offset(name));
    linking.applyTo(global);
    Constant early = globals.get(Token.value(name));
    if (early instanceof GlobalValue) {
      throw source.error(name, "redefinition of global '@" + source.text(name) + "'");
    }
    if (early != null) {
      checkType(name, global.type(), early.type());
      early.replaceWith(global);
    }
    globals.put(Token.value(name), global);
  }

  // Properties

  void section(GlobalObject global, String section) {
    sections.putIfAbsent(section, section);
    global.setSection(section.isEmpty() ? null : sections.get(section));
  }

  void sanitizer(GlobalVariable variable, long word) {
    int flag = source.number(word, Vocabulary.SANITIZERS, "a property of a global variable");
    variable.setSanitizerFlags(variable.sanitizerFlags() | flag);
  }

  /** Puts a global into a comdat, which has the global's name if none was written. */
  void comdat(GlobalObject global, long written, int offset) {
    String name = written == Token.NONE ? global.name() : source.text(written);
    if (name == null) {
      throw new IrException("comdat cannot be unnamed", offset);
    }
    usedComdats.putIfAbsent(name, offset);
    global.setComdat(module.comdat(name));
  }

  void defineComdat(long name, long word) {
    if (!definedComdats.add(source.text(name))) {
      throw source.error(name, "redefinition of comdat '$" + source.text(name) + "'");
    }
    for (Comdat.Selection selection : Comdat.Selection.values()) {
      if (selection.keyword().equals(source.text(word))) {
        module.comdat(source.text(name)).setSelection(selection);
        return;
      }
    }
    throw source.error(word, "unknown selection kind");
  }

  void finish() {
    module.setAssembly(assembly.toString());
    declareIntrinsics();
    for (int i = 0; i < usedEarly.size(); i++) {
      long name = usedEarly.get(i);
      if (requireNonNull(globals.get(Token.value(name))).current() instanceof Placeholder) {
        throw source.error(name, "use of undefined value '@" + source.text(name) + "'");
      }
    }
    for (Map.Entry<String, Integer> use : usedComdats.entrySet()) {
      if (!definedComdats.contains(use.getKey())) {
        throw new IrException("use of undefined comdat '$" + use.getKey() + "'", use.getValue());
      }
    }
  }

  private void declareIntrinsics() {
    for (Overload overload : overloads.values()) {
      Constant global = requireNonNull(globals.get(Token.value(overload.name())));
      if (global instanceof Placeholder standIn) {
        int space = ((PointerType) standIn.type()).addressSpace();
        Function function =
            module.addFunction(source.text(overload.name()), overload.signature(), space);
        function.setSourceOffset(Token.offset(overload.name()));
        standIn.replaceWith(function);
        global = function;
      }
      overload.standIn().replaceWith(global);
    }
  }
}
