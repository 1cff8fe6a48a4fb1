; The modes of kernels are core in SPIR-V 1.4, and need their extension before it.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_float_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_float_controls --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-max-version=1.3 --spirv-ext=+SPV_KHR_float_controls --spirv-text -o - | FileCheck %s --check-prefix=OLD
; RUN: jspirv %s --spirv-max-version=1.3 -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF

; SPV: Capability DenormFlushToZero
; SPV-NOT: Extension
; SPV: ExecutionMode [[#]] 4460 32
; IR: !{ptr @k, i32 4460, i32 32}
; OLD: Extension "SPV_KHR_float_controls"
; OLD: ExecutionMode [[#]] 4460 32
; OFF: warning: DenormFlushToZero is left out: it needs --spirv-ext=+SPV_KHR_float_controls

target triple = "spir64-unknown-unknown"

define spir_kernel void @k() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 4460, i32 32}
