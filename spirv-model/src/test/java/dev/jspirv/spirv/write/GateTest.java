package dev.jspirv.spirv.write;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.GroupOperation;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final String NO_WRAP = "SPV_KHR_no_integer_wrap_decoration";

  @Test
  void prefersAVersionToAnExtension() {
    Gate latest = new Gate(Set.of(NO_WRAP), Version.LATEST);
    latest.require(Decoration.NoSignedWrap);
    assertEquals(Version.V1_4, latest.version());
    assertEquals(Set.of(), latest.extensions());

    Gate capped = new Gate(Set.of(NO_WRAP), Version.V1_3);
    capped.require(Decoration.NoSignedWrap);
    assertEquals(Version.V1_0, capped.version());
    assertEquals(Set.of(NO_WRAP), capped.extensions());
  }

  @Test
  void listsEveryUnmetRequirementOnceAtItsFirstOrigin() {
    Gate gate = new Gate(Set.of(), Version.V1_0);
    gate.setOrigin("first");
    gate.require(Op.FSigmoidINTEL);
    gate.setOrigin("second");
    gate.require(Op.FSigmoidINTEL);
    gate.require(Decoration.NoSignedWrap);
    gate.require(Decoration.NoSignedWrap);
    assertEquals(
        List.of(
            new UnmetRequirement("OpFSigmoidINTEL", List.of("SPV_INTEL_sigmoid"), null, "first"),
            new UnmetRequirement("NoSignedWrap", List.of(NO_WRAP), Version.V1_4, "second")),
        gate.unmet());
  }

  @Test
  void usesTheAllowedNameOfARenamedExtension() {
    Gate gate = new Gate(Set.of("SPV_ALTERA_fpga_reg"), Version.LATEST);
    assertTrue(gate.allows(Op.FPGARegINTEL));
    assertFalse(gate.allows(Op.FSigmoidINTEL));
    gate.require(Op.FPGARegINTEL);
    assertEquals(Set.of("SPV_ALTERA_fpga_reg"), gate.extensions());
  }

  @Test
  void choosesACapabilityLateAndNeverShader() {
    Gate gate = new Gate(Set.of(), Version.LATEST);
    gate.require(Op.BitReverse);
    gate.require(Op.CopyMemorySized);
    gate.require(Capability.GenericPointer);
    assertEquals(List.of("SPV_KHR_bit_instructions"), gate.unmet().get(0).extensions());
    assertEquals(1, gate.unmet().size());
    assertTrue(gate.declares(Capability.Addresses));
    assertFalse(gate.declares(Capability.Shader));
  }

  @Test
  void seesOperandsAndTheirParametersAfterOthersOfTheSameOpcode() {
    ModuleBuilder module = new ModuleBuilder(new Gate(Set.of(), Version.LATEST));
    module.decorate(module.newId(), Decoration.BuiltIn, BuiltIn.GlobalSize.value());
    module.decorate(module.newId(), Decoration.BuiltIn, BuiltIn.SubgroupEqMask.value());
    assertEquals(List.of(), module.gate().unmet());
    assertTrue(module.gate().declares(Capability.GroupNonUniformBallot));
    assertEquals(Version.V1_3, module.gate().version());
  }

  @Test
  void aPlainReductionNeedsArithmeticBesideAClusteredOne() {
    ModuleBuilder module = new ModuleBuilder(new Gate(Set.of(), Version.LATEST));
    int type = module.types().integer(32);
    module
        .begin(Op.GroupNonUniformIAdd, type)
        .add(1)
        .add(GroupOperation.ClusteredReduce)
        .add(1)
        .add(1)
        .emit(new InstructionList());
    assertFalse(module.gate().declares(Capability.GroupNonUniformArithmetic));
    module
        .begin(Op.GroupNonUniformIAdd, type)
        .add(1)
        .add(GroupOperation.Reduce)
        .add(1)
        .emit(new InstructionList());
    assertTrue(module.gate().declares(Capability.GroupNonUniformArithmetic));
  }

  @Test
  void derivesCapabilitiesFromTypes() {
    Gate gate = new Gate(Set.of("SPV_EXT_shader_atomic_float_add"), Version.LATEST);
    ModuleBuilder module = new ModuleBuilder(gate);
    int[] operands = {1, 1, 1, 1};
    module
        .begin(Op.AtomicIAdd, module.types().integer(64))
        .add(operands)
        .emit(new InstructionList());
    module
        .begin(Op.AtomicFAddEXT, module.types().floating(64))
        .add(operands)
        .emit(new InstructionList());
    assertEquals(
        List.of(
            Capability.Float64,
            Capability.Int64,
            Capability.Int64Atomics,
            Capability.AtomicFloat64AddEXT),
        gate.capabilities().stream().mapToObj(Capability::byValue).toList());
  }
}
