; The signed factor comes first in SPIR-V, whichever it was in OpenCL C. Version 1.6 needs no extension.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_integer_dot_product -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_integer_dot_product --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --spirv-max-version=1.5 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %s --spirv-ext=+SPV_KHR_integer_dot_product --spirv-max-version=1.5 --spirv-text -o - | FileCheck %s --check-prefix=OLD

; SPV: Capability DotProductInput4x8BitKHR
; SPV: Capability DotProductInput4x8BitPackedKHR
; SPV-NOT: Extension
; SPV: FunctionParameter [[#]] [[#UNSIGNED:]]
; SPV: FunctionParameter [[#]] [[#SIGNED:]]
; SPV: SUDotKHR [[#]] [[#]] [[#SIGNED]] [[#UNSIGNED]]
; SPV: 7 UDotAccSatKHR
; IR: call spir_func i32 @_Z3dotDv4_cDv4_h(<4 x i8> %signed, <4 x i8> %unsigned)
; IR: call spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(
; OLD: Extension "SPV_KHR_integer_dot_product"
; REFUSED: --spirv-ext=+SPV_KHR_integer_dot_product

target triple = "spir64-unknown-unknown"

define spir_func void @f(<4 x i8> %unsigned, <4 x i8> %signed, i32 %packed) {
  %a = call spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8> %unsigned, <4 x i8> %signed)
  %b = call spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32 %packed, i32 %packed, i32 %a)
  ret void
}

declare spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32, i32, i32)

!0 = !{i32 3, i32 0}
!opencl.ocl.version = !{!0}
