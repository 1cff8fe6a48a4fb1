; The fields that SPIR-V does not hold come back as llvm-spirv gives them.

; RUN: jspirv %s -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s

; CHECK-DAG: !DIFile(filename: "k.cl", directory: ".")
; CHECK-DAG: !DISubprogram(name: "k",{{.*}} DISPFlagMainSubprogram
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_reference_type, baseType: !{{[0-9]+}})
; CHECK-DAG: !DISubrange(count: 4, lowerBound: 0)
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_inheritance,{{.*}} extraData: i32 0)

target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !dbg !4 {
  ret void, !dbg !DILocation(line: 2, scope: !4)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "k", file: !1, line: 1, type: !DISubroutineType(types: !{null, !6, !7, !9}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !5, size: 64)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 4)})
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Base", file: !1, size: 8, elements: !{})
!9 = !DICompositeType(tag: DW_TAG_structure_type, name: "Derived", file: !1, size: 8, elements: !{!10})
!10 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !9, baseType: !8)
