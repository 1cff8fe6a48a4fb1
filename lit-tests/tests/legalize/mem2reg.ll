; Allocas that are only loaded and stored become values, which debug records follow.
; RUN: jspirv -s -S --spirv-mem2reg %s -o - | FileCheck %s
; RUN: jspirv --spirv-mem2reg %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @count(
; CHECK-NEXT: entry:
; CHECK-NEXT: %kept = alloca i32
; CHECK-NEXT: #dbg_value(i32 0, [[VARIABLE:![0-9]+]], !DIExpression(),
; CHECK: loop:
; CHECK-NEXT: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK-NEXT: #dbg_value(i32 %i, [[VARIABLE]],
; CHECK: ret i32 %next
define spir_func i32 @count(i32 %n) !dbg !2 {
entry:
  %i = alloca i32
  %kept = alloca i32
    #dbg_declare(ptr %i, !4, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !6)
  store i32 0, ptr %i
  store volatile i32 0, ptr %kept
  br label %loop
loop:
  %old = load i32, ptr %i
  %next = add i32 %old, 1
  store i32 %next, ptr %i
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %r = load i32, ptr %i
  ret i32 %r
}

; Each edge into a shared exit brings the value of its own time, and only what is read gets a phi.
; CHECK-LABEL: @exits(
; CHECK: exit:
; CHECK-NEXT: %result = phi i32 [ 1, %entry ], [ 2, %early ], [ 1, %late ]
; CHECK-NEXT: ret i32 %result
define spir_func i32 @exits(i1 %a, i1 %b) {
entry:
  %result = alloca i32
  %scratch = alloca i32
  store i32 1, ptr %result
  br i1 %a, label %exit, label %middle
middle:
  store i32 7, ptr %scratch
  br i1 %b, label %early, label %late
early:
  store i32 2, ptr %result
  br label %exit
late:
  br label %exit
exit:
  %r = load i32, ptr %result
  ret i32 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "count.cl", directory: "")
!2 = distinct !DISubprogram(name: "count", file: !1, type: !3, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DISubroutineType(types: !{null})
!4 = !DILocalVariable(name: "i", scope: !2, file: !1, type: !5)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocation(line: 1, scope: !2)
!7 = !{i32 2, !"Debug Info Version", i32 3}
