; Both spellings of the conversions, whose operand rules also hold for SPIR-V's text form.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_bfloat16_conversion -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_bfloat16_conversion --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv --to-text %t.spv -o - | sed 's/ConvertFToBF16INTEL/ConvertBF16ToFINTEL/' > %t.spt
; RUN: not jspirv --to-binary %t.spt -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=SWAPPED
; RUN: not jspirv -r %t.spt -o %t.refused.ll 2>&1 | FileCheck %s --check-prefix=SWAPPED
; RUN: not jspirv %t/double.ll --spirv-ext=+SPV_INTEL_bfloat16_conversion -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=DOUBLE
; RUN: not jspirv %t/length.ll --spirv-ext=+SPV_INTEL_bfloat16_conversion -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=LENGTH

; SPV: Capability Bfloat16ConversionINTEL
; SPV: ConvertFToBF16INTEL
; SPV: ConvertBF16ToFINTEL
; IR: call spir_func <3 x i16> @_Z34intel_convert_bfloat163_as_ushort3Dv3_f(
; IR: call spir_func float @_Z31intel_convert_as_bfloat16_floats(
; REFUSED: --spirv-ext=+SPV_INTEL_bfloat16_conversion
; SWAPPED: ConvertBF16ToFINTEL
; SWAPPED-NEXT: Result value must be a scalar or vector of floating-point 32-bit type

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<3 x float> %v, i16 %bits) {
  %a = call spir_func <3 x i16> @_Z34intel_convert_bfloat163_as_ushort3Dv3_f(<3 x float> %v)
  %b = call spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16 %bits)
  ret void
}

declare spir_func <3 x i16> @_Z34intel_convert_bfloat163_as_ushort3Dv3_f(<3 x float>)
declare spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16)

!0 = !{i32 2, i32 0}
!opencl.ocl.version = !{!0}

;--- double.ll
; DOUBLE: Input value must be a scalar or vector of floating-point 32-bit type
target triple = "spir64-unknown-unknown"

define spir_func void @f(double %x) {
  %r = call spir_func i16 @_Z27__spirv_ConvertFToBF16INTELd(double %x)
  ret void
}

declare spir_func i16 @_Z27__spirv_ConvertFToBF16INTELd(double)

;--- length.ll
; LENGTH: ConvertAsBFloat164Float4 must be of <4 x float> and take <4 x i16>
target triple = "spir64-unknown-unknown"

define spir_func void @f(i16 %x) {
  %r = call spir_func float @_Z33intel_convert_as_bfloat164_float4t(i16 %x)
  ret void
}

declare spir_func float @_Z33intel_convert_as_bfloat164_float4t(i16)

!0 = !{i32 2, i32 0}
!opencl.ocl.version = !{!0}
