package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Comdat;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.attribute.AttributeList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the records of variables, functions and aliases, and collects their names. */
@SuppressWarnings("EnumOrdinal") // These enums are declared in the order of their codes.
final class GlobalWriter {
  private static final int EXPLICIT_TYPE = 2;

  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;
  private final ValueNumbering values;
  private final List<String> stringTable = new ArrayList<>();
  private int stringTableLength;
  private final Numbering<String> sections = new Numbering<>();
  private final Numbering<String> collectors = new Numbering<>();
  private final Numbering<String> comdats = new Numbering<>();

  GlobalWriter(WriteContext context) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
    this.values = context.values;
  }

  List<String> stringTable() {
    return stringTable;
  }

  void write() {
    for (GlobalValue global : values.globals()) {
      if (global instanceof GlobalObject object) {
        declareNames(object);
      }
      addString(global.symbol());
      operands.add(context.types.id(global.valueType()));
      if (global instanceof GlobalVariable variable) {
        writeVariable(variable);
      } else if (global instanceof Function function) {
        writeFunction(function);
      } else {
        writeAlias((GlobalAlias) global);
      }
    }
  }

  /** Writes a record for each name that this global is the first to use. */
  private void declareNames(GlobalObject global) {
    declare(sections, global.section(), ModuleCode.SECTION_NAME);
    if (global instanceof Function function) {
      declare(collectors, function.garbageCollector(), ModuleCode.GC_NAME);
    }
    Comdat comdat = global.comdat();
    if (comdat != null && comdats.isNew(comdat.name())) {
      addString(comdat.name());
      operands.add(comdat.selection().ordinal() + 1);
      out.emit(ModuleCode.COMDAT);
    }
  }

  private void declare(Numbering<String> names, @Nullable String name, int code) {
    if (name != null && names.isNew(name)) {
      operands.add(name);
      out.emit(code);
    }
  }

  private void writeVariable(GlobalVariable variable) {
    long addressSpace = variable.addressSpace();
    operands
        .add(addressSpace << 2 | EXPLICIT_TYPE | (variable.isConstant() ? 1 : 0))
        .add(values.optionalId(variable.initializer()))
        .add(PropertyCodec.code(variable.linkage()));
    addPlacement(variable);
    operands
        .add(variable.threadLocalMode().ordinal())
        .add(variable.unnamedAddress().ordinal())
        .add(variable.isExternallyInitialized())
        .add(variable.dllStorage().ordinal())
        .add(comdatId(variable))
        .add(context.attributes.id(AttributeList.EMPTY.withFunction(variable.attributes())))
        .add(isDsoLocal(variable));
    addString(variable.partition());
    String codeModel = variable.codeModel();
    operands
        .add(variable.sanitizerFlags())
        .add(codeModel == null ? 0 : PropertyCodec.CODE_MODELS.indexOf(codeModel) + 1);
    out.emit(ModuleCode.VARIABLE);
  }

  private void writeFunction(Function function) {
    operands
        .add(function.callingConvention())
        .add(function.isDeclaration())
        .add(PropertyCodec.code(function.linkage()))
        .add(context.attributes.id(function.attributes()));
    addPlacement(function);
    operands
        .add(collectors.optionalId(function.garbageCollector()))
        .add(function.unnamedAddress().ordinal())
        .add(values.optionalId(function.prologue()))
        .add(function.dllStorage().ordinal())
        .add(comdatId(function))
        .add(values.optionalId(function.prefix()))
        .add(values.optionalId(function.personality()))
        .add(isDsoLocal(function))
        .add(function.addressSpace());
    addString(function.partition());
    out.emit(ModuleCode.FUNCTION);
  }

  private void writeAlias(GlobalAlias alias) {
    boolean isIfunc = alias.kind() == ValueKind.IFUNC;
    operands
        .add(alias.addressSpace())
        .add(values.id(alias.target()))
        .add(PropertyCodec.code(alias.linkage()))
        .add(alias.visibility().ordinal());
    if (!isIfunc) {
      operands
          .add(alias.dllStorage().ordinal())
          .add(alias.threadLocalMode().ordinal())
          .add(alias.unnamedAddress().ordinal());
    }
    operands.add(isDsoLocal(alias));
    addString(alias.partition());
    out.emit(isIfunc ? ModuleCode.IFUNC : ModuleCode.ALIAS);
  }

  private void addPlacement(GlobalObject global) {
    operands
        .add(PropertyCodec.alignmentCode(global.alignment()))
        .add(sections.optionalId(global.section()))
        .add(global.visibility().ordinal());
  }

  private int comdatId(GlobalObject global) {
    Comdat comdat = global.comdat();
    return comdat == null ? 0 : comdats.optionalId(comdat.name());
  }

  private static boolean isDsoLocal(GlobalValue global) {
    return global.isDsoLocal() || PropertyCodec.impliesDsoLocal(global);
  }

  private void addString(@Nullable String string) {
    if (string == null) {
      operands.add(0).add(0);
    } else {
      operands.add(stringTableLength).add(string.length());
      stringTable.add(string);
      stringTableLength += string.length();
    }
  }
}
