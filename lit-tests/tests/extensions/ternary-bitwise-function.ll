; The table 150 is the parity of three bits.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_ternary_bitwise_function -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_ternary_bitwise_function --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/mixed.ll --spirv-ext=+SPV_INTEL_ternary_bitwise_function -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=MIXED

; SPV: Capability TernaryBitwiseFunctionINTEL
; SPV: Extension "SPV_INTEL_ternary_bitwise_function"
; SPV: BitwiseFunctionINTEL
; IR: call spir_func i64 @_Z28__spirv_BitwiseFunctionINTELllli(i64 %a, i64 %b, i64 %c, i32 150)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_ternary_bitwise_function

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(i64 %a, i64 %b, i64 %c) {
  %r0 = call spir_func i64 @_Z28__spirv_BitwiseFunctionINTELllli(i64 %a, i64 %b, i64 %c, i32 150)
  ret void
}

declare spir_func i64 @_Z28__spirv_BitwiseFunctionINTELllli(i64, i64, i64, i32)

;--- mixed.ll
; MIXED: Input type must be the same as result type
target triple = "spir64-unknown-unknown"

define spir_func void @f(i64 %a, i32 %b, i64 %c, i32 %table) {
  %r = call spir_func i64 @_Z28__spirv_BitwiseFunctionINTELv(i64 %a, i32 %b, i64 %c, i32 %table)
  ret void
}

declare spir_func i64 @_Z28__spirv_BitwiseFunctionINTELv(i64, i32, i64, i32)
