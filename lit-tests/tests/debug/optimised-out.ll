; A location that cannot be stated exactly is optimised out, and keeps only the part it is of.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefixes=CHECK,CORE
; RUN: jspirv %s --spirv-allow-extra-diexpressions -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefixes=CHECK,EXTRA

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(i32 %x, i32 %y, i1 %c) !dbg !4 {
entry:
; CHECK: #dbg_value(i32 %x, {{.*}}, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value),
    #dbg_value(i32 %x, !10, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !7)
; CORE-NEXT: #dbg_value(i32 undef, {{.*}}, !DIExpression(DW_OP_LLVM_fragment, 0, 16),
; EXTRA-NEXT: #dbg_value(i32 %x, {{.*}}, !DIExpression(DW_OP_consts, 18446744073709551613, DW_OP_mul,
    #dbg_value(i32 %x, !10, !DIExpression(DW_OP_consts, 18446744073709551613, DW_OP_mul, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 16), !7)
; An argument of more than 32 bits is not truncated.
; CHECK-NEXT: #dbg_value(i32 undef, {{.*}}, !DIExpression(),
    #dbg_value(i32 %x, !10, !DIExpression(DW_OP_constu, 5000000000, DW_OP_plus, DW_OP_stack_value), !7)
; A second value is not replaced by the first.
; CHECK-NEXT: #dbg_value(i32 undef, {{.*}}, !DIExpression(),
    #dbg_value(!DIArgList(i32 %x, i32 %y), !10, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
  br i1 %c, label %then, label %join, !dbg !7

then:
  %sum = add i32 %x, %y, !dbg !7
  br label %join, !dbg !7

join:
; CHECK: join:
; CHECK-NEXT: #dbg_value(i32 undef,
    #dbg_value(i32 %sum, !10, !DIExpression(), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "test", emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
!10 = !DILocalVariable(name: "v", scope: !4, file: !1, line: 12, type: !6)
