package dev.jspirv.ir.upgrade;

import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Flags;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalAlias;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a module so that an older LLVM can read it. What is only a hint to optimisers and did
 * not exist yet is left out, what had another form gets that form, and the rest is refused. The
 * result is fit only for the printer and the bitcode writer, which see to the older syntax.
 */
public final class Downgrader {
  public static final int OLDEST_VERSION = 16;
  public static final int CURRENT_VERSION = 22;

  private final IrModule module;
  private final int version;
  private final AttributeDowngrade attributes;
  private final IntrinsicDowngrade intrinsics;
  private final MetadataDowngrade metadata;

  private Downgrader(IrModule module, int version) {
    this.module = module;
    this.version = version;
    this.attributes = new AttributeDowngrade(version);
    this.intrinsics = new IntrinsicDowngrade(module, version);
    this.metadata = new MetadataDowngrade(module.metadata(), version);
  }

  /**
   * Changes a valid module in place for a version from 16 to 22.
   *
   * @throws IrException if the module uses something that the version cannot express
   */
  public static void downgrade(IrModule module, int version) {
    if (version < OLDEST_VERSION || version > CURRENT_VERSION) {
      throw new IllegalArgumentException("cannot write for LLVM " + version);
    }
    if (version < CURRENT_VERSION) {
      new Downgrader(module, version).run();
    }
  }

  static IrException refusal(String what, int since, @Nullable Value culprit) {
    return new IrException(what + " needs --llvm-version=" + since + " or later", culprit);
  }

  private void run() {
    downgradeConstants();
    for (Function function : module.functions()) {
      for (BasicBlock block : function) {
        for (Instruction instruction : block) {
          downgrade(instruction);
        }
      }
      metadata.visit(function.attachments());
    }
    intrinsics.finish();
    for (Function function : module.functions()) {
      function.setAttributes(attributes.downgrade(function.attributes()));
    }
    for (GlobalVariable variable : module.variables()) {
      metadata.visit(variable.attachments());
      if (version < 18) {
        variable.setCodeModel(null);
      }
    }
    for (GlobalAlias ifunc : module.ifuncs()) {
      ifunc.setAttachments(Attachments.NONE);
    }
    for (NamedMetadata named : module.namedMetadata()) {
      for (MdNode node : named) {
        metadata.visit(node);
      }
    }
    metadata.finish();
  }

  private void downgradeConstants() {
    for (CompoundConstant constant : List.copyOf(module.constants().compounds())) {
      if (constant.kind() == ValueKind.PTRAUTH) {
        require(constant.operand(constant.operandCount() - 1).isZero() ? 19 : 22, "ptrauth", null);
      } else if (constant instanceof ConstantExpr expression) {
        require(expression.opcode() == Opcode.PTR_TO_ADDR ? 22 : 0, "ptrtoaddr", null);
        if (version < 19 && expression.opcode() == Opcode.GET_ELEMENT_PTR) {
          int flags = expression.flags() & Flags.IN_BOUNDS;
          Type source = expression.sourceType();
          constant.replaceWith(
              module.constants().getElementPtr(source, flags, null, constant.operands()));
        }
      }
    }
  }

  private void downgrade(Instruction instruction) {
    instruction.setFlags(instruction.flags() & ~missingFlags(instruction));
    metadata.visit(instruction);
    if (version < 19 && instruction.hasDebugRecords()) {
      DebugCalls.toCalls(module, instruction);
    }
    if (instruction.opcode() == Opcode.PTR_TO_ADDR) {
      // The result is as wide as an index, to which ptrtoint truncates just the same.
      IrBuilder builder = new IrBuilder(module);
      builder.moveBefore(instruction);
      instruction.supersedeWith(
          builder.cast(Opcode.PTR_TO_INT, instruction.operand(0), instruction.type()));
    } else if (instruction.opcode() == Opcode.ATOMIC_RMW) {
      checkOperation((MemoryAccess) instruction);
    } else if (instruction instanceof Call call) {
      call.setAttributes(attributes.downgrade(call.attributes()));
      intrinsics.downgrade(call);
    }
  }

  /** Returns the flags that the instruction could not have yet. Each only makes it undefined. */
  private int missingFlags(Instruction instruction) {
    return switch (instruction.opcode()) {
      case OR -> before(18, Flags.DISJOINT);
      case ZEXT -> before(18, Flags.NON_NEGATIVE);
      case UI_TO_FP -> before(19, Flags.NON_NEGATIVE);
      case TRUNC -> before(19, Flags.NO_UNSIGNED_WRAP | Flags.NO_SIGNED_WRAP);
      case GET_ELEMENT_PTR -> before(19, Flags.NO_UNSIGNED_WRAP | Flags.NO_UNSIGNED_SIGNED_WRAP);
      case ICMP -> before(20, Flags.SAME_SIGN);
      case FP_TRUNC, FP_EXT -> before(20, Flags.FAST);
      default -> instruction.type() instanceof StructType ? before(20, Flags.FAST) : 0;
    };
  }

  private int before(int since, int flags) {
    return version < since ? flags : 0;
  }

  private void checkOperation(MemoryAccess update) {
    int since =
        switch (update.operation()) {
          case USUB_COND, USUB_SAT -> 20;
          case FMAXIMUM, FMINIMUM -> 21;
          default -> update.type().isVector() ? 19 : 0;
        };
    require(since, "this atomicrmw " + update.operation().keyword(), update);
  }

  private void require(int since, String what, @Nullable Value culprit) {
    if (version < since) {
      throw refusal(what, since, culprit);
    }
  }
}
