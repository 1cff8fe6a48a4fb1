; Expanded code keeps its location, and a value that was split is shown as unknown.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK: add i64 {{.*}}, !dbg
; CHECK: #dbg_value(i128 poison,
; CHECK-NEXT: #dbg_value(i128 poison,
define spir_func i128 @next(i128 %x) !dbg !2 {
  %r = add i128 %x, 1, !dbg !6
    #dbg_value(i128 %x, !4, !DIExpression(), !6)
    #dbg_value(i128 %r, !4, !DIExpression(), !6)
  ret i128 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "next.cl", directory: "")
!2 = distinct !DISubprogram(name: "next", file: !1, type: !3, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DISubroutineType(types: !{null})
!4 = !DILocalVariable(name: "i", scope: !2, file: !1, type: !5)
!5 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!6 = !DILocation(line: 1, scope: !2)
!7 = !{i32 2, !"Debug Info Version", i32 3}
