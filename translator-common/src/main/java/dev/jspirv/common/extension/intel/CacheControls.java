package dev.jspirv.common.extension.intel;

import dev.jspirv.common.Translation;
import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.extension.fpga.FieldRow;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Cache hints on pointers: the decorations 6442 for loads and 6443 for stores, each with a level
 * and a policy.
 *
 * <p>A pointer has them in {@code !spirv.Decorations}, which is what reading gives, or in an
 * annotation such as {@code {6442:"0,1"}}. One use of a pointer has them in the user's {@code
 * !spirv.DecorationCacheControlINTEL}, where each ends with the number of the operand.
 */
@SpirvExtension(
    name = CacheControls.NAME,
    summary = "Cache hints on pointers",
    symbols = {AnnotatedDecorations.OF_POINTERS},
    metadata = {CacheControls.KIND})
public final class CacheControls extends AnnotatedDecorations {
  static final String NAME = "SPV_INTEL_cache_controls";
  static final String KIND = "spirv.DecorationCacheControlINTEL";

  /** In an entry of {@link #KIND}, after the decoration, the level and the policy. */
  private static final int OPERAND = 3;

  public CacheControls() {
    super(
        FieldRow.numbered(Decoration.CacheControlLoadINTEL),
        FieldRow.numbered(Decoration.CacheControlStoreINTEL));
  }

  /** A pointer has one policy for each level. */
  @Override
  protected List<?> subject(List<?> operands) {
    return operands.subList(0, 1);
  }

  @Override
  public void lower(Translation translation) {
    IrModule module = translation.module();
    if (!module.metadataKinds().contains(KIND)) {
      return;
    }
    IrBuilder builder = new IrBuilder(module);
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction user : block) {
          MdNode controls = user.metadata(KIND);
          if (controls != null) {
            moveToOperands(controls, user, builder);
          }
        }
      }
    }
  }

  /** Gives each controlled operand a pointer of its own, so that no other use is affected. */
  private static void moveToOperands(MdNode controls, Instruction user, IrBuilder builder) {
    IrModule module = builder.module();
    Map<Integer, List<MdNode>> byOperand = new TreeMap<>();
    for (int i = controls.operandCount() - 1; i >= 0; i--) {
      int[] entry = entry(controls.nodeAt(i), user);
      byOperand
          .computeIfAbsent(entry[OPERAND], unused -> new ArrayList<>())
          .add(MetadataLiterals.tuple(module, Arrays.copyOf(entry, OPERAND)));
    }
    Type element = user instanceof MemoryAccess access ? access.accessType() : module.types().i8();
    builder.moveBefore(user);
    for (Map.Entry<Integer, List<MdNode>> operand : byOperand.entrySet()) {
      Value pointer = user.operand(operand.getKey());
      Instruction copy = builder.getElementPtr(element, 0, pointer, module.constants().i32(0));
      copy.setMetadata("spirv.Decorations", module.metadata().tuple(operand.getValue()));
      user.setOperand(operand.getKey(), copy);
    }
    user.setMetadata(KIND, null);
  }

  private static int[] entry(@Nullable MdNode node, Instruction user) {
    int[] entry = node == null ? null : MetadataLiterals.integers(node, 0);
    int operands = user instanceof Call call ? call.argumentCount() : user.operandCount();
    if (entry == null
        || entry.length != OPERAND + 1
        || user instanceof Phi
        || Integer.compareUnsigned(entry[OPERAND], operands) >= 0
        || !user.operand(entry[OPERAND]).type().isPointer()) {
      throw new IrException(
          "an entry of !"
              + KIND
              + " must hold a decoration, a level, a policy and the number of a pointer operand",
          user);
    }
    return entry;
  }
}
