; The size -1 is the primary one.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_subgroup_requirements -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroup_requirements --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: ExecutionMode [[#]] 6446 0

; IR: !intel_reqd_sub_group_size ![[#N:]]
; IR: ![[#N]] = !{i32 -1}

; OFF: ExecutionMode [[#]] 35 4294967295

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) !intel_reqd_sub_group_size !{i32 -1} {
  ret void
}
