; FP8 values are integers between their conversions. A decoration goes on the conversion itself.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_EXT_float8,+SPV_KHR_cooperative_matrix -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_float8,+SPV_KHR_cooperative_matrix --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/lanes.ll --spirv-ext=+SPV_EXT_float8,+SPV_KHR_cooperative_matrix -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=LANES

; SPV: Capability Float8EXT
; SPV: Capability Float8CooperativeMatrixEXT
; SPV-DAG: Decorate [[#CLAMPED:]] SaturatedToLargestFloat8NormalConversionEXT
; SPV-DAG: Decorate [[#ROUNDED:]] FPRoundingMode 1
; SPV-DAG: TypeFloat [[#E4M3:]] 8 4214
; SPV-DAG: TypeFloat [[#E5M2:]] 8 4215
; SPV-DAG: TypeCooperativeMatrixKHR [[#MATRIX:]] [[#E5M2]]
; SPV: FConvert [[#E4M3]] [[#CLAMPED]]
; SPV-NEXT: Bitcast [[#]] [[#BITS:]] [[#CLAMPED]]
; SPV-NEXT: Bitcast [[#E4M3]] [[#AGAIN:]] [[#BITS]]
; SPV-NEXT: FConvert [[#E5M2]] [[#ROUNDED]] [[#AGAIN]]
; SPV: FConvert [[#MATRIX]]

; IR: %[[#BITS:]] = call spir_func i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half %h)
; IR-NEXT: call spir_func i8 @_Z36__builtin_spirv_ConvertE4M3ToE5M2EXTc(i8 %[[#BITS]]) #[[#]], !spirv.Decorations
; IR-NEXT: bitcast i32 %packed to <4 x i8>
; IR-NEXT: call spir_func <4 x float> @_Z36__builtin_spirv_ConvertE5M2ToFP32EXTDv4_c(
; IR-NEXT: call spir_func target("spirv.CooperativeMatrixKHR", i8, 3, 8, 16, 2) @_Z36__builtin_spirv_ConvertFP16ToE5M2EXT
; REFUSED: --spirv-ext=+SPV_EXT_float8

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(half %h, i32 %packed, target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2) %m) {
  %a = call spir_func i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half %h)
  %b = call spir_func i8 @_Z36__builtin_spirv_ConvertE4M3ToE5M2EXTc(i8 %a), !spirv.Decorations !0
  %c = call spir_func <4 x float> @_Z36__builtin_spirv_ConvertE5M2ToFP32EXTi(i32 %packed)
  %d = call spir_func target("spirv.CooperativeMatrixKHR", i8, 3, 8, 16, 2) @_Z36__builtin_spirv_ConvertFP16ToE5M2EXTv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2) %m)
  ret void
}

declare spir_func i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half)
declare spir_func i8 @_Z36__builtin_spirv_ConvertE4M3ToE5M2EXTc(i8)
declare spir_func <4 x float> @_Z36__builtin_spirv_ConvertE5M2ToFP32EXTi(i32)
declare spir_func target("spirv.CooperativeMatrixKHR", i8, 3, 8, 16, 2) @_Z36__builtin_spirv_ConvertFP16ToE5M2EXTv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 2))

!0 = !{!1}
!1 = !{i32 39, i32 1}

;--- lanes.ll
; LANES: error: __builtin_spirv_ConvertE4M3ToFP16EXT cannot have the type <4 x half> (i16)
target triple = "spir64-unknown-unknown"

define spir_func void @f(i16 %x) {
  %r = call spir_func <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTs(i16 %x)
  ret void
}

declare spir_func <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTs(i16)
