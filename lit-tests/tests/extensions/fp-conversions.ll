; Stochastic rounding and clamping, with small formats and with those of LLVM.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_fp_conversions,+SPV_EXT_float8,+SPV_INTEL_int4 -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fp_conversions,+SPV_EXT_float8,+SPV_INTEL_int4 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/seedless.ll --spirv-ext=+SPV_INTEL_fp_conversions,+SPV_EXT_float8,+SPV_INTEL_int4 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=SEEDLESS

; SPV: Capability FloatConversionsFtoFINTEL
; SPV: Capability FloatConversionsFtoSINTEL
; SPV: Decorate [[#CLAMPED:]] SaturatedToLargestFloat8NormalConversionEXT
; SPV: Variable [[#]] [[#NEXT:]] 7
; SPV: 6 StochasticRoundFToFINTEL [[#]] [[#CLAMPED]] [[#]] [[#]] [[#NEXT]]
; SPV: 5 ClampStochasticRoundFToSINTEL
; SPV: 4 ClampConvertFToSINTEL
; SPV: 5 StochasticRoundFToFINTEL
; IR: call spir_func i8 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhiPi(half %h, i32 %seed, ptr %next)
; IR: call spir_func i4 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToInt4INTELDhi(
; IR: call spir_func i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(
; IR: call spir_func half @_Z38__spirv_StochasticRoundFToFINTEL_Rhalffi(
; REFUSED: --spirv-ext=+SPV_EXT_float8,+SPV_INTEL_fp_conversions,+SPV_INTEL_int4

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(half %h, float %x, i32 %seed) {
  %next = alloca i32
  %a = call spir_func i8 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhiPi(half %h, i32 %seed, ptr %next)
  %b = call spir_func i4 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToInt4INTELDhi(half %h, i32 %seed)
  %c = call spir_func i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half %h)
  %d = call spir_func half @_Z32__spirv_StochasticRoundFToFINTELfi(float %x, i32 %seed)
  ret void
}

declare spir_func i8 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhiPi(half, i32, ptr)
declare spir_func i4 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToInt4INTELDhi(half, i32)
declare spir_func i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half)
declare spir_func half @_Z32__spirv_StochasticRoundFToFINTELfi(float, i32)

;--- seedless.ll
; SEEDLESS: cannot have the type i8 (half)
target triple = "spir64-unknown-unknown"

define spir_func void @f(half %h) {
  %r = call spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE5M2INTELDh(half %h)
  ret void
}

declare spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE5M2INTELDh(half)
