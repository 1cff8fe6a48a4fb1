package dev.jspirv.ir.intrinsic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.type.TypeTable;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

final class IntrinsicTest {
  private final IrModule module = new IrModule();
  private final TypeTable types = module.types();

  @Test
  void everyNamedIntrinsicIsInTheTable() {
    for (Intrinsic intrinsic :
        EnumSet.complementOf(EnumSet.range(Intrinsic.CONSTRAINED, Intrinsic.OTHER))) {
      assertEquals(
          intrinsic.baseName(), IntrinsicSignature.forName(intrinsic.baseName()).baseName());
      assertEquals(intrinsic, Intrinsic.of(intrinsic.baseName() + ".v4i32"));
    }
  }

  @Test
  void theLongestNameWins() {
    assertEquals(Intrinsic.MEMCPY_INLINE, Intrinsic.of("llvm.memcpy.inline.p0.p0.i32"));
    assertEquals(Intrinsic.OTHER, Intrinsic.of("llvm.memcpy.element.unordered.atomic.p0.p0.i32"));
    assertEquals(Intrinsic.OTHER, Intrinsic.of("llvm.nvvm.barrier0"));
    assertNull(Intrinsic.of("memcpy"));
    assertNull(IntrinsicSignature.forName("llvm.immarg"));
    assertEquals("fadd", Intrinsic.CONSTRAINED.operation("llvm.experimental.constrained.fadd.f32"));
  }

  @Test
  void aDeclarationGetsItsNameTypesAndAttributes() {
    Function copy =
        Intrinsic.MEMCPY.declare(module, types.pointer(1), types.pointer(0), types.i64());
    assertEquals("llvm.memcpy.p1.p0.i64", copy.name());
    assertEquals("void (ptr addrspace(1), ptr, i64, i1)", copy.signature().toString());
    assertTrue(copy.attributes().parameter(0).has(AttributeKind.WRITE_ONLY));
    assertTrue(copy.attributes().parameter(3).has(AttributeKind.IMM_ARG));
    assertEquals(
        MemoryEffects.only(MemoryEffects.Location.ARGUMENT, MemoryEffects.READ_WRITE),
        MemoryEffects.of(copy.attributes().function()));
    assertSame(
        copy, Intrinsic.MEMCPY.declare(module, types.pointer(1), types.pointer(0), types.i64()));
  }

  @Test
  void derivedTypesFollowTheirOverload() {
    Function sum = Intrinsic.SADD_WITH_OVERFLOW.declare(module, types.vector(types.i16(), 3));
    assertEquals("{ <3 x i16>, <3 x i1> } (<3 x i16>, <3 x i16>)", sum.signature().toString());
  }

  @Test
  void aWrongSignatureHasNoName() {
    IntrinsicSignature abs = IntrinsicSignature.forName("llvm.fabs.whatever");
    assertEquals(
        "llvm.fabs.f16",
        abs.canonicalName(types.function(types.half(), List.of(types.half())), types));
    assertNull(abs.canonicalName(types.function(types.i32(), List.of(types.i32())), types));
    assertNull(abs.canonicalName(types.function(types.half(), List.of(types.f32())), types));
  }
}
