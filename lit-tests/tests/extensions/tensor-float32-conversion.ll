; Rounding to TF32 keeps the type.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_tensor_float32_conversion -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_tensor_float32_conversion --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/lanes.ll --spirv-ext=+SPV_INTEL_tensor_float32_conversion -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=LANES

; SPV: Capability TensorFloat32RoundingINTEL
; SPV: Extension "SPV_INTEL_tensor_float32_conversion"
; SPV: RoundFToTF32INTEL
; IR: call spir_func <4 x float> @_Z25__spirv_RoundFToTF32INTELDv4_f(<4 x float> %v)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_tensor_float32_conversion

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<4 x float> %v) {
  %r0 = call spir_func <4 x float> @_Z25__spirv_RoundFToTF32INTELDv4_f(<4 x float> %v)
  ret void
}

declare spir_func <4 x float> @_Z25__spirv_RoundFToTF32INTELDv4_f(<4 x float>)

;--- lanes.ll
; LANES: Input type must have the same number of components as result type
target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x float> %v) {
  %r = call spir_func float @_Z25__spirv_RoundFToTF32INTELv(<2 x float> %v)
  ret void
}

declare spir_func float @_Z25__spirv_RoundFToTF32INTELv(<2 x float>)
