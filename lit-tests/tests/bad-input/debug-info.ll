; Malformed debug information is dropped with a warning, and the code is translated.
; RUN: jspirv %s --spirv-tools-dis -o - 2>&1 | FileCheck %s --check-prefix=SOUND --implicit-check-not=warning
; SOUND: DebugLexicalBlock

; RUN: sed 's/Block(scope: !4/Block(scope: !6/' %s | jspirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=CYCLE
; RUN: spirv-val %t.spv && jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=CODE --implicit-check-not=!DI
; CYCLE: warning: ignoring invalid debug info: {{.*}} lies within itself
; CODE: define spir_func void @f(

; RUN: sed 's/, type: !9/, type: !1/' %s | jspirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=TYPE
; TYPE: warning: ignoring invalid debug info: a DILocalVariable 'x' of line 2 has an invalid 'type:'

; RUN: sed 's/void, !dbg !7/void, !dbg !9/' %s | jspirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=PLACE
; PLACE: warning: ignoring invalid debug info in @f: expected a DILocation

target triple = "spir64"

define spir_func void @f(i32 %x) !dbg !4 {
    #dbg_value(i32 %x, !8, !DIExpression(), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!6 = distinct !DILexicalBlock(scope: !4, file: !1, line: 2)
!7 = !DILocation(line: 2, scope: !6)
!8 = !DILocalVariable(name: "x", scope: !6, file: !1, line: 2, type: !9)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
