; Odd integers are masked in registers, and touch only their own bytes in memory.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: define spir_func i64 @sum(i64 %a, i64 %b)
; CHECK: [[SUM:%.*]] = add i64
; CHECK-NEXT: and i64 [[SUM]], 8589934591
define spir_func i33 @sum(i33 signext %a, i33 %b) {
  %r = add nsw i33 %a, %b
  ret i33 %r
}

; CHECK-LABEL: @three_bytes(
; CHECK: store volatile i16 13398, ptr addrspace(1) %p, align 4
; CHECK-NEXT: [[AT:%.*]] = getelementptr i8, ptr addrspace(1) %p, i64 2
; CHECK-NEXT: store volatile i8 18, ptr addrspace(1) [[AT]], align 2
define spir_func void @three_bytes(ptr addrspace(1) %p) {
  store volatile i24 u0x123456, ptr addrspace(1) %p, align 4
  ret void
}

; CHECK-LABEL: define spir_func [2 x i64] @quotient([2 x i64] %a, [2 x i64] %b)
; CHECK: call spir_func {{.*}} @udivrem.i128(
define spir_func i128 @quotient(i128 %a, i128 %b) {
  %r = udiv i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @wide_switch(
; CHECK: switch i32
define spir_func i32 @wide_switch(i128 %a) {
  switch i128 %a, label %other [ i128 18446744073709551616, label %big ]
big:
  ret i32 1
other:
  ret i32 0
}

; CHECK-LABEL: define spir_kernel void @wide_argument({ [2 x i64] } %a,
define spir_kernel void @wide_argument(i128 %a, ptr addrspace(1) %p) {
  store i128 %a, ptr addrspace(1) %p
  ret void
}
