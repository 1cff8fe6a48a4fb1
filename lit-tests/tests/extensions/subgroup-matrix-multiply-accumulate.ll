; The flags of a product are optional.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/dimension.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=DIMENSION

; SPV: Capability SubgroupMatrixMultiplyAccumulateINTEL
; SPV: Extension "SPV_INTEL_subgroup_matrix_multiply_accumulate"
; SPV: SubgroupMatrixMultiplyAccumulateINTEL
; SPV: SubgroupMatrixMultiplyAccumulateINTEL
; IR: call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i32 3072)
; IR: call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_f(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_subgroup_matrix_multiply_accumulate

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x i16> %a, <8 x i32> %b, <2 x float> %c) {
  %r0 = call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i32 3072)
  %r1 = call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_f(i32 16, <2 x i16> %a, <8 x i32> %b, <2 x float> %c)
  ret void
}

declare spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32, <2 x i16>, <8 x i32>, <2 x float>, i32)
declare spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_f(i32, <2 x i16>, <8 x i32>, <2 x float>)

;--- dimension.ll
; DIMENSION: K Dim must be a scalar of integer 32-bit type
target triple = "spir64-unknown-unknown"

define spir_func void @f(i64 %k, <2 x i16> %a, <8 x i32> %b, <2 x float> %c) {
  %r = call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELv(i64 %k, <2 x i16> %a, <8 x i32> %b, <2 x float> %c)
  ret void
}

declare spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELv(i64, <2 x i16>, <8 x i32>, <2 x float>)
