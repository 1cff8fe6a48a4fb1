package dev.jspirv.bitcode;

import dev.jspirv.bitcode.stream.BitstreamReader;
import dev.jspirv.bitcode.stream.MalformedBitcodeException;
import dev.jspirv.bitcode.stream.Operands;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.upgrade.AttributeCollector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the groups of attributes, and the lists that functions and calls make of them. */
final class AttributeReader {
  /** Allows for functions that share a long signature, and differ in their attributes. */
  private static final int SHARED_SIGNATURE_ALLOWANCE = 1 << 22;

  private final BitstreamReader in;
  private final Operands operands;
  private final IrModule module;
  private final TypeReader types;
  private final Map<Long, AttributeGroup> groups = new HashMap<>();
  private final List<AttributeList> lists = new ArrayList<>(List.of(AttributeList.EMPTY));

  /** How many more parameters the lists may span. Each takes bits in a call or signature. */
  private int parameterBudget;

  AttributeReader(BitstreamReader in, IrModule module, TypeReader types) {
    this.in = in;
    this.operands = in.operands();
    this.module = module;
    this.types = types;
  }

  AttributeList list(long id) {
    return ReadContext.entry(lists, id, "attribute list");
  }

  void readGroups() {
    AttributeCollector collector = new AttributeCollector();
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code != ModuleCode.ATTRIBUTE_GROUP) {
        throw new MalformedBitcodeException("unknown record of attributes " + code);
      }
      long id = operands.next();
      long position = operands.next();
      while (operands.hasNext()) {
        AttributeCodec.read(operands, types, module, collector);
      }
      AttributeSet set =
          position == AttributeGroup.FUNCTION
              ? collector.takeFunctionSet()
              : collector.takeValueSet();
      groups.put(id, new AttributeGroup(position, module.attributes().intern(set)));
    }
  }

  void readLists() {
    parameterBudget = in.capacity() + SHARED_SIGNATURE_ALLOWANCE;
    in.enterBlock();
    for (int code; (code = in.nextRecord()) != BitstreamReader.END; ) {
      if (code != ModuleCode.ATTRIBUTE_LIST) {
        throw new MalformedBitcodeException("unknown record of attributes " + code);
      }
      lists.add(module.attributes().intern(readList()));
    }
  }

  private AttributeList readList() {
    AttributeSet function = AttributeSet.EMPTY;
    AttributeSet result = AttributeSet.EMPTY;
    List<AttributeSet> parameters = new ArrayList<>();
    while (operands.hasNext()) {
      AttributeGroup group = groups.get(operands.next());
      if (group == null) {
        throw new MalformedBitcodeException("a list of attributes names an unknown group");
      } else if (group.position == AttributeGroup.FUNCTION) {
        function = group.set;
      } else if (group.position == AttributeGroup.RESULT) {
        result = group.set;
      } else {
        int index =
            Operands.below(
                group.position - AttributeGroup.FIRST_PARAMETER, parameterBudget, "parameter");
        while (parameters.size() <= index) {
          parameters.add(AttributeSet.EMPTY);
        }
        parameters.set(index, group.set);
      }
    }
    parameterBudget -= parameters.size();
    return AttributeList.of(function, result, parameters);
  }
}
