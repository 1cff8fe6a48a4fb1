; A width is part of a format, so it is never legalized.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_arbitrary_precision_floating_point,+SPV_INTEL_arbitrary_precision_integers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_arbitrary_precision_floating_point,+SPV_INTEL_arbitrary_precision_integers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %s --spirv-ext=+SPV_INTEL_arbitrary_precision_floating_point -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=WIDTH

; WIDTH: --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_integers
; SPV: ArbitraryFloatCastToIntINTEL [[#]] [[#]] [[#]] 10 1 0 2 1

; IR: %r = call i32 @intel_arbitrary_float_cast_to_int.i32.i19(i19 %x, i32 10, i1 true, i32 0, i32 2, i32 1)

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_floating_point

target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i19 %x) {
  %r = call spir_func i32 @__spirv_ArbitraryFloatCastToIntINTEL(i19 %x, i32 10, i1 true, i32 0, i32 2, i32 1)
  ret i32 %r
}

declare spir_func i32 @__spirv_ArbitraryFloatCastToIntINTEL(i19, i32, i1, i32, i32, i32)
