package dev.jspirv.spirv.read;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.spirv.Modules;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.SpirvBinary;
import dev.jspirv.spirv.binary.SpirvException;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpirvModuleTest {
  private final int[] kernel = Modules.assemble(Modules.KERNEL);

  @Test
  void indexesDefinitionsNamesAndFunctions() {
    SpirvModule module = SpirvModule.of(kernel);
    SpirvFunction function = module.functions().get(0);
    SpirvInstruction parameter = function.parameters().iterator().next();
    assertEquals("data", module.name(parameter.result()));
    assertEquals(Op.TypePointer, module.typeOf(parameter.result()).op());
    assertEquals(4, module.annotations().find(parameter.result(), Decoration.Alignment).operand(0));
    assertEquals("scale", module.globals(Op.EntryPoint).get(0).string(2));
    assertEquals(ExtInstSet.OPENCL_STD, module.importedSet(1));
    List<Op> body = new ArrayList<>();
    function.body().forEach(instruction -> body.add(instruction.op()));
    assertEquals(
        List.of(Op.Label, Op.Load, Op.ExtInst, Op.Store, Op.Switch, Op.Label, Op.Return), body);
  }

  @Test
  void viewsTheOperationInASpecConstantOp() {
    SpirvInstruction sum = SpirvModule.of(kernel).definition(6).embedded();
    assertEquals(Op.IAdd, sum.op());
    assertEquals(6, sum.result());
    assertArrayEquals(new int[] {5, 5}, sum.operandsFrom(0));
  }

  @Test
  void readsEitherByteOrder() {
    ByteBuffer bigEndian = ByteBuffer.allocate(kernel.length * 4);
    bigEndian.asIntBuffer().put(kernel);
    assertArrayEquals(kernel, SpirvBinary.toWords(bigEndian.array()));
    assertArrayEquals(kernel, SpirvBinary.toWords(SpirvBinary.toBytes(kernel)));
  }

  @Test
  void resolvesGroupsAndMembers() {
    Annotations annotations =
        read("""
            OpDecorate %1 Restrict
            %1 = OpDecorationGroup
            OpDecorate %2 CPacked
            OpMemberDecorate %2 1 Offset 8
            OpGroupDecorate %1 %2
            OpGroupMemberDecorate %1 %2 0
            %2 = OpTypeStruct
            """)
            .annotations();
    assertEquals(
        List.of(Decoration.CPacked, Decoration.Restrict),
        annotations.of(2).stream().map(Annotation::decoration).toList());
    assertEquals(
        List.of("1 Offset [8]", "0 Restrict []"),
        annotations.ofMembers(2).stream()
            .map(a -> a.member() + " " + a.decoration() + " " + Arrays.toString(a.operands()))
            .toList());
  }

  @Test
  void joinsContinuationsAndLeavesOtherOffsetsAndTheInputAlone() {
    int[] words =
        Modules.assemble(
            """
            %1 = OpTypeBool
            %2 = OpTypeStruct %1
            OpTypeStructContinuedINTEL %1 %1
            OpTypeStructContinuedINTEL %1
            %3 = OpTypeVoid
            """);
    int[] before = words.clone();
    SpirvModule module = SpirvModule.of(words);
    assertArrayEquals(new int[] {1, 1, 1, 1}, module.definition(2).operandsFrom(0));
    assertEquals(words.length - 2, module.after(module.definition(2)).offset());
    assertArrayEquals(before, words);
  }

  @Test
  void acceptsAnUnderstatedBound() {
    kernel[SpirvBinary.BOUND] = 3;
    assertEquals(Op.Label, SpirvModule.of(kernel).definition(15).op());
  }

  @Test
  void refusesABadHeader() {
    assertRefused("invalid magic number", 0, with(0, 1));
    assertRefused("unsupported SPIR-V version number 'unknown (67328)'", 1, with(1, 0x10700));
    assertRefused("id bound 4294967295", 3, with(3, -1));
    assertRefused("ends inside the header", 2, Arrays.copyOf(kernel, 2));
  }

  @Test
  void refusesBadStructureAtItsWord() {
    assertRefused("word count of 0", 5, with(5, 17));
    assertRefused("Unimplemented opcode 9", 5, with(5, 0x20009));
    assertRefused("ends inside an instruction", 5, Arrays.copyOf(kernel, 6));
    assertRefused("defines its id again", 7, Modules.assemble("%1 = OpTypeVoid %1 = OpTypeBool"));
    assertRefused("outside a function", 5, Modules.assemble("%1 = OpLabel"));
    assertRefused("no OpFunctionEnd", 5, Modules.assemble("%1 = OpFunction %2 None %3"));
    assertRefused("can continue", 5, Modules.assemble("OpTypeStructContinuedINTEL %1"));
  }

  @Test
  void accessorsBlameTheirInstruction() {
    SpirvModule module = read("%1 = OpTypeVector %2 4");
    SpirvInstruction vector = module.definition(1);
    assertEquals(5, assertThrows(SpirvException.class, () -> vector.operand(2)).wordOffset());
    SpirvException undefined =
        assertThrows(SpirvException.class, () -> module.operandDefinition(vector, 0));
    assertTrue(undefined.getMessage().endsWith("OpTypeVector %1 uses %2, which is never defined"));
  }

  @Test
  void reportsWhatTheModuleAsksFor() {
    assertEquals(
        new ModuleReport(
            Version.V1_6,
            "OpenCL",
            "Physical64",
            List.of("Addresses", "Kernel"),
            List.of(),
            List.of("OpenCL.std")),
        ModuleReport.of(SpirvModule.of(kernel)));
  }

  private static SpirvModule read(String assembly) {
    return SpirvModule.of(Modules.assemble(assembly));
  }

  private int[] with(int offset, int word) {
    int[] words = kernel.clone();
    words[offset] = word;
    return words;
  }

  private static void assertRefused(String phrase, int offset, int[] words) {
    SpirvException refusal = assertThrows(SpirvException.class, () -> SpirvModule.of(words));
    assertTrue(refusal.getMessage().contains(phrase), refusal.getMessage());
    assertEquals(offset, refusal.wordOffset());
  }
}
