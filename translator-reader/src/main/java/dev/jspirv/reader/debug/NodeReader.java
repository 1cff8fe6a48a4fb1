package dev.jspirv.reader.debug;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugFlagTable;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.common.debug.DwarfTags;
import dev.jspirv.common.debug.Signatures;
import dev.jspirv.common.debug.Slot;
import dev.jspirv.common.debug.Slots;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Placeholder;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdBuilder;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdInteger;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.reader.debug.DebugIndex.Entry;
import dev.jspirv.spirv.generated.DebugInfoFlags;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the node of each instruction, by the codecs of its row. */
final class NodeReader {
  private static final int FULL_DEBUG = 1;
  private static final long REFERENCE = DebugFlags.LVALUE_REFERENCE | DebugFlags.RVALUE_REFERENCE;

  private final SpirvModule spirv;
  private final IrModule module;
  private final MetadataTable metadata;
  private final DebugIndex index;
  private final ModuleFacts facts;
  private final References references;
  private final SourceReader sources;
  private final TypeSizes sizes;
  private final Elements elements;

  /** The strings by id, since many nodes share a name. */
  private final SparseArray<MdString> strings = new SparseArray<>();

  /** Stand-ins for the values that nodes hold, which are read later, by id. */
  private final Map<Integer, Placeholder> awaited = new LinkedHashMap<>();

  NodeReader(
      SpirvModule spirv,
      IrModule module,
      DebugIndex index,
      ModuleFacts facts,
      ExpressionReader expressions) {
    this.spirv = spirv;
    this.module = module;
    this.metadata = module.metadata();
    this.index = index;
    this.facts = facts;
    this.references = new References(index, metadata, expressions);
    this.sources = new SourceReader(metadata, index);
    this.sizes = new TypeSizes(index, facts.pointerBits, facts.isFromTranslator);
    this.elements = new Elements(index, metadata, references, sizes);
  }

  SourceReader sources() {
    return sources;
  }

  void readAll() {
    for (Entry entry : index.entries()) {
      if (DebugIndex.isNode(entry)) {
        MdNode node = read(entry);
        if (entry.node != null) {
          metadata.define(entry.node, node);
        }
        entry.node = node;
      }
    }
    metadata.resolve();
  }

