; Arriving releases, and waiting acquires.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_split_barrier -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_split_barrier --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_split_barrier"
; REFUSED: --spirv-ext=+SPV_INTEL_split_barrier

target triple = "spir64"

; SPV-DAG: Constant [[#]] [[#GROUP:]] 2
; SPV-DAG: Constant [[#]] [[#DEVICE:]] 1
; SPV-DAG: Constant [[#]] [[#RELEASE_LOCAL:]] 260
; SPV-DAG: Constant [[#]] [[#ACQUIRE_GLOBAL:]] 514
define spir_func void @f() {
; SPV: ControlBarrierArriveINTEL [[#GROUP]] [[#GROUP]] [[#RELEASE_LOCAL]]
; IR: @_Z31intel_work_group_barrier_arrivej12memory_scope(i32 1, i32 1)
  call spir_func void @_Z31intel_work_group_barrier_arrivej(i32 1)
; SPV: ControlBarrierWaitINTEL [[#GROUP]] [[#DEVICE]] [[#ACQUIRE_GLOBAL]]
; IR: @_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)
  call spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)
  ret void
}

declare spir_func void @_Z31intel_work_group_barrier_arrivej(i32)
declare spir_func void @_Z29intel_work_group_barrier_waitj12memory_scope(i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
