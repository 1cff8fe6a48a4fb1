package dev.jspirv.ir;

import dev.jspirv.ir.attribute.AttributeTable;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.type.DataLayout;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A module, with the tables that intern its types, constants, attributes and metadata.
 *
 * <p>The lists of globals are snapshots, so a stage may add and erase globals while it iterates.
 * The first read after a change takes linear time.
 */
public final class IrModule {
  private final TypeTable types = new TypeTable();
  private final AttributeTable attributes = new AttributeTable();
  private final MetadataTable metadata = new MetadataTable();
  private final ConstantTable constants = new ConstantTable(this);
  private final GlobalList<GlobalVariable> variables = new GlobalList<>();
  private final GlobalList<Function> functions = new GlobalList<>();
  private final GlobalList<GlobalAlias> aliases = new GlobalList<>();
  private final GlobalList<GlobalAlias> ifuncs = new GlobalList<>();
  private final Map<String, GlobalValue> symbols = new HashMap<>();
  private final Map<String, Comdat> comdats = new LinkedHashMap<>();
  private final Map<String, NamedMetadata> namedMetadata = new LinkedHashMap<>();
  private final SparseArray<ValueMetadata> wrappedValues = new SparseArray<>();
  private final List<ValueMetadata> wrappers = new ArrayList<>();
  private final Set<String> metadataKinds = new LinkedHashSet<>();
  private final DeclaredTypes declaredTypes = new DeclaredTypes(types);
  private final List<IrWarning> warnings = new ArrayList<>();
  private int valueCount;
  private boolean hasArrayAllocas;
  private int lastNameSuffix;
  private String dataLayoutText = "";
  private @Nullable DataLayout dataLayout;
  private String sourceFileName = "";
  private int tripleOffset = Value.NO_OFFSET;
  private int assemblyOffset = Value.NO_OFFSET;
  private String triple = "";
  private String assembly = "";

  public TypeTable types() {
    return types;
  }

  public ConstantTable constants() {
    return constants;
  }

  public AttributeTable attributes() {
    return attributes;
  }

  public MetadataTable metadata() {
    return metadata;
  }

  public DeclaredTypes declaredTypes() {
    return declaredTypes;
  }

  /** What was skipped when the module was read. */
  public List<IrWarning> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  public void warn(String message, int sourceOffset) {
    warnings.add(new IrWarning(message, sourceOffset));
  }

  /** How many values were made so far: the length of an array indexed by {@link Value#index()}. */
  public int valueCount() {
    return valueCount;
  }

  /** A length for such an array that leaves room for the values that a stage goes on to make. */
  public int valueCapacity() {
    return valueCount + valueCount / 16 + 64;
  }

  int nextValueIndex() {
    return valueCount++;
  }

  /** Whether an {@code alloca} with a count other than 1 has been made. */
  public boolean hasArrayAllocas() {
    return hasArrayAllocas;
  }

  void noteArrayAlloca() {
    hasArrayAllocas = true;
  }

  public String sourceFileName() {
    return sourceFileName;
  }

  public void setSourceFileName(String sourceFileName) {
    this.sourceFileName = sourceFileName;
  }

  public String triple() {
    return triple;
  }

  public void setTriple(String triple) {
    setTriple(triple, Value.NO_OFFSET);
  }

  public void setTriple(String triple, int sourceOffset) {
    this.triple = triple;
    tripleOffset = sourceOffset;
  }

  /** Where the source text states the triple, or {@link Value#NO_OFFSET}. */
  public int tripleOffset() {
    return tripleOffset;
  }

  /** Where the source text has its first {@code module asm}, or {@link Value#NO_OFFSET}. */
  public int assemblyOffset() {
    return assemblyOffset;
  }

  public void setAssemblyOffset(int sourceOffset) {
    assemblyOffset = sourceOffset;
  }

  /** The {@code module asm} lines, each ended by a line feed. */
  public String assembly() {
    return assembly;
  }

  public void setAssembly(String assembly) {
    this.assembly = assembly;
  }

  public String dataLayoutText() {
    return dataLayoutText;
  }

  public void setDataLayoutText(String text) {
    dataLayoutText = text;
    dataLayout = null;
  }

  /** The parsed data layout. */
  public DataLayout dataLayout() {
    if (dataLayout == null) {
      try {
        dataLayout = DataLayout.parse(dataLayoutText);
      } catch (IllegalArgumentException e) {
        throw new IrException("invalid data layout: " + e.getMessage());
      }
    }
    return dataLayout;
  }

  public List<GlobalVariable> variables() {
    return variables.snapshot();
  }

