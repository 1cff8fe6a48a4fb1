; A NaN is skipped by a reduction and returned by minimum, and accuracy wrappers are undone.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @greatest(
; CHECK: call float @llvm.maxnum.f32(
define spir_func float @greatest(<2 x float> %v) {
  %r = call float @llvm.vector.reduce.fmax.v2f32(<2 x float> %v)
  ret float %r
}

; CHECK-LABEL: @smallest(
; CHECK: call float @llvm.minnum.f32(
define spir_func float @smallest(<2 x float> %v) {
  %r = call float @llvm.vector.reduce.fmin.v2f32(<2 x float> %v)
  ret float %r
}

; CHECK-LABEL: @least(
; CHECK: fcmp oeq float %a, %b
; CHECK: fcmp uno float %a, %b
define spir_func float @least(float %a, float %b) {
  %r = call float @llvm.minimum.f32(float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @least_fast(
; CHECK-NEXT: %r = call nnan nsz float @llvm.minnum.f32(
; CHECK-NEXT: ret float %r
define spir_func float @least_fast(float %a, float %b) {
  %r = call nnan nsz float @llvm.minimum.f32(float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @accurate(
; CHECK-NEXT: %q = fdiv float %a, %b
; CHECK-NEXT: %r = call spir_func float @_Z15__spirv_ocl_sinf(float %q)
define spir_func float @accurate(float %a, float %b) {
  %q = call float @llvm.fpbuiltin.fdiv.f32(float %a, float %b)
  %r = call float @llvm.fpbuiltin.sin.f32(float %q)
  ret float %r
}

declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare float @llvm.fpbuiltin.sin.f32(float)
