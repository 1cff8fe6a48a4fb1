; Flags for FP4 factors need an extension, but no capability of their own.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate,+SPV_INTEL_subgroup_matrix_multiply_accumulate_float4 -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate,+SPV_INTEL_subgroup_matrix_multiply_accumulate_float4 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability SubgroupMatrixMultiplyAccumulateINTEL
; SPV: Extension "SPV_INTEL_subgroup_matrix_multiply_accumulate_float4"
; SPV: SubgroupMatrixMultiplyAccumulateINTEL
; IR: call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32 32, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i32 786432)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_subgroup_matrix_multiply_accumulate_float4

target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x i16> %a, <8 x i32> %b, <2 x float> %c) {
  %r0 = call spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32 32, <2 x i16> %a, <8 x i32> %b, <2 x float> %c, i32 786432)
  ret void
}

declare spir_func <2 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv2_sDv8_iDv2_fi(i32, <2 x i16>, <8 x i32>, <2 x float>, i32)
