package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.Abbreviation;
import dev.jspirv.bitcode.stream.BitWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.BitstreamWriter.Layout;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.DiLocation;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes blocks of metadata, and the attachments of globals and instructions. */
final class MetadataWriter {
  private final WriteContext context;
  private final BitstreamWriter out;
  private final Operands operands;
  private final MetadataNumbering numbering;

  MetadataWriter(WriteContext context) {
    this.context = context;
    this.out = context.out;
    this.operands = out.operands();
    this.numbering = context.metadata;
  }

  void writeModuleBlocks() {
    writeKinds();
    out.enterBlock(BlockId.METADATA, WriteContext.ID_WIDTH);
    writeStrings();
    for (Metadata constant : numbering.constants) {
      writeValue(constant);
    }
    writeNodes();
    for (NamedMetadata named : context.module.namedMetadata()) {
      operands.add(named.name());
      out.emit(MetadataCode.NAME);
      for (MdNode node : named) {
        operands.add(numbering.id(node));
      }
      out.emit(MetadataCode.NAMED_NODES);
    }
    for (GlobalValue global : context.values.globals()) {
      Attachments attachments = ((Annotated) global).attachments();
      if (!attachments.isEmpty() && !(global instanceof Function && !global.isDeclaration())) {
        operands.add(context.values.id(global));
        writeAttachments(attachments, MetadataCode.GLOBAL_ATTACHMENT);
      }
    }
    out.exitBlock();
  }

  /** The order of these records is the order in which LLVM prints attachments. */
  private void writeKinds() {
    Set<String> kinds = new LinkedHashSet<>(context.module.metadataKinds());
    kinds.retainAll(new HashSet<>(numbering.kinds.all()));
    kinds.addAll(numbering.kinds.all());
    out.enterBlock(BlockId.METADATA_KINDS, WriteContext.ID_WIDTH);
    for (String kind : kinds) {
      operands.add(numbering.kinds.id(kind)).add(kind);
      out.emit(MetadataCode.KIND);
    }
    out.exitBlock();
  }

  private void writeStrings() {
    if (numbering.strings.isEmpty()) {
      return;
    }
    BitWriter lengths = new BitWriter();
    List<String> blob = new ArrayList<>(numbering.strings.size() + 1);
    for (MdString string : numbering.strings) {
      lengths.vbr(string.value().length(), MetadataCode.STRING_LENGTH_WIDTH);
      blob.add(string.value());
    }
    byte[] head = lengths.finish().toBytes();
    blob.add(0, new String(head, StandardCharsets.ISO_8859_1));
    Layout layout = out.define(Abbreviation.of(MetadataCode.STRINGS).vbr(6).vbr(6).blob());
    operands.add(numbering.strings.size()).add(head.length);
    out.emit(layout, blob);
  }

  private void writeValue(Metadata metadata) {
    Value value = numbering.valueOf(metadata);
    operands.add(context.types.id(value.type())).add(context.values.id(value));
    out.emit(MetadataCode.VALUE);
  }

  private void writeNodes() {
    DebugNodeWriter debugNodes = null;
    for (MdNode node : numbering.nodes) {
      if (node.is(MdKind.TUPLE)) {
        for (int i = 0; i < node.operandCount(); i++) {
          operands.add(numbering.optionalId(node.operand(i)));
        }
        out.emit(node.isDistinct() ? MetadataCode.DISTINCT_TUPLE : MetadataCode.TUPLE);
        continue;
      }
      if (node instanceof DiLocation location) {
        operands.add(node.isDistinct());
        addLocation(location, 0);
      } else {
        debugNodes = debugNodes != null ? debugNodes : new DebugNodeWriter(context);
        debugNodes.describe(node);
      }
      out.emit(node.kind().code());
    }
  }

  /** Adds the fields of a location. An instruction's counts its scope from 1, a node's from 0. */
  void addLocation(DiLocation location, int firstScope) {
    operands
        .add(Integer.toUnsignedLong(location.line()))
        .add(location.column())
        .add(numbering.id(location.scope()) + firstScope)
        .add(numbering.optionalId(location.operand(1)))
        .add(location.isImplicitCode());
    if (context.llvmVersion >= 21 && (location.atomGroup() | location.atomRank()) != 0) {
      operands.add(location.atomGroup()).add(location.atomRank());
    }
  }

  /** Writes the metadata that wraps a function's own values, if there is any. */
  void writeLocalBlock(Function function) {
    List<Metadata> locals = numbering.numberLocals(function);
    if (locals.isEmpty()) {
      return;
    }
    out.enterBlock(BlockId.METADATA, WriteContext.ID_WIDTH);
    for (Metadata local : locals) {
      if (local instanceof ArgList list) {
        for (ValueMetadata argument : list.values()) {
          operands.add(numbering.id(argument));
        }
        out.emit(MetadataCode.ARG_LIST);
      } else {
        writeValue(local);
      }
    }
    out.exitBlock();
  }

  /** Ends a record with a kind and a node for each attachment. */
  void writeAttachments(Attachments attachments, int code) {
    for (int i = 0; i < attachments.size(); i++) {
      operands.add(numbering.kinds.id(attachments.kind(i))).add(numbering.id(attachments.node(i)));
    }
    out.emit(code);
  }
}
