; No expansion shifts by the whole width or divides, whatever its operands are.
; RUN: jspirv -s -S %s -o - | FileCheck %s --implicit-check-not=udiv
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target triple = "spir64-unknown-unknown"

define spir_func void @f(i32 %high, i32 %low, i32 %count) {
  %left = call i32 @llvm.fshl.i32(i32 %high, i32 %low, i32 %count)
  %right = call i32 @llvm.fshr.i32(i32 %high, i32 %low, i32 %count)
  %product = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %high, i32 %low)
  ret void
}

; CHECK-LABEL: define i32 @spirv.llvm_fshl_i32(
; CHECK: [[COUNT:%.*]] = and i32 %2, 31
; CHECK: [[REST:%.*]] = sub i32 31, [[COUNT]]
; CHECK: [[HALVED:%.*]] = lshr i32 %1, 1
; CHECK: lshr i32 [[HALVED]], [[REST]]

; CHECK-LABEL: define i32 @spirv.llvm_fshr_i32(
; CHECK: [[COUNT:%.*]] = and i32 %2, 31
; CHECK: [[REST:%.*]] = sub i32 31, [[COUNT]]
; CHECK: [[DOUBLED:%.*]] = shl i32 %0, 1
; CHECK: shl i32 [[DOUBLED]], [[REST]]

; CHECK-LABEL: define { i32, i1 } @spirv.llvm_umul_with_overflow_i32(
; CHECK: [[HIGH:%.*]] = call spir_func i32 @_Z20__spirv_ocl_u_mul_hiii(i32 %0, i32 %1)
; CHECK: icmp ne i32 [[HIGH]], 0
