; Debug calls become records, and debug information of an unknown version is dropped with a warning.

; RUN: jspirv --convert-ir -S %s -o - | FileCheck %s --implicit-check-not=@llvm.dbg
; RUN: sed 's/Version", i32 3/Version", i32 1/' %s > %t.ll
; RUN: jspirv --convert-ir -S %t.ll -o %t.out.ll 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: FileCheck %s --check-prefix=STRIPPED --implicit-check-not=DI --implicit-check-not=dbg < %t.out.ll

; CHECK: target datalayout = "e-i64:64-G1"
; CHECK:      #dbg_declare(ptr %p, [[VARIABLE:![0-9]+]], !DIExpression(), [[AT:![0-9]+]])
; CHECK-NEXT: #dbg_value(ptr %p, [[VARIABLE]], !DIExpression(DW_OP_deref, DW_OP_LLVM_fragment, 0, 8), [[AT]])
; CHECK-NEXT: br label %loop
; CHECK: !{i32 8, !"PIC Level", i32 2}

; WARNING: warning: ignoring debug info with an invalid version (1)

; STRIPPED: br label %loop, !llvm.loop [[LOOP:![0-9]+]]
; STRIPPED: [[LOOP]] = distinct !{[[LOOP]], [[HINT:![0-9]+]]}
; STRIPPED: [[HINT]] = !{!"llvm.loop.unroll.disable"}

source_filename = "old.c"
target datalayout = "e-i64:64"
target triple = "spir64-unknown-unknown"

define void @f(ptr %p) !dbg !4 {
  call void @llvm.dbg.declare(metadata ptr %p, metadata !5, metadata !DIExpression()), !dbg !6
  call void @llvm.dbg.addr(metadata ptr %p, metadata !5, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 8)), !dbg !6
  br label %loop
loop:
  br label %loop, !dbg !6, !llvm.loop !7
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.addr(metadata, metadata, metadata)

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, emissionKind: FullDebug)
!3 = !DIFile(filename: "old.c", directory: "")
!4 = distinct !DISubprogram(name: "f", file: !3, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DILocalVariable(name: "v", scope: !4)
!6 = !DILocation(line: 1, scope: !4)
!7 = distinct !{!7, !6, !8}
!8 = !{!"llvm.loop.unroll.disable"}