  public List<Function> functions() {
    return functions.snapshot();
  }

  public List<GlobalAlias> aliases() {
    return aliases.snapshot();
  }

  public List<GlobalAlias> ifuncs() {
    return ifuncs.snapshot();
  }

  /** Puts the functions in another order. */
  public void reorderFunctions(List<Function> order) {
    functions.reorder(order);
  }

  public @Nullable GlobalValue global(String name) {
    return symbols.get(name);
  }

  public @Nullable Function function(String name) {
    return symbols.get(name) instanceof Function function ? function : null;
  }

  /** A new external declaration. Here and below, a name that is taken gets a suffix. */
  public Function addFunction(@Nullable String name, FunctionType signature) {
    return addFunction(name, signature, 0);
  }

  public Function addFunction(@Nullable String name, FunctionType signature, int addressSpace) {
    return add(functions, new Function(this, signature, addressSpace), name);
  }

  public GlobalVariable addVariable(@Nullable String name, Type valueType, int addressSpace) {
    return add(variables, new GlobalVariable(this, valueType, addressSpace), name);
  }

  public GlobalAlias addAlias(@Nullable String name, Type valueType, int addressSpace) {
    return add(aliases, new GlobalAlias(this, ValueKind.ALIAS, valueType, addressSpace), name);
  }

  public GlobalAlias addIfunc(@Nullable String name, Type valueType, int addressSpace) {
    return add(ifuncs, new GlobalAlias(this, ValueKind.IFUNC, valueType, addressSpace), name);
  }

  private <T extends GlobalValue> T add(GlobalList<T> list, T global, @Nullable String name) {
    list.add(global);
    rename(global, name);
    return global;
  }

  void rename(GlobalValue global, @Nullable String name) {
    symbols.remove(global.name(), global);
    String unique = name == null || name.isEmpty() ? null : name;
    while (unique != null && symbols.putIfAbsent(unique, global) != null) {
      unique = name + "." + ++lastNameSuffix;
    }
    global.assignName(unique);
  }

  void forget(GlobalValue global) {
    symbols.remove(global.name(), global);
    switch (global.kind()) {
      case FUNCTION -> functions.invalidate();
      case VARIABLE -> variables.invalidate();
      case ALIAS -> aliases.invalidate();
      default -> ifuncs.invalidate();
    }
  }

  public Collection<Comdat> comdats() {
    return Collections.unmodifiableCollection(comdats.values());
  }

  /** The comdat of this name, which is made if there is none. */
  public Comdat comdat(String name) {
    Comdat comdat = comdats.get(name);
    if (comdat == null) {
      comdat = new Comdat(name);
      comdats.put(name, comdat);
    }
    return comdat;
  }

  public List<NamedMetadata> namedMetadata() {
    return List.copyOf(namedMetadata.values());
  }

  /** The nodes listed under a name, of which there are none if the name is absent. */
  public List<MdNode> namedNodes(String name) {
    NamedMetadata named = namedMetadata.get(name);
    return named == null ? List.of() : named.nodes();
  }

  public boolean hasNamedMetadata(String name) {
    return namedMetadata.containsKey(name);
  }

  /** The list of this name, which is made if there is none. */
  public NamedMetadata namedMetadata(String name) {
    NamedMetadata named = namedMetadata.get(name);
    if (named == null) {
      named = new NamedMetadata(name);
      namedMetadata.put(name, named);
    }
    return named;
  }

  public void removeNamedMetadata(String name) {
    namedMetadata.remove(name);
  }

  /** Whether any metadata wraps {@code value}. */
  public boolean isInMetadata(Value value) {
    return wrappedValues.get(value.index()) != null;
  }

  /** The one piece of metadata that wraps {@code value}. */
  public ValueMetadata asMetadata(Value value) {
    ValueMetadata wrapper = wrappedValues.get(value.index());
    if (wrapper == null) {
      wrapper = new ValueMetadata(this, value);
      wrappedValues.put(value.index(), wrapper);
      wrappers.add(wrapper);
    }
    return wrapper;
  }

  /** All that {@link #asMetadata} has made. */
  public List<ValueMetadata> valuesInMetadata() {
    return Collections.unmodifiableList(wrappers);
  }

  /**
   * The attachment kinds that the input named, in its order, by which LLVM sorts the attachments
   * that are not its own. Bitcode may name kinds that it does not use.
   */
  public Set<String> metadataKinds() {
    return Collections.unmodifiableSet(metadataKinds);
  }

  public void noteMetadataKind(String kind) {
    metadataKinds.add(kind);
  }
}
