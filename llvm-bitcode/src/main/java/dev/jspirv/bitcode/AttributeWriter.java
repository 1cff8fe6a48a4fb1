package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamWriter;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import java.util.ArrayList;
import java.util.List;

/** Numbers lists of attributes as they are first used, and writes them and their groups. */
final class AttributeWriter {
  private final TypeWriter types;
  private final int llvmVersion;
  private final Numbering<AttributeList> lists = new Numbering<>();
  private final Numbering<AttributeGroup> groups = new Numbering<>();

  AttributeWriter(TypeWriter types, int llvmVersion) {
    this.types = types;
    this.llvmVersion = llvmVersion;
  }

  /** Returns a number counted from 1, or 0 for the empty list. */
  int id(AttributeList list) {
    int known = lists.all().size();
    int id = list.isEmpty() ? 0 : lists.optionalId(list);
    if (id > known) {
      for (AttributeGroup group : groupsOf(list)) {
        numberWithTypes(group);
      }
    }
    return id;
  }

  private void numberWithTypes(AttributeGroup group) {
    groups.id(group);
    for (Attribute attribute : group.set) {
      if (attribute.kind().shape() == AttributeKind.Shape.TYPE) {
        types.id(attribute.type());
      }
    }
  }

  private static List<AttributeGroup> groupsOf(AttributeList list) {
    List<AttributeGroup> groups = new ArrayList<>();
    addGroup(groups, AttributeGroup.FUNCTION, list.function());
    addGroup(groups, AttributeGroup.RESULT, list.result());
    for (int i = 0; i < list.parameterCount(); i++) {
      addGroup(groups, AttributeGroup.FIRST_PARAMETER + i, list.parameter(i));
    }
    return groups;
  }

  private static void addGroup(List<AttributeGroup> groups, long position, AttributeSet set) {
    if (!set.isEmpty()) {
      groups.add(new AttributeGroup(position, set));
    }
  }

  void writeBlocks(BitstreamWriter out) {
    Operands operands = out.operands();
    out.enterBlock(BlockId.ATTRIBUTE_GROUPS, WriteContext.ID_WIDTH);
    for (AttributeGroup group : groups.all()) {
      operands.add(groups.optionalId(group)).add(group.position);
      for (Attribute attribute : group.set) {
        AttributeCodec.write(attribute, operands, types, llvmVersion);
      }
      out.emit(ModuleCode.ATTRIBUTE_GROUP);
    }
    out.exitBlock();

    out.enterBlock(BlockId.ATTRIBUTE_LISTS, WriteContext.ID_WIDTH);
    for (AttributeList list : lists.all()) {
      for (AttributeGroup group : groupsOf(list)) {
        operands.add(groups.optionalId(group));
      }
      out.emit(ModuleCode.ATTRIBUTE_LIST);
    }
    out.exitBlock();
  }
}
