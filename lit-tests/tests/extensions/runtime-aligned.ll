; spirv-val does not know the decoration that drivers expect.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_runtime_aligned -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_runtime_aligned --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Name [[#B:]] "b"
; SPV: Decorate [[#B]] RuntimeAlignedINTEL 1

; IR: !kernel_arg_runtime_aligned ![[#LIST:]]
; IR: ![[#LIST]] = !{i1 false, i1 true}

; OFF-NOT: RuntimeAligned

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) !kernel_arg_runtime_aligned !0 {
  ret void
}

!0 = !{i1 false, i1 true}
