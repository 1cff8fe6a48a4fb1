; Dot products and matrices of bfloat each have a capability, and need no arithmetic.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_bfloat16,+SPV_KHR_cooperative_matrix -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_bfloat16,+SPV_KHR_cooperative_matrix --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability BFloat16TypeKHR
; SPV: Capability BFloat16DotProductKHR
; SPV: Capability BFloat16CooperativeMatrixKHR
; SPV-NOT: Arithmetic
; SPV: TypeFloat [[#BFLOAT:]] 16 0
; SPV: Constant [[#BFLOAT]] [[#]] 49152
; SPV: Dot [[#BFLOAT]]
; IR: %dot = call spir_func bfloat @_Z3dotDv4_DF16bS_(
; IR: fpext bfloat %dot to float
; IR: (bfloat 0xRC000)
; REFUSED: NOTE: LLVM module contains bfloat type
; REFUSED: --spirv-ext=+SPV_KHR_bfloat16

target triple = "spir64-unknown-unknown"

define spir_func void @f(<4 x bfloat> %v) {
  %dot = call spir_func bfloat @_Z3dotDv4_DF16bS_(<4 x bfloat> %v, <4 x bfloat> %v)
  %wide = fpext bfloat %dot to float
  %m = call spir_func target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructDF16b(bfloat -2.0)
  ret void
}

declare spir_func bfloat @_Z3dotDv4_DF16bS_(<4 x bfloat>, <4 x bfloat>)
declare spir_func target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructDF16b(bfloat)

!0 = !{i32 2, i32 0}
!opencl.ocl.version = !{!0}
