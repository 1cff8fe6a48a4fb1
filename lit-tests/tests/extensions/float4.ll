; Intel's encoding of FP4 goes by the suffix, or by the options where the suffix cannot tell.
; A matrix of the other encoding needs this extension too, since the capability is its own.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_float4,+SPV_INTEL_int4,+SPV_INTEL_fp_conversions,+SPV_KHR_cooperative_matrix -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_float4,+SPV_INTEL_int4,+SPV_INTEL_fp_conversions,+SPV_KHR_cooperative_matrix --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed 's/_Z38__builtin_spirv_ConvertFP16ToE2M1INTEL/_Z36__builtin_spirv_ConvertFP16ToE2M1EXT/' %s > %t.ext.ll
; RUN: not jspirv %t.ext.ll --spirv-ext=+all,-SPV_INTEL_float4 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability Float4E2M1INTEL
; SPV: Capability Float4E2M1CooperativeMatrixINTEL
; SPV: Extension "SPV_INTEL_float4"
; SPV: TypeFloat [[#FP4:]] 4 6214
; SPV: StochasticRoundFToFINTEL [[#FP4]]
; SPV: Bitcast [[#FP4]]
; IR: call spir_func i4 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDhi(half %h, i32 7)
; IR-NEXT: call spir_func half @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELi(i4
; IR-NEXT: call spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2) @_Z38__builtin_spirv_ConvertFP16ToE2M1INTEL
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_float4

target triple = "spir64-unknown-unknown"

define spir_func void @f(half %h, target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2) %m) {
  %a = call spir_func i4 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDhi(half %h, i32 7)
  %b = call spir_func half @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELi(i4 %a)
  %c = call spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2) @_Z38__builtin_spirv_ConvertFP16ToE2M1INTELv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2) %m)
  ret void
}

declare spir_func i4 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDhi(half, i32)
declare spir_func half @_Z38__builtin_spirv_ConvertE2M1ToFP16INTELi(i4)
declare spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2) @_Z38__builtin_spirv_ConvertFP16ToE2M1INTELv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2))
