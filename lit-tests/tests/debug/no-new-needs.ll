; Debug information makes the module need neither doubles nor an extension's storage class.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --implicit-check-not=Float64

; CHECK: DebugTypePointer [[#]] 5 0

target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !dbg !4 {
    #dbg_value(double 1.0, !7, !DIExpression(), !5)
    #dbg_value(ptr addrspace(5) null, !8, !DIExpression(), !5)
  ret void, !dbg !5
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "k", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocation(line: 2, scope: !4)
!6 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!7 = !DILocalVariable(name: "scale", scope: !4, file: !1, line: 2, type: !6)
!8 = !DILocalVariable(name: "data", scope: !4, file: !1, line: 2, type: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, dwarfAddressSpace: 5))
