; A subprogram may have no type, and a non-semantic DebugFunction must.

; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-100 -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-100 --spirv-tools-dis -o - | FileCheck %s

; CHECK: [[TYPE:%[0-9]+]] = OpExtInst %void {{.*}} DebugTypeFunction {{%[a-z_0-9]+}} %void{{$}}
; CHECK: DebugFunction {{%[0-9]+}} [[TYPE]]

target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !dbg !4 {
  ret void, !dbg !DILocation(line: 2, scope: !4)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "k", file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
