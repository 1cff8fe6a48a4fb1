package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Comdat;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.DllStorage;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.ThreadLocalMode;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.Visibility;
import dev.jspirv.ir.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the records of variables, functions and aliases, and of the names that they share. */
final class GlobalReader {
  private static final Visibility[] VISIBILITIES = Visibility.values();
  private static final DllStorage[] DLL_STORAGES = DllStorage.values();
  private static final ThreadLocalMode[] THREAD_LOCAL_MODES = ThreadLocalMode.values();
  private static final UnnamedAddress[] UNNAMED_ADDRESSES = UnnamedAddress.values();

  /** What a global holds a constant for. */
  private enum Role {
    VALUE,
    PROLOGUE,
    PREFIX,
    PERSONALITY
  }

  /** A global's reference to a constant, which comes later in the file. */
  private record Reference(GlobalValue global, Role role, long valueId) {}

  private final ReadContext context;
  private final IrModule module;
  private final Operands operands;
  private final String stringTable;
  private final List<String> sections = new ArrayList<>();
  private final List<String> collectors = new ArrayList<>();
  private final List<Comdat> comdats = new ArrayList<>();
  private final List<Reference> references = new ArrayList<>();
  private final ArrayDeque<Function> awaitingBodies = new ArrayDeque<>();

  GlobalReader(ReadContext context, String stringTable) {
    this.context = context;
    this.module = context.module;
    this.operands = context.operands;
    this.stringTable = stringTable;
  }

  void readRecord(int code) {
    switch (code) {
      case ModuleCode.SECTION_NAME -> sections.add(operands.restAsString());
      case ModuleCode.GC_NAME -> collectors.add(operands.restAsString());
      case ModuleCode.COMDAT -> readComdat();
      case ModuleCode.VARIABLE -> readVariable();
      case ModuleCode.FUNCTION -> readFunction();
      case ModuleCode.ALIAS, ModuleCode.IFUNC -> readAlias(code == ModuleCode.IFUNC);
      default -> throw new MalformedBitcodeException("unknown module record " + code);
    }
  }

  /** Returns the function whose body is next in the file. */
  Function nextDefinition() {
    if (awaitingBodies.isEmpty()) {
      throw new MalformedBitcodeException("there are more bodies than functions");
    }
    return awaitingBodies.remove();
  }

  private void readComdat() {
    Comdat comdat = module.comdat(ReadContext.checkName(nextString()));
    comdat.setSelection(
        OperatorCodec.lookUp(Comdat.Selection.values(), operands.next() - 1, "comdat selection"));
    comdats.add(comdat);
  }

  private void readVariable() {
    String name = nextName();
    long typeId = operands.next();
    long bits = operands.next();
    int addressSpace = PropertyCodec.addressSpace(bits >>> 2);
    GlobalVariable variable = module.addVariable(name, context.types.get(typeId), addressSpace);
    variable.setConstant((bits & 1) != 0);
    refer(variable, Role.VALUE, operands.next());
    variable.setLinkage(PropertyCodec.linkage(operands.next()));
    readPlacement(variable);
    variable.setThreadLocalMode(next(THREAD_LOCAL_MODES, "thread-local mode"));
    variable.setUnnamedAddress(next(UNNAMED_ADDRESSES, "unnamed_addr"));
    variable.setExternallyInitialized(operands.nextOr(0) != 0);
    variable.setDllStorage(next(DLL_STORAGES, "DLL storage"));
    variable.setComdat(nextOptional(comdats, "comdat"));
    variable.setAttributes(context.attributes.list(operands.nextOr(0)).function());
    readDsoLocal(variable);
    readPartition(variable);
    variable.setSanitizerFlags((int) operands.nextOr(0));
    variable.setCodeModel(nextOptional(PropertyCodec.CODE_MODELS, "code model"));
    define(variable, typeId);
  }

