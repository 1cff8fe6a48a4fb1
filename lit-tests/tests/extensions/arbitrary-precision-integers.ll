; Any width is native under either vendor's name, and +all enables only Intel's.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_arbitrary_precision_integers -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_arbitrary_precision_integers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --no-legalize -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %s --spirv-ext=+all --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-ext=+SPV_ALTERA_arbitrary_precision_integers -o %t.altera.spv
; RUN: jspirv --to-text %t.altera.spv -o - | FileCheck %s --check-prefix=ALTERA --implicit-check-not=SPV_INTEL
; RUN: jspirv -r %t.altera.spv -S -o - | FileCheck %s --check-prefix=IR

; SPV: Capability ArbitraryPrecisionIntegersINTEL
; SPV: Extension "SPV_INTEL_arbitrary_precision_integers"
; SPV: TypeInt [[#WIDE:]] 70 0
; SPV: Constant [[#WIDE]] [[#]] 1 0 32
; SPV: IMul [[#WIDE]]
; IR: mul i70 %x, -590295810358705651711
; IR: trunc i70 %product to i13
; ALTERA: Extension "SPV_ALTERA_arbitrary_precision_integers"
; REFUSED: Invalid bit width in input: 70

target triple = "spir64-unknown-unknown"

define spir_func void @f(i70 %x) {
  %product = mul i70 %x, 590295810358705651713
  %low = trunc i70 %product to i13
  ret void
}
