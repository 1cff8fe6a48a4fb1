; Types come back in every dialect. A cycle is valid SPIR-V, and is a cycle again afterwards.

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

; CHECK-DAG: [[INT:![0-9]+]] = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
; CHECK-DAG: [[NODE:![0-9]+]] = !DICompositeType(tag: DW_TAG_structure_type, name: "node", {{.*}} size: 384, elements:
; CHECK-DAG: [[LINK:![0-9]+]] = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: [[NODE]], size: 64, dwarfAddressSpace: 1)
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_member, name: "next", scope: [[NODE]], {{.*}} baseType: [[LINK]], size: 64,
; CHECK-DAG: !DICompositeType(tag: DW_TAG_array_type, baseType: [[INT]], size: 192,
; CHECK-DAG: !DISubrange(count: 2)
; CHECK-DAG: !DISubrange(count: 3)
; CHECK-DAG: !DICompositeType(tag: DW_TAG_array_type, baseType: [[INT]], size: 128, flags: DIFlagVector,
; CHECK-DAG: !DIEnumerator(name: "below", value: -1)
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_const_type, baseType: [[INT]])
; CHECK-DAG: !DISubprogram(name: "length", scope: [[NODE]],
; CHECK-DAG: !DITemplateValueParameter(name: "N", type: [[INT]], value: i32 6)

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %list) !dbg !4 {
    #dbg_value(ptr addrspace(1) %list, !10, !DIExpression(), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "test", emissionKind: FullDebug, enums: !{!20})
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
!10 = !DILocalVariable(name: "list", arg: 1, scope: !4, file: !1, line: 10, type: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !1, line: 1, size: 384, elements: !{!13, !14, !16, !18}, templateParams: !{!19})
!13 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !12, file: !1, line: 2, baseType: !11, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !12, file: !1, line: 3, baseType: !15, size: 192, offset: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 192, elements: !{!DISubrange(count: 2), !DISubrange(count: 3)})
!16 = !DIDerivedType(tag: DW_TAG_member, name: "lanes", scope: !12, file: !1, line: 4, baseType: !17, size: 128, offset: 256)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 3)})
!18 = !DISubprogram(name: "length", scope: !12, file: !1, line: 5, type: !DISubroutineType(types: !{!21, !11}), spFlags: 0)
!19 = !DITemplateValueParameter(name: "N", type: !6, value: i32 6)
!20 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "side", file: !1, line: 8, baseType: !6, size: 32, elements: !{!DIEnumerator(name: "below", value: -1)})
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !6)
