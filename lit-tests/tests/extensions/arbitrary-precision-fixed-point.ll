; Numbers of more than 64 bits go through memory.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_arbitrary_precision_fixed_point,+SPV_INTEL_arbitrary_precision_integers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_arbitrary_precision_fixed_point,+SPV_INTEL_arbitrary_precision_integers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: TypeInt [[#WIDE:]] 80 0
; SPV: Load [[#WIDE]] [[#IN:]]
; SPV: FixedLogINTEL [[#WIDE]] [[#OUT:]] [[#IN]] 1 12 9 2 1
; SPV: Store [[#]] [[#OUT]]

; IR: call void @intel_arbitrary_fixed_log.i80.i80(ptr addrspace(4) sret(i80) %[[#]], i80 %[[#]], i1 true, i32 12, i32 9, i32 2, i32 1)

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_fixed_point

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr %out, ptr %in) {
  call spir_func void @__spirv_FixedLogINTEL(ptr sret(i80) %out, ptr byval(i80) %in, i1 true, i32 12, i32 9, i32 2, i32 1)
  ret void
}

declare spir_func void @__spirv_FixedLogINTEL(ptr sret(i80), ptr byval(i80), i1, i32, i32, i32, i32)
