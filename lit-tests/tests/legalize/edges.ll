; Control flow and selections are repaired for the version in force.
; RUN: jspirv -s -S --spirv-max-version=1.0 %s -o - | FileCheck %s
; RUN: jspirv --spirv-max-version=1.0 %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @shared_cases(
; CHECK: switch i32 %x, label %cases [
; CHECK-NEXT: i32 0, label %cases
; CHECK: phi i32 [ 7, %cases ], [ 8, %other ]
define spir_func i32 @shared_cases(i32 %x) {
entry:
  switch i32 %x, label %join [ i32 0, label %join
                               i32 1, label %other ]
other:
  br i1 true, label %join, label %join
join:
  %r = phi i32 [ 7, %entry ], [ 7, %entry ], [ 8, %other ], [ 8, %other ]
  ret i32 %r
}

; CHECK-LABEL: @circular(
; CHECK-NOT: add
define spir_func void @circular() {
  ret void
dead:
  %x = add i32 %x, 1
  br label %dead
}

; CHECK-LABEL: @choose(
; CHECK: %r = phi { i32, i32 } [ %a, %select.true ], [ %b, %entry ]
define spir_func { i32, i32 } @choose(i1 %c, { i32, i32 } %a, { i32, i32 } %b) {
entry:
  %r = select i1 %c, { i32, i32 } %a, { i32, i32 } %b
  ret { i32, i32 } %r
}
