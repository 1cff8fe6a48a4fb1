; A class that is told by its bits is told without the sign.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @quiet_nan(
; CHECK: [[UNSIGNED:%.*]] = and i32 %{{.*}}, 2147483647
; CHECK: icmp uge i32 [[UNSIGNED]], 2143289344
define spir_func i1 @quiet_nan(float %x) {
  %r = call i1 @llvm.is.fpclass.f32(float %x, i32 2)
  ret i1 %r
}

; CHECK-LABEL: @subnormal(
; CHECK: [[UNSIGNED:%.*]] = and i32 %{{.*}}, 2147483647
; CHECK: [[LESS:%.*]] = add i32 [[UNSIGNED]], -1
; CHECK: icmp ult i32 [[LESS]], 8388607
define spir_func i1 @subnormal(float %x) {
  %r = call i1 @llvm.is.fpclass.f32(float %x, i32 144)
  ret i1 %r
}
