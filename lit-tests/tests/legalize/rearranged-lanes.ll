; Intrinsics that rearrange lanes put each in its place.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @transpose(
; CHECK-NEXT: insertvalue [8 x i8] poison, i8 1, 0
; CHECK-NEXT: i8 3, 1
; CHECK-NEXT: i8 5, 2
; CHECK-NEXT: i8 2, 3
; CHECK-NEXT: i8 4, 4
; CHECK-NEXT: i8 6, 5
define spir_func <6 x i8> @transpose() {
  %r = call <6 x i8> @llvm.matrix.transpose.v6i8(<6 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6>, i32 2, i32 3)
  ret <6 x i8> %r
}

; CHECK-LABEL: @product(
; CHECK-NEXT: mul i8 1, 5
; CHECK-NEXT: mul i8 3, 6
; CHECK-NEXT: add i8
; CHECK-NEXT: mul i8 2, 5
; CHECK-NEXT: mul i8 4, 6
define spir_func <2 x i8> @product() {
  %r = call <2 x i8> @llvm.matrix.multiply.v2i8.v4i8.v2i8(<4 x i8> <i8 1, i8 2, i8 3, i8 4>, <2 x i8> <i8 5, i8 6>, i32 2, i32 2, i32 1)
  ret <2 x i8> %r
}

; CHECK-LABEL: @splice(
; CHECK-NEXT: i8 2, i32 0
; CHECK-NEXT: i8 3, i32 1
define spir_func <2 x i8> @splice() {
  %r = call <2 x i8> @llvm.vector.splice.left.v2i8(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, i32 1)
  ret <2 x i8> %r
}

; A lane that is off does not divide by zero.
; CHECK-LABEL: @predicated(
; CHECK: [[SAFE:%.*]] = select <2 x i1> {{.*}}, <2 x i32> %b, <2 x i32> splat (i32 1)
; CHECK-NEXT: %r = udiv <2 x i32> %a, [[SAFE]]
define spir_func <2 x i32> @predicated(<2 x i32> %a, <2 x i32> %b, <2 x i1> %m, i32 %n) {
  %r = call <2 x i32> @llvm.vp.udiv.v2i32(<2 x i32> %a, <2 x i32> %b, <2 x i1> %m, i32 %n)
  ret <2 x i32> %r
}
