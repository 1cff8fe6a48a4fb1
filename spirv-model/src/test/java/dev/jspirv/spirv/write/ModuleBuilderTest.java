package dev.jspirv.spirv.write;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.Modules;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ModuleBuilderTest {
  private final ModuleBuilder module =
      new ModuleBuilder(new Gate(Set.of("SPV_INTEL_long_composites"), Version.LATEST));
  private final Types types = module.types();

  @Test
  void internsEqualInstructionsAndOnlyThose() {
    Random random = new Random(2);
    int type = types.integer(32);
    int[] ids = new int[3000];
    for (int i = 0; i < 20_000; i++) {
      int value = random.nextInt(ids.length);
      int bound = module.bound();
      int id = module.begin(Op.Constant, type).add(value).intern();
      assertEquals(ids[value] == 0 ? bound : ids[value], id);
      ids[value] = id;
    }
    assertNotEquals(module.begin(Op.TypeStruct).declare(), module.begin(Op.TypeStruct).declare());
    assertEquals(module.string("a"), module.string("a"));
  }

  @Test
  void ordersThePreamble() {
    int first = module.newId();
    int second = module.newId();
    module.name(second, "b");
    module.name(first, "a");
    module.decorate(second, Decoration.Alignment, 4);
    module.decorate(first, Decoration.Restrict);
    module.decorate(second, Decoration.Alignment, 4);
    module
        .begin(Op.ExecutionMode)
        .add(first)
        .add(ExecutionMode.ContractionOff)
        .emit(Section.EXECUTION_MODES);
    module
        .begin(Op.ExecutionMode)
        .add(first)
        .add(ExecutionMode.VecTypeHint)
        .add(0)
        .emit(Section.EXECUTION_MODES);
    module.importSet(ExtInstSet.OPENCL_STD);
    module.importSet(ExtInstSet.OPENCL_DEBUG_100);
    module.gate().require(Capability.Addresses);
    assertModule(
        """
        OpCapability Addresses
        OpCapability Kernel
        %4 = OpExtInstImport "OpenCL.DebugInfo.100"
        %3 = OpExtInstImport "OpenCL.std"
        OpExecutionMode %a VecTypeHint 0
        OpExecutionMode %a ContractionOff
        OpName %a "a"
        OpName %b "b"
        OpDecorate %b Alignment 4
        OpDecorate %a Restrict
        """);
  }

  @Test
  void groupsDeclarationsButNeverBeforeWhatTheyUse() {
    int structure = module.newId();
    int pointer = types.pointer(StorageClass.CrossWorkgroup, structure);
    int variable = module.begin(Op.Variable, pointer).add(StorageClass.CrossWorkgroup).declare();
    module.begin(Op.TypeStruct).result(structure).add(types.bool()).declare();
    module.begin(Op.SpecConstantOp, types.integer(32)).add(Op.ConvertPtrToU).add(variable).intern();
    module.begin(Op.Constant, types.integer(32)).add(1).intern();
    assertModule(
        """
        OpCapability Addresses
        %uint = OpTypeInt 32 0
        %uint_1 = OpConstant %uint 1
        %bool = OpTypeBool
        %_struct_1 = OpTypeStruct %bool
        %_ptr_CrossWorkgroup__struct_1 = OpTypePointer CrossWorkgroup %_struct_1
        %3 = OpVariable %_ptr_CrossWorkgroup__struct_1 CrossWorkgroup
        %6 = OpSpecConstantOp %uint ConvertPtrToU %3
        """);
  }

  @Test
  void refusesACycleOfDeclarations() {
    int itself = module.newId();
    module.begin(Op.TypeStruct).result(itself).add(itself).declare();
    assertThrows(SpirvException.class, module::layOut);
  }

  @Test
  void keepsInstructionsOfEveryLengthWhole() {
    int member = types.bool();
    int[] counts = {
      0, 8187, 0, 8189, 8190, 8191, 1, 65_532, 65_533, 65_534, 2, 131_067, 131_068, 3
    };
    for (int count : counts) {
      int[] members = new int[count];
      Arrays.fill(members, member);
      module.begin(Op.TypeStruct).add(members).declare();
    }
    ModuleImage image = module.layOut();
    assertArrayEquals(SpirvBinary.toBytes(image.toWords()), image.toBytes());
    List<SpirvInstruction> structs = SpirvModule.of(image.toWords()).globals(Op.TypeStruct);
    assertArrayEquals(counts, structs.stream().mapToInt(SpirvInstruction::operandCount).toArray());
  }

  @Test
  void ordersAChainOfAnyDepth() {
    int depth = 100_000;
    for (int i = 0; i < depth; i++) {
      module.newId();
    }
    int inner = types.bool();
    for (int id = depth; id > 0; id--) {
      inner = module.begin(Op.TypeStruct).result(id).add(inner).declare();
    }
    List<SpirvInstruction> globals = SpirvModule.of(module.layOut().toWords()).globals();
    assertEquals(depth, globals.get(1).result());
    assertEquals(1, globals.get(depth).result());
  }

  @Test
  void placesLateInstructionsAndDeclarationsFirst() {
    int type = module.begin(Op.TypeFunction).add(types.voidType()).intern();
    FunctionBuilder defined = module.newFunction();
    module.begin(Op.Function, types.voidType()).add(0).add(type).emit(defined.header());
    InstructionList block = module.newBlock(module.newId());
    defined.addBlock(block);
    module.begin(Op.Branch).add(0).emit(block);
    module.setOperand(module.lastHandle(), 0, 4);
    module.begin(Op.Undef, types.voidType()).emit(defined.variables());
    module
        .begin(Op.Function, types.voidType())
        .add(0)
        .add(type)
        .emit(module.newFunction().header());
    assertModule(
        """
        %void = OpTypeVoid
        %2 = OpTypeFunction %void
        %6 = OpFunction %void None %2
        OpFunctionEnd
        %3 = OpFunction %void None %2
        %4 = OpLabel
        %5 = OpUndef %void
        OpBranch %4
        OpFunctionEnd
        """);
  }

  @Test
  void splitsEachKindOfLongCompositeAndReadsItBackWhole() {
    int bool = types.bool();
    int[] members = new int[140_000];
    Arrays.fill(members, bool);
    int structure = module.begin(Op.TypeStruct).add(members).declare();
    Arrays.fill(members, module.begin(Op.ConstantTrue, bool).intern());
    List<Integer> ids = new ArrayList<>(List.of(structure));
    for (Op op : List.of(Op.ConstantComposite, Op.SpecConstantComposite, Op.CompositeConstruct)) {
      ids.add(module.begin(op, structure).add(members).declare());
    }
    SpirvModule read = SpirvModule.of(module.layOut().toWords());
    assertEquals(List.of("SPV_INTEL_long_composites"), read.extensions());
    ids.forEach(id -> assertEquals(members.length, read.definition(id).operandCount()));
    assertArrayEquals(members, read.definition(ids.get(3)).operandsFrom(0));
  }

  @Test
  void theLongestPlainInstructionNeedsNoExtension() {
    module.begin(Op.TypeStruct).add(new int[65_533]).emit(new InstructionList());
    assertFalse(module.gate().declares(Capability.LongCompositesINTEL));
    module.begin(Op.TypeStruct).add(new int[65_534]).emit(new InstructionList());
    assertTrue(module.gate().declares(Capability.LongCompositesINTEL));
    assertThrows(
        SpirvException.class, () -> module.begin(Op.TypeFunction).add(new int[65_534]).intern());
  }

  private void assertModule(String expected) {
    assertEquals(expected.lines().toList(), Modules.lines(module.layOut().toWords()));
  }
}