  private void readFunction() {
    // A function is made with its address space, which is far into the record.
    int addressSpace = PropertyCodec.addressSpace(operands.getOr(18, 0));
    String name = nextName();
    long typeId = operands.next();
    Function function = module.addFunction(name, context.types.signature(typeId), addressSpace);
    function.setCallingConvention(
        operands.nextBelow(FunctionCode.CALL_CONVENTION_MASK + 1, "calling convention"));
    if (operands.next() == 0) {
      awaitingBodies.add(function);
    }
    function.setLinkage(PropertyCodec.linkage(operands.next()));
    function.setAttributes(context.attributes.list(operands.next()));
    readPlacement(function);
    function.setGarbageCollector(nextOptional(collectors, "garbage collector"));
    function.setUnnamedAddress(next(UNNAMED_ADDRESSES, "unnamed_addr"));
    refer(function, Role.PROLOGUE, operands.nextOr(0));
    function.setDllStorage(next(DLL_STORAGES, "DLL storage"));
    function.setComdat(nextOptional(comdats, "comdat"));
    refer(function, Role.PREFIX, operands.nextOr(0));
    refer(function, Role.PERSONALITY, operands.nextOr(0));
    readDsoLocal(function);
    operands.nextOr(addressSpace);
    readPartition(function);
    define(function, typeId);
  }

  private void readAlias(boolean isIfunc) {
    String name = nextName();
    long typeId = operands.next();
    Type type = context.types.get(typeId);
    int addressSpace = PropertyCodec.addressSpace(operands.next());
    GlobalAlias alias =
        isIfunc
            ? module.addIfunc(name, type, addressSpace)
            : module.addAlias(name, type, addressSpace);
    references.add(new Reference(alias, Role.VALUE, operands.next()));
    alias.setLinkage(PropertyCodec.linkage(operands.next()));
    alias.setVisibility(next(VISIBILITIES, "visibility"));
    if (!isIfunc) {
      alias.setDllStorage(next(DLL_STORAGES, "DLL storage"));
      alias.setThreadLocalMode(next(THREAD_LOCAL_MODES, "thread-local mode"));
      alias.setUnnamedAddress(next(UNNAMED_ADDRESSES, "unnamed_addr"));
    }
    readDsoLocal(alias);
    readPartition(alias);
    define(alias, typeId);
  }

  private void define(GlobalValue global, long valueTypeId) {
    context.types.hint(global, valueTypeId);
    context.values.add(global);
  }

  private void readPlacement(GlobalObject global) {
    global.setAlignment(PropertyCodec.alignment(operands.next()));
    global.setSection(nextOptional(sections, "section"));
    Visibility visibility = next(VISIBILITIES, "visibility");
    global.setVisibility(global.hasLocalLinkage() ? Visibility.DEFAULT : visibility);
  }

  private void readDsoLocal(GlobalValue global) {
    global.setDsoLocal(operands.nextOr(0) != 0 && !PropertyCodec.impliesDsoLocal(global));
  }

  private void readPartition(GlobalValue global) {
    String partition = operands.hasNext() ? nextString() : "";
    global.setPartition(partition.isEmpty() ? null : partition);
  }

  private <T> T next(T[] values, String what) {
    return OperatorCodec.lookUp(values, operands.nextOr(0), what);
  }

  /** Takes a place in a list that is counted from 1, so that 0 can mean none. */
  private <T> @Nullable T nextOptional(List<T> list, String what) {
    long number = operands.nextOr(0);
    return number == 0 ? null : ReadContext.entry(list, number - 1, what);
  }

  private String nextName() {
    String name = ReadContext.checkName(nextString());
    if (module.global(name) != null) {
      throw new MalformedBitcodeException("two globals are named @" + name);
    }
    return name;
  }

  private String nextString() {
    int start = operands.nextBelow(stringTable.length() + 1, "offset in the string table");
    int length = operands.nextBelow(stringTable.length() - start + 1, "length of a name");
    return stringTable.substring(start, start + length);
  }

  private void refer(GlobalValue global, Role role, long idPlusOne) {
    if (idPlusOne != 0) {
      references.add(new Reference(global, role, idPlusOne - 1));
    }
  }

  /** Gives the globals their constants, once the whole module is read. */
  void finish() {
    if (!awaitingBodies.isEmpty()) {
      throw new MalformedBitcodeException("@" + nextDefinition().symbol() + " has no body");
    }
    for (Reference reference : references) {
      Constant constant = context.values.constant(reference.valueId());
      if (reference.global() instanceof GlobalVariable variable) {
        variable.setInitializer(constant);
      } else if (reference.global() instanceof GlobalAlias alias) {
        alias.setTarget(constant);
      } else if (reference.global() instanceof Function function) {
        switch (reference.role()) {
          case PROLOGUE -> function.setPrologue(constant);
          case PREFIX -> function.setPrefix(constant);
          default -> function.setPersonality(constant);
        }
      }
    }
  }
}
