package dev.jspirv.ir.print;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Annotated;
import dev.jspirv.ir.ArgList;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.DebugRecord;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MetadataValue;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the identified structs that a module uses, in the order in which LLVM defines them. */
final class StructFinder {
  private final List<StructType> found = new ArrayList<>();
  private final boolean[] seenTypes;
  private final BitSet seenConstants = new BitSet();
  private final BitSet seenMetadata = new BitSet();
  private final Deque<Type> pendingTypes = new ArrayDeque<>();
  private final Deque<Metadata> pendingMetadata = new ArrayDeque<>();

  private StructFinder(IrModule module) {
    seenTypes = new boolean[module.types().count()];
  }

  static List<StructType> find(IrModule module) {
    for (Type type : module.types().all()) {
      if (type instanceof StructType struct && !struct.isLiteral()) {
        return new StructFinder(module).search(module);
      }
    }
    return List.of();
  }

  private List<StructType> search(IrModule module) {
    for (GlobalVariable variable : module.variables()) {
      type(variable.valueType());
      value(variable.initializer());
    }
    for (GlobalAlias alias : module.aliases()) {
      type(alias.valueType());
      value(alias.target());
    }
    for (GlobalAlias ifunc : module.ifuncs()) {
      type(ifunc.valueType());
      value(ifunc.target());
    }
    for (Function function : module.functions()) {
      function(function);
    }
    for (NamedMetadata named : module.namedMetadata()) {
      for (MdNode node : named) {
        metadata(node);
      }
    }
    // LLVM overlooks these, and so prints types that it has not defined.
    for (GlobalVariable variable : module.variables()) {
      attachments(variable);
    }
    for (Function function : module.functions()) {
      attachments(function);
    }
    return found;
  }

  private void function(Function function) {
    type(function.signature());
    attributes(function.attributes());
    value(function.personality());
    value(function.prefix());
    value(function.prologue());
    for (BasicBlock block : function) {
      for (Instruction at = block.first(); at != null; at = at.next()) {
        instruction(at);
      }
    }
  }

  private void instruction(Instruction instruction) {
    type(instruction.type());
    for (int i = 0; i < instruction.operandCount(); i++) {
      value(instruction.operand(i));
    }
    if (instruction instanceof GetElementPtr address) {
      type(address.sourceType());
    } else if (instruction instanceof Alloca alloca) {
      type(alloca.allocatedType());
    } else if (instruction instanceof Call call) {
      attributes(call.attributes());
    }
    attachments(instruction);
    if (instruction.hasDebugRecords()) {
      for (DebugRecord debugRecord : instruction.debugRecords()) {
        for (int i = 0; i < debugRecord.operandCount(); i++) {
          if (!(debugRecord.operand(i) instanceof MdNode)) {
            metadata(debugRecord.operand(i));
          }
        }
      }
    }
  }

  private void attributes(AttributeList list) {
    attributes(list.function());
    attributes(list.result());
    for (int i = 0; i < list.parameterCount(); i++) {
      attributes(list.parameter(i));
    }
  }

  private void attributes(AttributeSet set) {
    for (int i = 0; i < set.size(); i++) {
      if (set.at(i).kind().shape() == AttributeKind.Shape.TYPE) {
        type(set.at(i).type());
      }
    }
  }

  private void attachments(Annotated owner) {
    Attachments attachments = owner.attachments();
    for (int i = 0; i < attachments.size(); i++) {
      metadata(attachments.node(i));
    }
  }

  private void value(@Nullable Value value) {
    if (value instanceof MetadataValue wrapper) {
      metadata(wrapper.metadata());
    } else if (value instanceof Constant constant && !seenConstants.get(constant.index())) {
      seenConstants.set(constant.index());
      type(constant.type());
      if (constant instanceof ConstantExpr address && address.opcode() == Opcode.GET_ELEMENT_PTR) {
        type(address.sourceType());
      }
      for (int i = 0; i < constant.operandCount(); i++) {
        value(constant.operand(i));
      }
    }
  }

  private void metadata(Metadata root) {
    pendingMetadata.push(root);
    while (!pendingMetadata.isEmpty()) {
      Metadata metadata = pendingMetadata.pop();
      if (seenMetadata.get(metadata.index())) {
        continue;
      }
      seenMetadata.set(metadata.index());
      if (metadata instanceof ValueMetadata wrapper) {
        value(wrapper.value());
      } else if (metadata instanceof ArgList list) {
        for (ValueMetadata wrapper : list.values()) {
          value(wrapper.value());
        }
      } else if (metadata instanceof MdNode node) {
        for (int i = node.operandCount() - 1; i >= 0; i--) {
          Metadata operand = node.operand(i);
          if (operand != null) {
            pendingMetadata.push(operand);
          }
        }
      }
    }
  }

  private void type(Type root) {
    discover(root);
    while (!pendingTypes.isEmpty()) {
      Type type = pendingTypes.pop();
      if (type instanceof StructType struct && !struct.isLiteral()) {
        found.add(struct);
      }
      List<Type> parts = type.parts();
      for (int i = parts.size() - 1; i >= 0; i--) {
        discover(parts.get(i));
      }
    }
  }

  private void discover(Type type) {
    if (!seenTypes[type.index()]) {
      seenTypes[type.index()] = true;
      pendingTypes.push(type);
    }
  }
}
