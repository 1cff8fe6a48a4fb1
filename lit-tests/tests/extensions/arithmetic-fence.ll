; Without a fence, the operation before it may no longer be reassociated.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_arithmetic_fence -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_arithmetic_fence --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_arithmetic_fence -o %t.old.spv
; RUN: jspirv --to-text %t.old.spv -o - | FileCheck %s --check-prefix=OLDER
; RUN: jspirv -r %t.old.spv -S -o - | FileCheck %s --check-prefix=IR

; SPV: Extension "SPV_EXT_arithmetic_fence"
; SPV: ArithmeticFenceEXT
; IR: %sum = fadd fast
; IR: %fenced = call <2 x float> @llvm.arithmetic.fence.v2f32(<2 x float> %sum)
; OFF: Decorate [[#SUM:]] FPFastMathMode 15
; OFF: FAdd [[#]] [[#SUM]]
; OFF-NEXT: FSub [[#]] [[#]] [[#SUM]]
; OLDER: Extension "SPV_INTEL_arithmetic_fence"

target triple = "spir64-unknown-unknown"

define spir_func <2 x float> @f(<2 x float> %a, <2 x float> %b) {
  %sum = fadd fast <2 x float> %a, %b
  %fenced = call <2 x float> @llvm.arithmetic.fence.v2f32(<2 x float> %sum)
  %rest = fsub fast <2 x float> %fenced, %a
  ret <2 x float> %rest
}
