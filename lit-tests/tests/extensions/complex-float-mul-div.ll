; Complex numbers are pairs of components.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_complex_float_mul_div -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_complex_float_mul_div --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/odd.ll --spirv-ext=+SPV_INTEL_complex_float_mul_div -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=ODD

; SPV: Capability ComplexFloatMulDivINTEL
; SPV: Extension "SPV_INTEL_complex_float_mul_div"
; SPV: ComplexFMulINTEL
; SPV: ComplexFDivINTEL
; IR: call spir_func <4 x float> @_Z24__spirv_ComplexFMulINTELDv4_fS_(<4 x float> %a, <4 x float> %b)
; IR: call spir_func <4 x float> @_Z24__spirv_ComplexFDivINTELDv4_fS_(<4 x float> %a, <4 x float> %b)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_complex_float_mul_div

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<4 x float> %a, <4 x float> %b) {
  %r0 = call spir_func <4 x float> @_Z24__spirv_ComplexFMulINTELDv4_fS_(<4 x float> %a, <4 x float> %b)
  %r1 = call spir_func <4 x float> @_Z24__spirv_ComplexFDivINTELDv4_fS_(<4 x float> %a, <4 x float> %b)
  ret void
}

declare spir_func <4 x float> @_Z24__spirv_ComplexFMulINTELDv4_fS_(<4 x float>, <4 x float>)
declare spir_func <4 x float> @_Z24__spirv_ComplexFDivINTELDv4_fS_(<4 x float>, <4 x float>)

;--- odd.ll
; ODD: with an even number of components
target triple = "spir64-unknown-unknown"

define spir_func void @f(<3 x float> %a, <3 x float> %b) {
  %r = call spir_func <3 x float> @_Z24__spirv_ComplexFMulINTELv(<3 x float> %a, <3 x float> %b)
  ret void
}

declare spir_func <3 x float> @_Z24__spirv_ComplexFMulINTELv(<3 x float>, <3 x float>)
