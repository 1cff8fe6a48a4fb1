; Lines, lexical blocks, inlining, parameters and globals come back in every dialect.

; RUN: jspirv %s --spirv-debug-info-version=legacy -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s
; RUN: jspirv %s --spirv-debug-info-version=ocl-100 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s
; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-100 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s
; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-200 -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s

; CHECK: @total = {{.*}} !dbg [[TOTAL:![0-9]+]]
; CHECK: define spir_kernel void @k({{.*}} !dbg [[K:![0-9]+]]
; CHECK: #dbg_declare(ptr %slot, [[X:![0-9]+]], !DIExpression(),
; CHECK: store i32 %x, ptr %slot, align 4, !dbg [[IN_BLOCK:![0-9]+]]
; CHECK: store i32 %x, ptr addrspace(1) @total, align 4, !dbg [[INLINED:![0-9]+]]
; CHECK-NEXT: ret void{{$}}
; CHECK-DAG: [[TOTAL]] = !DIGlobalVariableExpression(
; CHECK-DAG: [[K]] = distinct !DISubprogram(name: "k", {{.*}} line: 10, {{.*}} scopeLine: 11,
; CHECK-DAG: [[X]] = !DILocalVariable(name: "x", arg: 1, scope: [[K]],
; CHECK-DAG: [[BLOCK:![0-9]+]] = distinct !DILexicalBlock(scope: [[K]], {{.*}} line: 13, column: 5)
; CHECK-DAG: [[IN_BLOCK]] = !DILocation(line: 14, column: 7, scope: [[BLOCK]])
; CHECK-DAG: [[HELPER:![0-9]+]] = distinct !DISubprogram(name: "helper",
; CHECK-DAG: [[INLINED]] = !DILocation(line: 3, column: 9, scope: [[HELPER]], inlinedAt:
; CHECK-DAG: distinct !DILocation(line: 15,{{.*}} scope: [[K]])

target triple = "spir64-unknown-unknown"

@total = addrspace(1) global i32 0, align 4, !dbg !15

define spir_kernel void @k(i32 %x) !dbg !4 {
  %slot = alloca i32, align 4
    #dbg_declare(ptr %slot, !10, !DIExpression(), !7)
  store i32 %x, ptr %slot, align 4, !dbg !12
  store i32 %x, ptr addrspace(1) @total, align 4, !dbg !14
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "test", emissionKind: FullDebug, globals: !{!15})
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
!10 = !DILocalVariable(name: "x", arg: 1, scope: !4, file: !1, line: 10, type: !6)
!11 = distinct !DILexicalBlock(scope: !4, file: !1, line: 13, column: 5)
!12 = !DILocation(line: 14, column: 7, scope: !11)
!13 = distinct !DISubprogram(name: "helper", scope: !1, file: !1, line: 2, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DILocation(line: 3, column: 9, scope: !13, inlinedAt: !DILocation(line: 15, column: 3, scope: !4))
!15 = !DIGlobalVariableExpression(var: !16, expr: !DIExpression())
!16 = distinct !DIGlobalVariable(name: "total", scope: !0, file: !1, line: 1, type: !6, isLocal: false, isDefinition: true)
