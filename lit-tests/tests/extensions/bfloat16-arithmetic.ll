; Arithmetic, comparisons and intrinsics on bfloat each need the extension.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --spirv-ext=+SPV_KHR_bfloat16 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: grep -v '%[ab] =' %s > %t.one.ll
; RUN: not jspirv %t.one.ll --spirv-ext=+SPV_KHR_bfloat16 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: grep -v '%[bc] =' %s > %t.one.ll
; RUN: not jspirv %t.one.ll --spirv-ext=+SPV_KHR_bfloat16 -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability BFloat16ArithmeticINTEL
; SPV: FMul
; SPV: FOrdLessThan
; SPV: sqrt
; IR: fmul bfloat %x, %x
; IR: fcmp olt bfloat
; IR: call spir_func bfloat @_Z16__spirv_ocl_sqrtDF16b(
; REFUSED: --spirv-ext=+SPV_INTEL_bfloat16_arithmetic

target triple = "spir64-unknown-unknown"

define spir_func void @f(bfloat %x) {
  %a = fmul bfloat %x, %x
  %b = fcmp olt bfloat %a, %x
  %c = call bfloat @llvm.sqrt.bf16(bfloat %x)
  ret void
}

declare bfloat @llvm.sqrt.bf16(bfloat)