  private MdNode read(Entry entry) {
    DebugInstruction instruction = entry.instruction;
    DebugForm form = instruction.form();
    MdBuilder node = metadata.builder(form.kind()).distinct(form.hasIdentity());
    if (form.tag() != 0) {
      node.set(MdField.TAG, form.tag());
    }
    setImplied(entry, node);
    Slots slots = instruction.row();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      int position = instruction.position(i);
      if (!slot.isOptional() || position < instruction.count()) {
        read(entry, slot, position, node);
      }
    }
    return node.build();
  }

  /** Sets the fields that no operand of the instruction holds. */
  private void setImplied(Entry entry, MdBuilder node) {
    switch (entry.instruction.form()) {
      case UNIT ->
          node.set(MdField.PRODUCER, facts.producer)
              .set(MdField.COMMAND_LINE, facts.commandLine)
              .set(MdField.SPLIT_DEBUG_FILENAME, facts.storagePath)
              .set(MdField.DWO_ID, facts.buildId)
              .set(MdField.EMISSION_KIND, FULL_DEBUG);
      case POINTER, ARRAY, DYNAMIC_ARRAY -> node.set(MdField.SIZE, sizes.of(entry));
      case VECTOR -> node.set(MdField.SIZE, sizes.of(entry)).set(MdField.FLAGS, DebugFlags.VECTOR);
      case MEMBER -> node.set(MdField.SCOPE, scope(entry, false));
      case INHERITANCE ->
          node.set(MdField.SCOPE, scope(entry, false))
              .set(MdField.EXTRA_DATA, module.asMetadata(module.constants().i32(0)));
      case COMPOSITE -> {
        if (entry.template != null) {
          node.set(MdField.TEMPLATE_PARAMS, references.parameters(entry.template, 1));
        }
      }
      case FUNCTION_DECLARATION, FUNCTION_DEFINITION -> setImpliedOfFunction(entry, node);
      default -> {}
    }
  }

  private void setImpliedOfFunction(Entry entry, MdBuilder node) {
    DebugInstruction function = entry.instruction;
    node.set(
        MdField.TEMPLATE_PARAMS,
        entry.template == null ? metadata.tuple() : references.parameters(entry.template, 1));
    if (function.is(DebugForm.FUNCTION_DEFINITION)) {
      node.set(MdField.UNIT, references.node(unitOf(entry)));
    } else {
      int line = function.number(function.position(MdField.LINE));
      node.set(MdField.SCOPE_LINE, Integer.toUnsignedLong(line));
    }
  }

  private Entry unitOf(Entry entry) {
    return entry.unit != null ? entry.unit : requireNonNull(facts.firstUnit);
  }

  private void read(Entry entry, Slot slot, int position, MdBuilder node) {
    DebugInstruction instruction = entry.instruction;
    MdField field = slot.field();
    int id = instruction.id(position);
    switch (slot.codec()) {
      case STRING -> node.set(field, string(instruction, position));
      case NUMBER -> setNumber(instruction, field, instruction.number(position), node);
      case SIZE -> node.set(field, instruction.constant(position));
      case BOOLEAN -> node.set(field, instruction.constant(position) != 0);
      case SOURCE -> setFile(instruction, sources.file(id), node);
      case TYPE -> node.set(field, references.type(id));
      case REQUIRED_TYPE -> node.set(field, references.requiredType(id));
      case PARENT, SCOPE -> node.set(field, scope(entry, slot.codec() == Codec.SCOPE));
      case NODE -> node.set(field, related(instruction, field, id));
      case NODES -> node.set(field, references.parameters(instruction, position));
      case VALUE -> node.set(field, value(id));
      case BOUND -> node.set(field, bound(instruction, field, position));
      case FLAGS -> setFlags(entry, instruction.number(position), node);
      case TAG -> setTag(instruction, instruction.number(position), node);
      case ENCODING -> setEncoding(instruction.number(position), node);
      case LANGUAGE ->
          node.set(MdField.LANGUAGE, DebugNumbers.decodeLanguage(instruction.number(position)));
      case STORAGE_CLASS -> setAddressSpace(instruction.number(position), node);
      case ARGUMENT_NUMBER ->
          node.set(
              field,
              (facts.hasLiteralArgumentNumbers ? id : instruction.number(position)) & 0xFFFF);
      case SIGNATURE -> node.set(MdField.TYPES, elements.signature(instruction, position));
      case ENUMERATORS -> node.set(MdField.ELEMENTS, elements.enumerators(instruction, position));
      case MEMBERS -> node.set(MdField.ELEMENTS, elements.members(entry, position));
      case LANES -> node.set(MdField.ELEMENTS, elements.lanes(instruction, position));
      case DIMENSIONS -> elements.setDimensions(instruction, node);
      case STRING_LENGTH -> setStringLength(references.bound(instruction, position), node);
      case ZERO, NONE, FORMAT_VERSION, DWARF_VERSION, FUNCTION, STORAGE -> {}
    }
  }

  private MdString string(DebugInstruction instruction, int position) {
    int id = instruction.has(position, Op.String) ? instruction.id(position) : 0;
    MdString string = strings.get(id);
    if (string == null) {
      string = metadata.string(instruction.string(position));
      strings.put(id, string);
    }
    return string;
  }

  private static void setNumber(DebugInstruction from, MdField field, int number, MdBuilder node) {
    long value = Integer.toUnsignedLong(number);
    boolean fits = Long.compareUnsigned(value, from.form().kind().schema().get(field).max()) <= 0;
    node.set(field, fits ? value : 0);
  }

  private void setFile(DebugInstruction instruction, @Nullable MdNode file, MdBuilder node) {
    // LLVM wants a file for a unit, and beside a function's line.
    boolean needsFile =
        instruction.is(DebugForm.UNIT)
            || (instruction.form().kind() == MdKind.SUBPROGRAM
                && instruction.number(instruction.position(MdField.LINE)) != 0);
    if (needsFile && file == null) {
      node.set(MdField.FILE, SourceReader.named(metadata, SourceReader.UNNAMED).build());
    } else if (instruction.form().kind().schema().find(MdField.FILE) != null) {
      node.set(MdField.FILE, file);
    }
  }

  private @Nullable MdNode scope(Entry entry, boolean keepsUnit) {
    Entry parent = index.parent(entry);
    if (parent == null || parent.instruction.is(DebugForm.UNIT)) {
      return keepsUnit ? references.node(unitOf(entry)) : null;
    }
    return references.node(parent);
  }

  private @Nullable MdNode related(DebugInstruction instruction, MdField field, int id) {
    return switch (field) {
      case TYPE -> {
        MdNode type = references.node(id, DebugForm.FUNCTION_TYPE);
        yield type != null ? type : Signatures.unknown(metadata);
      }
      case DECLARATION ->
          references.node(
              id,
              instruction.is(DebugForm.GLOBAL) ? DebugForm.MEMBER : DebugForm.FUNCTION_DECLARATION);
      case INLINED_AT -> references.node(id, DebugForm.INLINED_AT);
      default -> references.node(id);
    };
  }

  private @Nullable Metadata value(int id) {
    if (!DebugInstruction.isValue(spirv, id) || index.isLocal(id)) {
      return null;
    }
    awaited.putIfAbsent(id, new Placeholder(module, module.types().pointer(0)));
    return module.asMetadata(requireNonNull(awaited.get(id)));
  }

  void supplyValues(Values values) {
    for (Map.Entry<Integer, Placeholder> standIn : awaited.entrySet()) {
      Value value = values.available(standIn.getKey());
      Placeholder placeholder = standIn.getValue();
      placeholder.replaceWith(
          value != null ? value : module.constants().poison(placeholder.type()));
    }
  }

  /**
   * Of an array's own bounds only the rank can be a number, and a count excludes an upper bound.
   */
  private @Nullable Metadata bound(DebugInstruction instruction, MdField field, int position) {
    Metadata bound = references.bound(instruction, position);
    if (field == MdField.COUNT) {
      return references.bound(instruction, position - 1) == null ? bound : null;
    }
    boolean takesNumber = instruction.is(DebugForm.SUBRANGE) || field == MdField.RANK;
    return bound instanceof MdInteger number && !takesNumber
        ? metadata.expression(DwarfOperations.CONSTU, number.longValue())
        : bound;
  }

  private void setFlags(Entry entry, int mask, MdBuilder node) {
    DebugInstruction instruction = entry.instruction;
    long flags = DebugFlagTable.flags(mask);
    flags = (flags & REFERENCE) == REFERENCE ? flags & ~REFERENCE : flags;
    switch (instruction.form()) {
      case GLOBAL -> {
        node.set(MdField.IS_LOCAL, (mask & DebugInfoFlags.FlagIsLocal) != 0);
        node.set(MdField.IS_DEFINITION, (mask & DebugInfoFlags.FlagIsDefinition) != 0);
        return;
      }
      case POINTER -> {
        if ((flags & REFERENCE) != 0) {
          boolean isLvalue = (flags & DebugFlags.LVALUE_REFERENCE) != 0;
          node.set(MdField.TAG, isLvalue ? DwarfTags.REFERENCE : DwarfTags.RVALUE_REFERENCE);
          node.set(MdField.SIZE, 0);
        }
        flags &= ~REFERENCE;
      }
      case MEMBER -> {
        boolean isVariable = (flags & DebugFlags.STATIC_MEMBER) != 0 && facts.dwarfVersion >= 5;
        node.set(MdField.TAG, isVariable ? DwarfTags.VARIABLE : DwarfTags.MEMBER);
      }
      case FUNCTION_DECLARATION ->
          node.set(
              MdField.SP_FLAGS, DebugFlagTable.subprogramFlags(mask) & ~DebugFlags.SP_DEFINITION);
      case FUNCTION_DEFINITION -> {
        long main = entry.isMain ? DebugFlags.SP_MAIN_SUBPROGRAM : 0;
        node.set(
            MdField.SP_FLAGS,
            DebugFlagTable.subprogramFlags(mask) | DebugFlags.SP_DEFINITION | main);
      }
      default -> {}
    }
    node.set(MdField.FLAGS, flags);
  }

  private static void setTag(DebugInstruction instruction, int number, MdBuilder node) {
    List<Integer> tags = instruction.form().tags();
    node.set(MdField.TAG, tags.get(number)).distinct(tags.get(number) == DwarfTags.CLASS);
  }

  private static void setEncoding(int number, MdBuilder node) {
    long encoding = DebugNumbers.decodeEncoding(number);
    if (encoding == DebugNumbers.UNKNOWN) {
      node.set(MdField.TAG, DwarfTags.UNSPECIFIED_TYPE).set(MdField.SIZE, 0);
    } else {
      node.set(MdField.ENCODING, encoding);
    }
  }

  private static void setAddressSpace(int number, MdBuilder node) {
    StorageClass storage = StorageClass.byValue(number);
    if (storage != null && AddressSpaces.addressSpace(storage) > 0) {
      node.set(MdField.DWARF_ADDRESS_SPACE, AddressSpaces.addressSpace(storage));
    }
  }

  private static void setStringLength(@Nullable Metadata length, MdBuilder node) {
    if (length instanceof MdNode computed) {
      boolean isExpression = computed.is(MdKind.EXPRESSION);
      node.set(isExpression ? MdField.STRING_LENGTH_EXPRESSION : MdField.STRING_LENGTH, computed);
    }
  }
}
