package dev.jspirv.common.extension.intel;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.Builtin;
import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.CallSite;
import dev.jspirv.common.builtin.Intermediate;
import dev.jspirv.common.builtin.NewCall;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.builtin.SpirvBuiltin;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * AVC motion estimation in sub-groups. An instruction such as {@code
 * OpSubgroupAvcImeInitializeINTEL} is {@code intel_sub_group_avc_ime_initialize} in OpenCL C, so
 * the builtins are derived from the grammar. Payloads and results are types such as {@code
 * target("spirv.AvcImePayloadINTEL")}, and plain pointers when read for OpenCL.
 */
@SpirvExtension(
    name = DeviceSideAvcMotionEstimation.NAME,
    summary = "AVC motion estimation in sub-groups",
    symbols = {"intel_sub_group_avc_", "intel_sub_group_ime_"})
public final class DeviceSideAvcMotionEstimation implements Extension {
  static final String NAME = "SPV_INTEL_device_side_avc_motion_estimation";

  private static final String PREFIX = "intel_sub_group_avc_";
  private static final String OPCODE_PREFIX = "SubgroupAvc";

  /** The stages of estimation, which can each use the operations of the common one, "Mce". */
  private static final List<String> STAGES = List.of("Ime", "Ref", "Sic");

  @Override
  public List<Op> readOpcodes() {
    return opcodes("TypeAvc");
  }

