; Each variable is written once, and a basic type's flags are a constant, as validity requires.

; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-200 --spirv-text -o - | FileCheck %s

; CHECK: Constant [[#]] [[#ZERO:]] 0 {{$}}
; CHECK: DebugTypeBasic [[#]] [[#]] [[#]] [[#ZERO]] {{$}}
; CHECK: [[#LENGTH:]] [[#]] DebugLocalVariable
; CHECK-NEXT: DebugTypeString [[#]] [[#]] [[#]] [[#ZERO]] [[#LENGTH]] {{$}}
; CHECK-NEXT: DebugLocalVariable
; CHECK-NOT: DebugLocalVariable

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %text, i32 %length) !dbg !4 {
    #dbg_value(ptr addrspace(1) %text, !11, !DIExpression(), !7)
    #dbg_value(i32 %length, !10, !DIExpression(), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "test", emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
!10 = !DILocalVariable(name: "length", scope: !4, type: !6, flags: DIFlagArtificial)
!11 = !DILocalVariable(name: "text", scope: !4, file: !1, line: 10, type: !DIStringType(name: "character(*)", stringLength: !10))
