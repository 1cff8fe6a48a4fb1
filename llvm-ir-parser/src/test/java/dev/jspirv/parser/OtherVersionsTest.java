package dev.jspirv.parser;

import static dev.jspirv.parser.Texts.parse;
import static dev.jspirv.parser.Texts.print;
import static dev.jspirv.parser.Texts.reprint;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.DeclaredTypes;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.IrWarning;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Text of LLVMs that are older or newer than 22. */
class OtherVersionsTest {
  @Test
  void typedPointersBecomeHints() {
    IrModule module =
        parse(
            """
            @g = external global [2 x i16*]
            define i8* @f(float addrspace(1)* %p, i32 %n) {
              %a = alloca i32**
              ret i8* null
            }
            """);
    Function function = module.function("f");
    DeclaredTypes hints = module.declaredTypes();
    assertEquals("ptr (ptr addrspace(1), i32)", function.signature().toString());
    assertEquals("i8* (float addrspace(1)*, i32)", hints.of(function).toString());
    assertEquals("[2 x i16*]", hints.of(module.global("g")).toString());
    assertEquals("i32**", hints.of(function.entry().first()).toString());
  }

  @Test
  void removedConstantExpressionsBecomeInstructions() {
    IrModule module =
        parse(
            """
            @g = extern_weak global i8
            define i32 @f() {
              ret i32 select (i1 icmp eq (i8* @g, i8* null), i32 zext (i8 -1 to i32),
                              i32 mul (i32 ptrtoint (i8* @g to i32), i32 3))
            }
            """);
    Verifier.verify(module);
    List<Opcode> opcodes = new ArrayList<>();
    module.function("f").entry().forEach(instruction -> opcodes.add(instruction.opcode()));
    assertEquals(List.of(Opcode.ICMP, Opcode.MUL, Opcode.SELECT, Opcode.RET), opcodes);
    assertEquals(
        255, ((ConstantInt) module.function("f").entry().last().previous().operand(1)).unsigned());
  }

  @Test
  void attributesAndNamesOfOlderVersionsAreRead() {
    String old =
        """
        declare void @f(i8* nocapture %p) #0
        !n = !{!DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: null)}
        attributes #0 = { argmemonly readonly }
        """;
    String printed = reprint(old);
    assertTrue(printed.contains("@f(ptr captures(none)) #0"), printed);
    assertTrue(printed.contains("{ memory(argmem: read) }"), printed);
    assertTrue(printed.contains("cc: DW_CC_LLVM_DeviceKernel"), printed);
  }

  @Test
  void unknownAttributesAndFieldsAreSkippedWithOneWarningEach() {
    String text =
        """
        declare void @f(ptr novel noundef, ptr novel) #0
        attributes #0 = { fancy(a: (1, 2)) nounwind }
        !n = !{!DIFile(filename: "a", colour: DW_blue | 2, directory: "b", next: !{})}
        """;
    IrModule module = parse(text);
    assertEquals(
        List.of(
            new IrWarning("unknown attribute 'novel' is ignored", text.indexOf("novel")),
            new IrWarning("unknown attribute 'fancy' is ignored", text.indexOf("fancy")),
            new IrWarning("unknown field 'colour' of !DIFile is ignored", text.indexOf("colour")),
            new IrWarning("unknown field 'next' of !DIFile is ignored", text.indexOf("next"))),
        module.warnings());
    String known =
        """
        declare void @f(ptr noundef, ptr) nounwind
        !n = !{!DIFile(filename: "a", directory: "b")}
        """;
    assertEquals(reprint(known), print(module, 22));
  }

  @Test
  void anUnknownKindOfMemoryCountsAsOtherMemory() {
    assertEquals(
        reprint(
            "declare void @f() memory(write, argmem: read, inaccessiblemem: none, errnomem: none, target_mem0: none, target_mem1: none)"),
        reprint("declare void @f() memory(argmem: read, futuremem: write)"));
  }

  @Test
  void olderSyntaxIsPrintedOnRequest() {
    String printed =
        print(
            parse(
                """
                @v = global <2 x i8> splat (i8 1)
                declare void @f(ptr captures(none)) memory(read, errnomem: write)
                !n = !{!0, !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: null)}
                !0 = !DIBasicType(name: "t", dataSize: 3)
                """),
            16);
    for (String expected :
        List.of("<i8 1, i8 1>", "(ptr nocapture)", "memory(read)", "(name: \"t\")", "cc: 199")) {
      assertTrue(printed.contains(expected), printed);
    }
  }
}
