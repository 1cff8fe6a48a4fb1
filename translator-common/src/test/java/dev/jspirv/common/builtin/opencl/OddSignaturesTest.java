package dev.jspirv.common.builtin.opencl;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.common.Problems;
import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.mangle.ImageType;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.verify.Verifier;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.OpenClStd;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Whatever types a builtin's name is declared with, the stages leave valid IR or refuse. */
class OddSignaturesTest {
  private static final int ROUNDS = 100;

  private static final String NAMES =
      "get_global_id max ldexp mix printf isnan any dot popcount vload4 vstore_half_rte"
          + " convert_int2_sat barrier work_group_barrier atomic_work_item_fence get_fence"
          + " async_work_group_copy __to_global work_group_all work_group_broadcast"
          + " sub_group_clustered_reduce_logical_and atomic_add atomic_init atomic_load_explicit"
          + " atomic_fetch_sub_explicit atomic_compare_exchange_strong_explicit read_imagef"
          + " write_imageui get_image_width get_image_depth get_image_dim get_image_channel_order"
          + " __read_pipe_2 ndrange_1D ndrange_2D __enqueue_kernel_varargs"
          + " __get_kernel_work_group_size_impl __spirv_Any __spirv_IsNan";

  private final Random random = new Random(1);
  private int rewritten;

  @Test
  void openClNames() {
    for (String name : NAMES.split(" ", -1)) {
      for (int round = 0; round < 4 * ROUNDS; round++) {
        check(name, random.nextInt(8), translation -> OpenClToSpirv.run(translation, List.of()));
      }
    }
    assertTrue(rewritten > 100, "too few calls were taken for builtins: " + rewritten);
  }

  @Test
  void instructions() {
    List<Enumerant> instructions = new ArrayList<>(List.of(Op.values()));
    instructions.addAll(List.of(OpenClStd.fmax, OpenClStd.printf, OpenClStd.vstoren));
    for (Enumerant instruction : instructions) {
      int operands = instruction.facts().requiredOperands();
      for (int round = 0; round < ROUNDS && !Families.denoting(instruction).isEmpty(); round++) {
        check(
            SpirvCalls.baseName(instruction),
            Math.max(0, operands - 2 + random.nextInt(3)),
            translation -> SpirvToOpenCl.run(translation, List.of()));
      }
    }
    assertTrue(rewritten > 100, "too few calls were taken for builtins: " + rewritten);
  }

  private void check(String name, int count, Consumer<Translation> stage) {
    IrModule module = new IrModule();
    module.namedMetadata("opencl.ocl.version");
    Function builtin = addCall(module, name, count);
    String declaration = builtin.symbol() + ": " + builtin.signature();
    TargetEnvironment environment = TargetEnvironment.values()[random.nextInt(2)];
    TranslationOptions options =
        TranslationOptions.builder().targetEnvironment(environment).build();
    assertDoesNotThrow(
        () -> {
          try {
            stage.accept(new Translation(module, options, new Problems()));
          } catch (IrException refusal) {
            assertTrue(refusal.culprit() instanceof Call, "a refusal must point at the call");
            return;
          }
          Verifier.verify(module);
        },
        declaration);
    rewritten += builtin.isErased() ? 1 : 0;
  }

  /** Adds a function that returns what a builtin with random types gives for its arguments. */
  private Function addCall(IrModule module, String name, int count) {
    TypeTable types = module.types();
    List<Type> parameters = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parameters.add(i > 0 && random.nextInt(3) == 0 ? parameters.get(i - 1) : randomType(types));
    }
    Type result = random.nextInt(4) == 0 ? types.voidType() : randomType(types);
    String symbol =
        name.startsWith("__") || name.equals("printf")
            ? name
            : Mangler.mangle(name, parameters.stream().map(TypeBridge.OPENCL::toC).toList());
    Function builtin = module.addFunction(symbol, types.function(result, parameters));
    Function caller = module.addFunction("caller", builtin.signature());
    Value[] arguments = caller.arguments().toArray(new Value[0]);
    for (int i = 0; i < count; i++) {
      if (arguments[i].type().isInteger() && random.nextBoolean()) {
        arguments[i] = module.constants().integer(arguments[i].type(), random.nextInt(4));
      }
    }
    IrBuilder builder = new IrBuilder(module);
    builder.moveToEnd(caller.addBlock("entry"));
    Call call = builder.call(builtin, arguments);
    builder.ret(result.isVoid() ? null : call);
    return builtin;
  }

  private Type randomType(TypeTable types) {
    return switch (random.nextInt(14)) {
      case 0 -> types.i1();
      case 1 -> types.i64();
      case 2 -> types.f32();
      case 3 -> types.vector(types.f32(), 4);
      case 4 -> types.vector(types.i32(), 2);
      case 5, 6 -> types.pointer(random.nextInt(5));
      case 7 -> ImageType.parse(random.nextBoolean() ? "image1d" : "image2d_array").toIr(types);
      case 8 -> types.target("spirv.Sampler", List.of(), List.of());
      case 9 -> types.literalStruct(List.of(types.i32()), false);
      default -> types.i32();
    };
  }
}
