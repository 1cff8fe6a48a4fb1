package dev.jspirv.common.extension.intel;

import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.MemoryAccess;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Alias scopes: {@code !alias.scope} and {@code !noalias}. A load or a store has them as memory
 * operands, and a call or an atomic instruction as decorations. The names of scopes are not kept.
 */
@SpirvExtension(
    name = MemoryAccessAliasing.NAME,
    summary = "Alias scopes on memory accesses",
    whenEnabled = true)
public final class MemoryAccessAliasing implements Extension {
  static final String NAME = "SPV_INTEL_memory_access_aliasing";

  private record Role(String kind, int bit, Decoration decoration) {}

  private static final List<Role> ROLES =
      List.of(
          new Role("alias.scope", MemoryAccess.AliasScopeINTELMask, Decoration.AliasScopeINTEL),
          new Role("noalias", MemoryAccess.NoAliasINTELMask, Decoration.NoAliasINTEL));

  /** The position of a scope's domain in its node. */
  private static final int DOMAIN = 1;

  private final Map<List<Object>, Integer> ids = new HashMap<>();
  private final Map<Integer, MdNode> nodes = new HashMap<>();

  @Override
  public boolean watches(Opcode opcode) {
    return opcode == Opcode.LOAD
        || opcode == Opcode.STORE
        || opcode == Opcode.ATOMIC_RMW
        || opcode == Opcode.CMPXCHG
        || opcode == Opcode.CALL;
  }

  @Override
  public int memoryOperands(Instruction access, IntList parameters, Emitter emitter) {
    if (access instanceof Call || access.attachments().isEmpty()) {
      return 0;
    }
    int mask = 0;
    for (Role role : ROLES) {
      int list = list(access.metadata(role.kind), emitter.spirv());
      if (list != 0) {
        mask |= role.bit;
        parameters.add(list);
      }
    }
    return mask;
  }

  @Override
  public void afterInstruction(Instruction instruction, int id, Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    if (id == 0
        || instruction.attachments().isEmpty()
        || !takesDecorations(instruction, id, emitter)) {
      return;
    }
    for (Role role : ROLES) {
      int list = list(instruction.metadata(role.kind), spirv);
      if (list != 0) {
        spirv.beginDecoration(id, role.decoration).add(list).emit(Section.DECORATIONS);
      }
    }
  }

  private static boolean takesDecorations(Instruction instruction, int id, Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    int definition = spirv.definition(id);
    // An intrinsic may stand for the id of its operand.
    if (definition == 0
        || emitter.intrinsicOf(instruction) != null
        || !spirv.gate().allows(Op.DecorateId)) {
      return false;
    }
    Op op = spirv.op(definition);
    return op == Op.FunctionCall
        || op == Op.FunctionPointerCallINTEL
        || op.name().startsWith("Atomic");
  }

  /** The id of a list of scopes, or 0 if it is empty or malformed. */
  private int list(@Nullable MdNode list, ModuleBuilder spirv) {
    if (list == null || list.operandCount() == 0) {
      return 0;
    }
    int[] scopes = new int[list.operandCount()];
    for (int i = 0; i < scopes.length; i++) {
      MdNode scope = list.nodeAt(i);
      MdNode domain = scope == null ? null : scope.nodeAt(DOMAIN);
      if (scope == null || domain == null) {
        return 0;
      }
      int domainId = declare(spirv, Op.AliasDomainDeclINTEL, domain);
      scopes[i] = declare(spirv, Op.AliasScopeDeclINTEL, scope, domainId);
    }
    return declare(spirv, Op.AliasScopeListDeclINTEL, list, scopes);
  }

  private int declare(ModuleBuilder spirv, Op op, MdNode node, int... operands) {
    return ids.computeIfAbsent(
        List.of(op, node), unused -> spirv.begin(op).add(operands).emit(Section.ALIASING));
  }

  @Override
  public void readMemoryOperand(Importer in, Instruction access, int bit, int parameter) {
    for (Role role : ROLES) {
      // Each side of a copy has operands of its own, while metadata would speak of both.
      if (role.bit == bit && !(access instanceof Call)) {
        access.setMetadata(role.kind, read(in, parameter, Op.AliasScopeListDeclINTEL));
      }
    }
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    for (Annotation stated : decorations) {
      for (Role role : ROLES) {
        if (stated.decoration() == role.decoration && value instanceof Instruction access) {
          access.setMetadata(role.kind, read(in, stated.operand(0), Op.AliasScopeListDeclINTEL));
        }
      }
    }
  }

  private MdNode read(Importer in, int id, Op expected) {
    SpirvInstruction declaration = in.source().definition(id, expected);
    MdNode node = nodes.get(id);
    if (node == null) {
      node = newNode(in, declaration);
      nodes.put(id, node);
    }
    return node;
  }

  private MdNode newNode(Importer in, SpirvInstruction declaration) {
    MetadataTable metadata = in.module().metadata();
    List<MdNode> parts = new ArrayList<>();
    if (declaration.op() == Op.AliasScopeListDeclINTEL) {
      for (int scope : declaration.operandsFrom(0)) {
        parts.add(read(in, scope, Op.AliasScopeDeclINTEL));
      }
      return metadata.tuple(parts);
    } else if (declaration.op() == Op.AliasScopeDeclINTEL) {
      parts.add(read(in, declaration.operand(0), Op.AliasDomainDeclINTEL));
    }
    return metadata.selfReferentialTuple(parts);
  }
}
