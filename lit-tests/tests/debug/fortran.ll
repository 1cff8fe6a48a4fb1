; Fortran's modules, strings and arrays with descriptors. The older dialects have modules only by
; extension; without it, a module's variables belong to the unit.

; RUN: jspirv %s --spirv-debug-info-version=nonsemantic-shader-200 -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefixes=MODULE,FULL
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_debug_module -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=MODULE
; RUN: jspirv %s -o %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=PLAIN --implicit-check-not=DIModule

; MODULE-DAG: [[M:![0-9]+]] = !DIModule(scope: {{.*}}, name: "fields", {{.*}} line: 2)
; MODULE-DAG: !DIGlobalVariable(name: "title", scope: [[M]],
; MODULE-DAG: !DIImportedEntity(tag: DW_TAG_imported_module, {{.*}} entity: [[M]],
; FULL-DAG: !DICompileUnit(language: DW_LANG_Fortran95,
; FULL-DAG: !DIStringType(name: "character(8)", size: 64)
; FULL-DAG: !DICompositeType(tag: DW_TAG_array_type, {{.*}} dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
; FULL-DAG: !DISubrange(lowerBound: 1, upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))
; PLAIN-DAG: [[UNIT:![0-9]+]] = distinct !DICompileUnit(
; PLAIN-DAG: !DIGlobalVariable(name: "title", scope: [[UNIT]],

target triple = "spir64-unknown-unknown"

@title = addrspace(1) global [8 x i8] zeroinitializer, !dbg !11
@grid = addrspace(1) global [2 x i64] zeroinitializer, !dbg !13

define spir_kernel void @k() !dbg !4 {
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "test", emissionKind: FullDebug, globals: !{!11, !13}, imports: !{!16})
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = distinct !DISubprogram(name: "k", scope: !1, file: !1, line: 10, type: !5, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 12, column: 3, scope: !4)
!10 = !DIModule(scope: !0, name: "fields", file: !1, line: 2)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "title", scope: !10, file: !1, line: 3, type: !DIStringType(name: "character(8)", size: 64), isLocal: false, isDefinition: true)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "grid", scope: !10, file: !1, line: 4, type: !15, isLocal: false, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !{!DISubrange(lowerBound: 1, upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))}, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!16 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !10, file: !1, line: 9)
