; A checksum survives where the dialect has a place for it, and lines stay inside the source text.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=SUM
; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-100 --spirv-max-version=1.2 -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=TEXT
; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-200 -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefixes=SUM,BOTH

; SUM: !DIFile(filename: "k.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff"
; BOTH-SAME: source: "kernel void k() {}\0A")
; TEXT: !DIFile(filename: "k.cl", directory: "/src", source: "kernel void k() {}\0A")

target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !dbg !4 {
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, producer: "test", emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/src", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff", source: "kernel void k() {}\0A")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