  @Override
  public @Nullable Type readType(Importer in, SpirvInstruction instruction) {
    TargetEnvironment environment = in.translation().options().targetEnvironment();
    return environment == TargetEnvironment.SPIRV_FRIENDLY ? null : in.module().types().pointer(0);
  }

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    for (Op op : opcodes(OPCODE_PREFIX)) {
      Operation operation = new Operation(op);
      table.add(operation, List.of(PREFIX + operation.openClName()), op);
      table.spell(Spelling.of(operation.flavors()).convergent(), op);
      if (operation.isShared()) {
        for (String stage : STAGES) {
          String name = Ascii.toLowerCase(stage) + operation.openClName().substring(stage.length());
          table.add(new Wrapper(stage, operation), List.of(PREFIX + name));
        }
      }
    }
    table.add("intel_sub_group_ime_ref_window_size", Op.SubgroupAvcImeRefWindowSizeINTEL).alias();
    table.add(new Intermediate(), List.of(), Op.VmeImageINTEL);
    return table;
  }

  private static List<Op> opcodes(String prefix) {
    return Op.TABLE.rows().stream().filter(op -> op.name().startsWith(prefix)).toList();
  }

  private static Operation operation(String name) {
    return new Operation(requireNonNull(Op.byName(OPCODE_PREFIX + name + "INTEL")));
  }

  private static Type handle(CallSite site, String name) {
    return site.types().target("spirv.Avc" + name + "INTEL", List.of(), List.of());
  }

  /** One instruction. Its name, such as {@code ImeSetWeightedSad}, tells the rest. */
  private record Operation(Op op, String name) implements Builtin {
    Operation(Op op) {
      this(op, op.name().substring(OPCODE_PREFIX.length(), op.name().length() - "INTEL".length()));
    }

    /** Where OpenCL C overloads a function, its name leaves out what the arguments tell. */
    String openClName() {
      String shorter =
          switch (op) {
            case SubgroupAvcMceGetBestInterDistortionsINTEL -> "MceGetBestInterDistortion";
            case SubgroupAvcMceGetInterMinorShapeINTEL -> "MceGetInterMinorShapes";
            case SubgroupAvcSicSetBilinearFilterEnableINTEL -> "SicSetSkcBilinearFilterEnable";
            case SubgroupAvcSicConfigureIpeLumaINTEL, SubgroupAvcSicConfigureIpeLumaChromaINTEL ->
                "SicConfigureIpe";
            default ->
                name.replace("Streamout" + references(), "Streamout")
                    .replace("MultiReferenceInterlaced", "MultiReference");
          };
      return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, shorter);
    }

    /** Every integer is unsigned, but for offsets and one flag. */
    Flavor[] flavors() {
      return switch (op) {
        case SubgroupAvcImeSetSingleReferenceINTEL, SubgroupAvcImeAdjustRefOffsetINTEL ->
            new Flavor[] {Flavor.PLAIN, Flavor.UNSIGNED};
        case SubgroupAvcImeSetDualReferenceINTEL ->
            new Flavor[] {Flavor.PLAIN, Flavor.PLAIN, Flavor.UNSIGNED};
        case SubgroupAvcImeRefWindowSizeINTEL -> new Flavor[] {Flavor.UNSIGNED, Flavor.PLAIN};
        default -> new Flavor[] {Flavor.UNSIGNED};
      };
    }

    boolean isShared() {
      return name.startsWith("MceSet") || (name.startsWith("MceGet") && !name.contains("Default"));
    }

    private boolean evaluates() {
      return name.contains("Evaluate");
    }

    private String references() {
      return name.contains("Dual") ? "DualReference" : "SingleReference";
    }

    private String stage() {
      return name.startsWith("Fme") || name.startsWith("Bme") ? "Ref" : name.substring(0, 3);
    }

    /** The first handle among the operands. Only an evaluation has a second: a stream in. */
    String subject() {
      boolean gets = name.startsWith("Get", 3) || name.startsWith("Strip", 3);
      if (gets && name.contains("Stream")) {
        return "ImeResult" + references() + "Streamout";
      }
      return stage() + (gets || name.endsWith("Result") ? "Result" : "Payload");
    }

    /** The handle that the instruction gives, if its result is one. */
    private String product() {
      if (name.contains("ConvertTo")) {
        return name.substring("MceConvertTo".length());
      } else if (evaluates()) {
        return stage() + "Result" + (name.endsWith("out") ? references() + "Streamout" : "");
      } else if (name.endsWith("Streamin")) {
        return "Ime" + references() + "Streamin";
      }
      return stage() + (name.contains("Strip") ? "Result" : "Payload");
    }

    int operandCount() {
      return op.facts().requiredOperands() - 2;
    }

    /** Calls the instruction. A result that is a bare pointer has its type in the name. */
    Call emit(CallSite site, NewCall call, Type result) {
      Spelling bare = result.isPointer() ? Spelling.of().withResult(handle(site, product())) : null;
      return call.spelled(bare).toSpirv(op, result);
    }

    /** In an evaluation, SPIR-V pairs each image with the one sampler that OpenCL C passes. */
    @Override
    public boolean toSpirv(CallSite site) {
      int sampler = evaluates() ? samplerPosition(site) : -1;
      if (site.argumentCount() != operandCount() + (evaluates() ? 1 : 0)
          || (evaluates() && sampler < 0)) {
        return false;
      }
      NewCall call = site.newCall();
      for (int i = 0; i < site.argumentCount(); i++) {
        if (i < sampler && site.type(i) instanceof TargetType image) {
          Type pair =
              site.types()
                  .target("spirv.VmeImageINTEL", image.typeParameters(), image.integerParameters());
          Call paired = site.newCall().pass(i).pass(sampler).toSpirv(Op.VmeImageINTEL, pair);
          call.add(paired.named("TempSampledImage"));
        } else if (i != sampler) {
          call.pass(i);
        }
      }
      site.replaceWith(emit(site, call, site.result()));
      return true;
    }

    private static int samplerPosition(CallSite site) {
      for (int i = 0; i < site.argumentCount(); i++) {
        if (site.type(i) instanceof TargetType type && type.name().equals("spirv.Sampler")) {
          return i;
        }
      }
      return -1;
    }

    @Override
    public boolean toOpenCl(CallSite site) {
      NewCall call = site.newCall().flavored(flavors());
      Value sampler = null;
      int handles = 0;
      for (Value operand : site.call().arguments()) {
        if (operand.type().isPointer()) {
          if (sampler != null && handles == 0) {
            call.add(sampler);
          }
          call.add(
              operand,
              handle(site, handles++ == 0 ? subject() : "Ime" + references() + "Streamin"));
        } else if (!(operand.type() instanceof TargetType)) {
          call.add(operand);
        } else if (operand instanceof Call pair
            && SpirvBuiltin.isCallOf(pair, Op.VmeImageINTEL)
            && pair.argumentCount() == 2
            && (sampler == null || sampler.equals(pair.argument(1)))) {
          call.add(pair.argument(0));
          sampler = pair.argument(1);
        } else {
          return false;
        }
      }
      site.replaceWith(call.toOpenCl(PREFIX + openClName(), site.result()));
      return true;
    }
  }

  /** A common operation under the name of a stage, whose handle is converted there and back. */
  private record Wrapper(String stage, Operation shared) implements Builtin {
    @Override
    public boolean toSpirv(CallSite site) {
      if (site.argumentCount() != shared.operandCount()) {
        return false;
      }
      int last = site.argumentCount() - 1;
      String kind = shared.subject().substring(stage.length());
      Type common = handle(site, shared.subject());
      NewCall call = site.newCall();
      for (int i = 0; i < last; i++) {
        call.pass(i);
      }
      Operation there = operation(stage + "ConvertToMce" + kind);
      call.add(there.emit(site, site.newCall().pass(last), common));
      boolean sets = kind.equals("Payload");
      Value result = shared.emit(site, call, sets ? common : site.result());
      if (sets) {
        Operation back = operation("MceConvertTo" + stage + kind);
        result = back.emit(site, site.newCall().add(result), site.result());
      }
      site.replaceWith(result);
      return true;
    }
  }
}
