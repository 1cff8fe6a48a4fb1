; Each attribute is an execution mode.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_kernel_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_kernel_attributes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV-DAG: ExecutionMode [[#K:]] 5893 32 2 1
; SPV-DAG: ExecutionMode [[#K]] 5894 2
; SPV-DAG: ExecutionMode [[#K]] 5895
; SPV-DAG: ExecutionMode [[#K]] 5896 4
; SPV-DAG: ExecutionMode [[#K]] 5903 480
; SPV-DAG: ExecutionMode [[#K]] 6160 1

; IR: !ip_interface ![[#I:]] !max_work_group_size ![[#]] !no_global_work_offset
; IR: ![[#I]] = !{!"csr", !"wait_for_done_write"}

; OFF: warning: !max_work_group_size is left out

target triple = "spir64-unknown-unknown"

define spir_kernel void @k()
    !max_work_group_size !{i32 32, i32 2} !max_global_work_dim !{i32 2} !no_global_work_offset !{i1 true}
    !num_simd_work_items !{i32 4} !scheduler_target_fmax_mhz !{i32 480}
    !ip_interface !{!"csr", !"wait_for_done_write"} {
  ret void
}
