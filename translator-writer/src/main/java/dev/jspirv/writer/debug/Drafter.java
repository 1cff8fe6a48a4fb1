package dev.jspirv.writer.debug;

import dev.jspirv.common.debug.Codec;
import dev.jspirv.common.debug.DebugFlagTable;
import dev.jspirv.common.debug.DebugForm;
import dev.jspirv.common.debug.DebugNumbers;
import dev.jspirv.common.debug.Signatures;
import dev.jspirv.common.debug.Slot;
import dev.jspirv.common.debug.Slots;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.generated.DebugInfoFlags;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.writer.debug.Draft.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the fields of a node into operands, by the codecs of its row. */
final class Drafter {
  private static final int FORMAT_VERSION = 0x10000;

  private final DebugOutput out;
  private final SourceWriter sources;
  private final Subjects subjects;
  private final MetadataTable metadata;
  private final Dimensions dimensions;
  private final Deque<Draft> spare = new ArrayDeque<>();

  Drafter(DebugOutput out, SourceWriter sources, Subjects subjects, MetadataTable metadata) {
    this.out = out;
    this.sources = sources;
    this.subjects = subjects;
    this.metadata = metadata;
    this.dimensions = new Dimensions(out, metadata);
  }

  Draft draft(MdNode node, DebugForm form) {
    Draft draft = spare.isEmpty() ? new Draft(node, form) : spare.pop();
    draft.reuse(node, form);
    Slots slots = form.slots(out.dialect());
    int count = slots.size();
    while (slots.get(count - 1).isOptional() && isEmpty(node, slots.get(count - 1))) {
      count--;
    }
    for (int i = 0; i < count; i++) {
      add(draft, slots.get(i));
    }
    if (node.has(MdField.RETAINED_NODES)) {
      addNodes(node.list(MdField.RETAINED_NODES), draft.followers);
    }
    return draft;
  }

  /** Takes back a draft that is no longer needed. */
  void recycle(Draft draft) {
    spare.push(draft);
  }

