package dev.jspirv.common.mangle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ManglingTest {
  private static final List<String> FROM_CLANG =
      List.of(
          "_Z12get_work_dimv",
          "_Z6remquoDv2_fS_PU3AS4Dv2_i",
          "_Z5fractDv2_fPU3AS4S_",
          "_Z10ndrange_2DPKmS0_S0_",
          "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fS1_S1_",
          "_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_",
          "_Z39atomic_compare_exchange_strong_explicitPU3AS4VU7_AtomiciPU3AS4ii"
              + "12memory_orderS4_12memory_scope",
          "_Z1fP1aP1bP1cP1dP1eU13block_pointerFvvEPiSB_SA_");

  private final TypeTable types = new TypeTable();

  @Test
  void namesSurviveARoundTrip() {
    for (String symbol : FROM_CLANG) {
      assertEquals(symbol, Mangler.mangle(Demangler.name(symbol), Demangler.parameters(symbol)));
    }
  }

  @Test
  void templatesAndNestedNamesAreRead() {
    String symbol = "_Z18__spirv_AtomicIAddIjET_PU3AS1S0_N5__spv5Scope4FlagES0_";
    assertEquals("__spirv_AtomicIAdd", Demangler.name(symbol));
    assertEquals(
        List.of(
            new CType.Pointer(Scalar.UINT, 1), new CType.Named("__spv::Scope::Flag"), Scalar.UINT),
        Demangler.parameters(symbol));
  }

  @Test
  void onlyGlobalFunctionsHaveAName() {
    for (String symbol : List.of("sin", "_Z", "_Z9sin", "_ZN3std3sinEf", "_Z99999999999999a")) {
      assertNull(Demangler.name(symbol), symbol);
    }
    assertEquals(List.of(Scalar.FLOAT), Demangler.parameters("_Z3sinf.1"));
  }

  @Test
  void damagedNamesAreReadAsFarAsTheyGo() {
    assertEquals(List.of(Scalar.INT), Demangler.parameters("_Z1fiS7_f"));
    assertEquals(List.of(), Demangler.parameters("_Z1f" + "P".repeat(1_000_000)));
    assertEquals(List.of(), Demangler.parameters("_Z1fI" + "J".repeat(1_000_000)));
    Random random = new Random(1);
    String alphabet = "PUKVNSTDFAIJLE_v0123ifh";
    for (int round = 0; round < 20_000; round++) {
      StringBuilder symbol = new StringBuilder(FROM_CLANG.get(round % FROM_CLANG.size()));
      symbol.setCharAt(
          random.nextInt(symbol.length()), alphabet.charAt(random.nextInt(alphabet.length())));
      List<CType> parameters = Demangler.parameters(symbol.toString());
      assertTrue(parameters.size() < symbol.length());
      parameters.forEach(parameter -> TypeBridge.toIr(parameter, types));
    }
  }

  @Test
  void handlesHaveTwoSpellings() {
    Type image = ImageType.parse("image2d_array_depth_wo").toIr(types);
    CType openCl = TypeBridge.OPENCL.toC(image);
    CType friendly = TypeBridge.FRIENDLY.toC(image);
    assertEquals("26ocl_image2d_array_depth_wo", Mangler.mangle(openCl));
    assertEquals("PU3AS133__spirv_Image__void_1_1_1_0_0_0_1", Mangler.mangle(friendly));
    assertSame(image, TypeBridge.toIr(openCl, types));
    assertSame(image, TypeBridge.toIr(friendly, types));
  }

  @Test
  void flavorsAddWhatLlvmTypesLack() {
    CType pointer = TypeBridge.OPENCL.toC(types.typedPointer(types.i32(), 1));
    assertEquals("PU3AS1VU7_Atomicj", Mangler.mangle(Flavor.ATOMIC_UNSIGNED.apply(pointer)));
    assertEquals("PU3AS1Kv", Mangler.mangle(Flavor.CONST_VOID_POINTER.apply(pointer)));
  }
}
