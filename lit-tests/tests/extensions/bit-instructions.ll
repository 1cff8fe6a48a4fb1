; Bit fields and bit reversal, without making the module a shader.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_bit_instructions -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_bit_instructions --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV-NOT: Capability Shader
; SPV: Capability BitInstructions
; SPV: BitFieldInsert
; SPV: BitFieldSExtract
; SPV: BitFieldUExtract
; SPV-COUNT-2: BitReverse
; IR: @_Z15bitfield_insertiijj(
; IR: @_Z23bitfield_extract_signedijj(
; IR: @_Z25bitfield_extract_unsigned
; IR-COUNT-2: call i32 @llvm.bitreverse.i32(
; REFUSED: --spirv-ext=+SPV_KHR_bit_instructions

target triple = "spir64-unknown-unknown"

define spir_func void @f(i32 %x) {
  %a = call spir_func i32 @_Z15bitfield_insertiijj(i32 %x, i32 5, i32 3, i32 4)
  %b = call spir_func i32 @_Z23bitfield_extract_signedijj(i32 %a, i32 3, i32 4)
  %c = call spir_func i32 @_Z25bitfield_extract_unsignedjjj(i32 %b, i32 1, i32 2)
  %d = call spir_func i32 @_Z11bit_reversej(i32 %c)
  %e = call i32 @llvm.bitreverse.i32(i32 %d)
  ret void
}

declare spir_func i32 @_Z15bitfield_insertiijj(i32, i32, i32, i32)
declare spir_func i32 @_Z23bitfield_extract_signedijj(i32, i32, i32)
declare spir_func i32 @_Z25bitfield_extract_unsignedjjj(i32, i32, i32)
declare spir_func i32 @_Z11bit_reversej(i32)
declare i32 @llvm.bitreverse.i32(i32)

!0 = !{i32 3, i32 0}
!opencl.ocl.version = !{!0}
