; Odd vectors become their lanes, and vectors of pointers become pointers.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: define spir_func [8 x float] @five([8 x float] %v)
; CHECK-COUNT-5: call fast float @llvm.sqrt.f32(
define spir_func <5 x float> @five(<5 x float> %v) {
  %r = call fast <5 x float> @llvm.sqrt.v5f32(<5 x float> %v)
  ret <5 x float> %r
}

; Only the lane that is used is computed.
; CHECK-LABEL: @addresses(
; CHECK-NEXT: [[INDEX:%.*]] = extractelement <2 x i64> %i, i64 1
; CHECK-NEXT: [[AT:%.*]] = getelementptr i32, ptr addrspace(1) %p, i64 [[INDEX]]
; CHECK-NEXT: load i32, ptr addrspace(1) [[AT]]
define spir_func i32 @addresses(ptr addrspace(1) %p, <2 x i64> %i) {
  %all = getelementptr i32, ptr addrspace(1) %p, <2 x i64> %i
  %one = extractelement <2 x ptr addrspace(1)> %all, i32 1
  %r = load i32, ptr addrspace(1) %one
  ret i32 %r
}
