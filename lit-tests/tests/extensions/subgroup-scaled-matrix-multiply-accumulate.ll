; A scaled product takes a scale for each factor.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate,+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate,+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/pointer.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate,+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=POINTER

; SPV: Capability SubgroupScaledMatrixMultiplyAccumulateINTEL
; SPV: Extension "SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate"
; SPV: SubgroupScaledMatrixMultiplyAccumulateINTEL
; IR: call spir_func <2 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fcci(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i8 %s, i8 %s, i32 3148800)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x i16> %a, <8 x i32> %b, <2 x float> %c, i8 %s) {
  %r0 = call spir_func <2 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fcci(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i8 %s, i8 %s, i32 3148800)
  ret void
}

declare spir_func <2 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fcci(i32, <2 x i16>, <8 x i32>, <2 x float>, i8, i8, i32)

;--- pointer.ll
; POINTER: must be scalars or vectors of integer or floating-point type
target triple = "spir64-unknown-unknown"

define spir_func void @f(i32 %k, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, ptr %s, i8 %t) {
  %r = call spir_func <2 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELv(i32 %k, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, ptr %s, i8 %t)
  ret void
}

declare spir_func <2 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELv(i32, <2 x i16>, <8 x i32>, <2 x float>, ptr, i8)
