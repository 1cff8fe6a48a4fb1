package dev.jspirv.common.extension.fpga;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.HintedLoop;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.binary.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that a loop's iterations access independently.
 *
 * <p>In LLVM IR a property of the loop lists groups and perhaps a safe distance, and each {@code
 * getelementptr} into such an array names its groups. SPIR-V has a count, then the id of each array
 * and its distance, or 0 for any. An array that is reached through a pointer in memory goes by the
 * address of that pointer.
 */
public final class IndexGroups {
  private static final String PROPERTY = "llvm.loop.parallel_access_indices";
  private static final String KIND = "llvm.index.group";

  /** The function that the maps describe. */
  private @Nullable Function indexed;

  private final Map<MdNode, Set<Value>> arraysByGroup = new HashMap<>();
  private final Map<Object, List<GetElementPtr>> accessesByArray = new HashMap<>();

  /** The words for a loop of a function, or none if it lists no array that is accessed. */
  public int[] encode(MdNode loop, Function function, Emitter emitter) {
    Map<Value, Integer> distances = new LinkedHashMap<>();
    for (int i = 1; i < loop.operandCount(); i++) {
      MdNode property = loop.nodeAt(i);
      if (property != null && PROPERTY.equals(property.stringAt(0))) {
        index(function);
        addArrays(property, distances);
      }
    }
    IntList words = new IntList();
    if (!distances.isEmpty()) {
      words.add(distances.size());
    }
    for (Map.Entry<Value, Integer> array : distances.entrySet()) {
      words.add(emitter.value(array.getKey()));
      words.add(array.getValue());
    }
    return words.toArray();
  }

  private void addArrays(MdNode property, Map<Value, Integer> distances) {
    ConstantInt distance = ValueMetadata.integer(property.operand(property.operandCount() - 1));
    for (int i = 1; i < property.operandCount(); i++) {
      for (Value array : arraysByGroup.getOrDefault(property.nodeAt(i), Set.of())) {
        distances.putIfAbsent(array, distance == null ? 0 : distance.intValue());
      }
    }
  }

  /** Marks the loop's accesses to the arrays in {@code words}, and returns its properties. */
  public List<MdNode> decode(Importer in, HintedLoop loop, int[] words) {
    index(loop.function());
    MetadataTable metadata = in.module().metadata();
    Set<Object> seen = new HashSet<>();
    Map<Integer, List<Metadata>> groupsByDistance = new TreeMap<>();
    for (int at = 1; at < words.length; at += 2) {
      Value array = in.translated(words[at]);
      if (array != null && seen.add(identity(array))) {
        groupsByDistance
            .computeIfAbsent(
                words[at + 1], unused -> new ArrayList<>(List.of(metadata.string(PROPERTY))))
            .add(newGroup(array, loop, metadata));
      }
    }
    List<MdNode> properties = new ArrayList<>();
    for (Map.Entry<Integer, List<Metadata>> groups : groupsByDistance.entrySet()) {
      if (groups.getKey() != 0) {
        groups.getValue().add(MetadataLiterals.i32(in.module(), groups.getKey()));
      }
      properties.add(metadata.tuple(groups.getValue()));
    }
    return properties;
  }

  private MdNode newGroup(Value array, HintedLoop loop, MetadataTable metadata) {
    MdNode group = metadata.distinctTuple();
    for (GetElementPtr access : accessesByArray.getOrDefault(identity(array), List.of())) {
      if (loop.contains(access)) {
        List<MdNode> groups = groups(access);
        groups.add(group);
        access.setMetadata(KIND, groups.size() == 1 ? group : metadata.tuple(groups));
      }
    }
    return group;
  }

  private void index(Function function) {
    if (function.equals(indexed)) {
      return;
    }
    indexed = function;
    arraysByGroup.clear();
    accessesByArray.clear();
    for (BasicBlock block : function) {
      for (Instruction instruction : block) {
        if (instruction instanceof GetElementPtr access) {
          index(access);
        }
      }
    }
  }

  private void index(GetElementPtr access) {
    Value base = uncast(access.pointer());
    Value array =
        base instanceof MemoryAccess load && load.opcode() == Opcode.LOAD ? load.pointer() : base;
    accessesByArray.computeIfAbsent(identity(array), unused -> new ArrayList<>()).add(access);
    for (MdNode group : groups(access)) {
      arraysByGroup.computeIfAbsent(group, unused -> new LinkedHashSet<>()).add(array);
    }
  }

  /** An access names one group, which is an empty node, or a list of them. */
  private static List<MdNode> groups(GetElementPtr access) {
    List<MdNode> groups = new ArrayList<>();
    MdNode node = access.metadata(KIND);
    if (node != null && node.operandCount() == 0) {
      groups.add(node);
    }
    for (int i = 0; node != null && i < node.operandCount(); i++) {
      if (node.operand(i) instanceof MdNode group) {
        groups.add(group);
      }
    }
    return groups;
  }

  /** Each access to an array that a closure holds computes that array's address again. */
  private static Object identity(Value array) {
    Value address = uncast(array);
    return address instanceof GetElementPtr member
        ? List.of(
            member.sourceType(),
            uncast(member.pointer()),
            List.of(member.operands(1, member.operandCount())))
        : address;
  }

  /** Looks through the one cast that pointee inference puts between a pointer and its user. */
  private static Value uncast(Value pointer) {
    Value current = pointer.current();
    return current instanceof Instruction cast && cast.opcode() == Opcode.BITCAST
        ? cast.operand(0)
        : current;
  }
}
