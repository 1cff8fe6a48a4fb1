; contract and reassoc need the extension; the other flags do not.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fp_fast_math_mode -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fp_fast_math_mode --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Extension "SPV_INTEL_fp_fast_math_mode"
; SPV: Decorate [[#]] FPFastMathMode 65537
; SPV: Decorate [[#]] FPFastMathMode 131072
; IR: fmul nnan contract float
; IR: fadd reassoc float
; OFF: Decorate [[#]] FPFastMathMode 1 {{$}}
; OFF-NOT: FPFastMathMode

target triple = "spir64-unknown-unknown"

define spir_func float @f(float %x) {
  %product = fmul nnan contract float %x, %x
  %sum = fadd reassoc float %product, %x
  ret float %sum
}
