package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitReader;
import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.SparseArray;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads blocks of metadata, and the attachments of globals and instructions. */
final class MetadataReader {
  final MetadataList list;
  private final BitstreamReader in;
  private final Operands operands;
  private final IrModule module;
  private final MetadataTable table;
  private final TypeReader types;
  private final ValueList values;
  private final List<@Nullable String> kinds = new ArrayList<>();
  private @Nullable DebugNodeReader debugNodes;

  /** Most instructions have one attachment, and many the same, so these are shared by node. */
  private final SparseArray<Attachments> singleAttachments = new SparseArray<>();

  MetadataReader(BitstreamReader in, IrModule module, TypeReader types, ValueList values) {
    this.in = in;
    this.operands = in.operands();
    this.module = module;
    this.table = module.metadata();
    this.types = types;
    this.values = values;
    this.list = new MetadataList(table);
  }

  void readBlock() {
    list.startBlock(in.blockCapacity());
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      switch (code) {
        case MetadataCode.STRINGS -> readStrings();
        case MetadataCode.VALUE -> list.add(readValue());
        case MetadataCode.TUPLE -> list.add(table.tuple(readOperands()));
        case MetadataCode.DISTINCT_TUPLE -> list.add(table.distinctTuple(readOperands()));
        case MetadataCode.ARG_LIST -> list.add(readArgList());
        case MetadataCode.NAME -> readNamedNodes(operands.restAsString());
        case MetadataCode.KIND -> readKind();
        case MetadataCode.GLOBAL_ATTACHMENT -> readGlobalAttachments();
        case MetadataCode.INDEX_OFFSET, MetadataCode.INDEX -> {}
        default -> list.add(readDebugNode(code));
      }
    }
    list.finishBlock();
  }

  /** The blob has all the lengths, and then all the characters. */
  private void readStrings() {
    long count = operands.next();
    int start = operands.nextBelow(in.blobLength() + 1, "offset of strings");
    BitReader lengths = in.blobBits(start);
    for (long i = 0; i != count; i++) {
      long length = lengths.vbr(MetadataCode.STRING_LENGTH_WIDTH);
      int end = start + Operands.below(length, in.blobLength() - start + 1, "string length");
      list.add(table.string(in.blobString(start, end)));
      start = end;
    }
  }

  private Metadata readValue() {
    Type type = types.next();
    return module.asMetadata(values.get(operands.next(), type));
  }

  private @Nullable Metadata[] readOperands() {
    @Nullable Metadata[] members = new Metadata[operands.size()];
    for (int i = 0; i < members.length; i++) {
      members[i] = list.operand(operands.next());
    }
    return members;
  }

  private Metadata readArgList() {
    List<ValueMetadata> arguments = new ArrayList<>(operands.size());
    while (operands.hasNext()) {
      if (!(list.get(operands.next()) instanceof ValueMetadata argument)) {
        throw new MalformedBitcodeException("a DIArgList holds something other than a value");
      }
      arguments.add(argument);
    }
    return new ArgList(module, arguments);
  }

  private MdNode readDebugNode(int code) {
    MdKind kind = MdKind.forCode(code);
    if (kind == null) {
      throw new MalformedBitcodeException("unknown kind of metadata " + code);
    }
    if (debugNodes == null) {
      debugNodes = new DebugNodeReader(module, list, operands);
    }
    return debugNodes.read(kind);
  }

  private void readNamedNodes(String name) {
    if (in.nextRecord() != MetadataCode.NAMED_NODES || name.isEmpty()) {
      throw new MalformedBitcodeException("invalid named metadata");
    }
    NamedMetadata named = module.namedMetadata(name);
    while (operands.hasNext()) {
      named.add(list.node(operands.next()));
    }
  }

  private void readKind() {
    int id = operands.nextBelow(kinds.size() + in.capacity(), "kind of attachment");
    String name = operands.restAsString();
    while (kinds.size() <= id) {
      kinds.add(null);
    }
    kinds.set(id, name.isEmpty() ? null : name);
    module.noteMetadataKind(name);
  }

  private void readGlobalAttachments() {
    if (!(values.get(operands.next()) instanceof Annotated global)) {
      throw new MalformedBitcodeException("metadata is attached to a constant");
    }
    readAttachments(global);
  }

  /** Takes the rest of the current record as pairs of a kind and a node. */
  void readAttachments(Annotated owner) {
    Attachments attachments = owner.attachments();
    while (operands.hasNext()) {
      String kind = ReadContext.entry(kinds, operands.next(), "kind of attachment");
      if (kind == null) {
        throw new MalformedBitcodeException("an attachment has a kind without a name");
      }
      MdNode node = list.node(operands.next());
      attachments = attachments.isEmpty() ? single(kind, node) : attachments.plus(kind, node);
    }
    owner.setAttachments(attachments);
  }

  private Attachments single(String kind, MdNode node) {
    Attachments single = singleAttachments.get(node.index());
    if (single == null || !single.kind(0).equals(kind)) {
      single = Attachments.NONE.plus(kind, node);
      singleAttachments.put(node.index(), single);
    }
    return single;
  }
}