  /** A declaration of a composite type, with the same name and place but no members. */
  Draft declaration(MdNode composite) {
    Draft draft = new Draft(composite, DebugForm.COMPOSITE);
    Slots slots = draft.form.slots(out.dialect());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      if (slot.codec() == Codec.FLAGS) {
        draft.add(out.number(DebugInfoFlags.FlagFwdDecl));
      } else if (slot.codec() != Codec.MEMBERS) {
        add(draft, slot);
      }
    }
    return draft;
  }

  private boolean isEmpty(MdNode node, Slot slot) {
    if (slot.codec() != Codec.VALUE) {
      return !node.has(slot.field());
    }
    // The same field of a bit-field holds the offset of its storage.
    boolean isStatic = (node.integer(MdField.FLAGS) & DebugFlags.STATIC_MEMBER) != 0;
    return !isStatic || out.value(ValueMetadata.unwrap(node.get(slot.field()))) == 0;
  }

  private void add(Draft draft, Slot slot) {
    MdNode node = draft.node;
    MdField field = slot.field();
    switch (slot.codec()) {
      case STRING, BOOLEAN -> addInOrder(draft, slot);
      case SIZE -> draft.add(out.size(node.integer(field)));
      case NONE -> draft.add(out.none());
      case SOURCE -> draft.add(sources.placeOf(node));
      case TYPE -> draft.refer(node.get(field), Role.PLAIN);
      case REQUIRED_TYPE -> draft.refer(requiredType(draft, field), Role.PLAIN);
      case PARENT, SCOPE -> draft.refer(scopeOf(node), Role.SCOPE);
      case NODE -> addNode(draft, related(node, field));
      case NODES -> addAll(draft, node.list(field));
      case VALUE -> addValue(draft, ValueMetadata.unwrap(node.get(field)));
      case BOUND -> dimensions.addBound(draft, node.get(field));
      case SIGNATURE -> addSignature(draft, node.list(MdField.TYPES));
      case ENUMERATORS -> addEnumerators(draft);
      case MEMBERS -> addMembers(draft);
      case DIMENSIONS -> dimensions.addDimensions(draft);
      case LANES -> dimensions.addLanes(draft);
      case STRING_LENGTH -> draft.refer(stringLength(node), Role.PLAIN);
      case FUNCTION -> addValue(draft, subjects.globalOf(node));
      case STORAGE -> addStorage(draft);
      default -> draft.add(out.number(number(draft, slot)));
    }
  }

  /** The non-semantic dialects let no function go without a type. */
  private @Nullable MdNode related(MdNode node, MdField field) {
    boolean needsSignature =
        field == MdField.TYPE && node.is(MdKind.SUBPROGRAM) && out.dialect().isNonSemantic();
    return needsSignature && !node.has(field) ? Signatures.unknown(metadata) : node.node(field);
  }

  private @Nullable Metadata requiredType(Draft draft, MdField field) {
    return switch (draft.form) {
      case ARRAY -> dimensions.elementType(draft.node);
      case VECTOR -> Dimensions.laneType(draft.node);
      default -> draft.node.get(field);
    };
  }

  private long number(Draft draft, Slot slot) {
    MdNode node = draft.node;
    return switch (slot.codec()) {
      case ZERO -> 0;
      case FLAGS -> DebugFlagTable.encode(node, out.dialect());
      case TAG -> Math.max(0, draft.form.tags().indexOf((int) node.integer(MdField.TAG)));
      case ENCODING -> DebugNumbers.encodeEncoding(node.integer(MdField.ENCODING), out.dialect());
      case LANGUAGE -> DebugNumbers.encodeLanguage(node.integer(MdField.LANGUAGE), out.dialect());
      case STORAGE_CLASS -> storageClass(node).value();
      case FORMAT_VERSION -> FORMAT_VERSION;
      case DWARF_VERSION -> subjects.dwarfVersion();
      default -> node.integer(slot.field());
    };
  }

  /** A pointer that names no address space points into the default one. */
  private StorageClass storageClass(MdNode pointer) {
    long space = pointer.integer(MdField.DWARF_ADDRESS_SPACE);
    if (space == AddressSpaces.GLOBAL_DEVICE || space == AddressSpaces.GLOBAL_HOST) {
      return StorageClass.CrossWorkgroup;
    }
    boolean isCore = space >= AddressSpaces.PRIVATE && space <= AddressSpaces.GENERIC;
    StorageClass storage = isCore ? AddressSpaces.storageClass((int) space) : null;
    if (storage == StorageClass.Generic) {
      out.spirv().gate().require(storage);
    }
    return storage != null ? storage : StorageClass.Function;
  }

  /** A definition that is not inside anything belongs to its own unit. */
  private static @Nullable MdNode scopeOf(MdNode node) {
    MdNode scope = node.node(MdField.SCOPE);
    return scope == null || scope.is(MdKind.FILE) ? node.node(MdField.UNIT) : scope;
  }

  /** A member is of no use without its type, to which it may have no operand. */
  private static void addNode(Draft draft, @Nullable MdNode target) {
    if (target != null && DebugForm.forNode(target) == DebugForm.MEMBER) {
      draft.refer(target.get(MdField.SCOPE), Role.PREREQUISITE);
    }
    draft.refer(target, Role.PLAIN);
  }

  private void addInOrder(Draft draft, Slot slot) {
    if (draft.holes.isEmpty()) {
      draft.add(stringOrBoolean(draft.node, slot));
    } else {
      draft.late.add(new Draft.Late(draft.words.size(), slot));
      draft.add(0);
    }
  }

  /** Adds the operands that waited for the holes to be filled. */
  void complete(Draft draft) {
    for (int i = 0; i < draft.late.size(); i++) {
      Draft.Late late = draft.late.get(i);
      draft.words.set(late.position(), stringOrBoolean(draft.node, late.slot()));
    }
  }

  private int stringOrBoolean(MdNode node, Slot slot) {
    return slot.codec() == Codec.STRING
        ? out.string(node, slot.field())
        : out.bool(node.flag(slot.field()));
  }

  private static void addAll(Draft draft, List<@Nullable Metadata> targets) {
    for (Metadata target : targets) {
      draft.refer(target, Role.PLAIN);
    }
  }

  private void addValue(Draft draft, @Nullable Value value) {
    if (value instanceof Function function) {
      draft.function = function;
      draft.functionPosition = draft.words.size();
    }
    int id = out.value(value);
    draft.add(id != 0 ? id : out.none());
  }

  private void addSignature(Draft draft, List<@Nullable Metadata> types) {
    if (types.isEmpty() || types.get(0) == null) {
      draft.add(out.spirv().types().voidType());
      addAll(draft, types.subList(Math.min(1, types.size()), types.size()));
    } else {
      addAll(draft, types);
    }
  }

  private void addEnumerators(Draft draft) {
    for (Metadata element : draft.node.list(MdField.ELEMENTS)) {
      if (element instanceof MdNode enumerator && enumerator.is(MdKind.ENUMERATOR)) {
        draft.add(out.constant(Long.SIZE, enumerator.integer(MdField.VALUE)));
        draft.add(out.string(enumerator, MdField.NAME));
      }
    }
  }

  /** The list of members has no place for methods, which name the type as their parent instead. */
  private void addMembers(Draft draft) {
    Role memberRole = out.dialect().isNonSemantic() ? Role.PLAIN : Role.FORWARD;
    for (Metadata element : draft.node.list(MdField.ELEMENTS)) {
      if (element instanceof MdNode member) {
        DebugForm form = DebugForm.forNode(member);
        if (form == DebugForm.MEMBER || form == DebugForm.INHERITANCE) {
          draft.refer(member, form == DebugForm.MEMBER ? memberRole : Role.PLAIN);
        } else {
          draft.followers.add(member);
        }
      }
    }
  }

  private static @Nullable Metadata stringLength(MdNode type) {
    Metadata expression = type.get(MdField.STRING_LENGTH_EXPRESSION);
    return expression != null ? expression : type.get(MdField.STRING_LENGTH);
  }

  private void addStorage(Draft draft) {
    GlobalObject global = subjects.globalOf(draft.node);
    MdNode expression = subjects.expressionOf(draft.node);
    if (expression == null || isPlainAddress(expression)) {
      addValue(draft, global);
    } else {
      draft.refer(out.dialect().isNonSemantic() ? expression : null, Role.PLAIN);
    }
  }

  /** Whether an expression at most adds the address space, which the variable has anyway. */
  private static boolean isPlainAddress(MdNode expression) {
    return expression.integerCount() == 0
        || (expression.integerCount() == 4
            && expression.integerAt(0) == DwarfOperations.CONSTU
            && expression.integerAt(2) == DwarfOperations.SWAP
            && expression.integerAt(3) == DwarfOperations.XDEREF);
  }

  private static void addNodes(List<@Nullable Metadata> items, List<MdNode> nodes) {
    for (Metadata item : items) {
      if (item instanceof MdNode node) {
        nodes.add(node);
      }
    }
  }
}
