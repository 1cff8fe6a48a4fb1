; Products, and bitwise and logical operations, across a work-group.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_uniform_group_instructions -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_uniform_group_instructions --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_KHR_uniform_group_instructions"
; REFUSED: --spirv-ext=+SPV_KHR_uniform_group_instructions

target triple = "spir64"

define spir_func void @f(float %x, i32 %i) {
; SPV: GroupFMulKHR [[#]] [[#]] [[#]] 1
; IR: @_Z29work_group_scan_inclusive_mulf(float %x)
  %product = call spir_func float @_Z29work_group_scan_inclusive_mulf(float %x)
; SPV: GroupBitwiseXorKHR
; IR: @_Z29work_group_reduce_bitwise_xori(i32 %i)
  %parity = call spir_func i32 @_Z21work_group_reduce_xori(i32 %i)
; SPV: GroupLogicalAndKHR
; IR: @_Z29work_group_reduce_logical_andi(
  %all = call spir_func i32 @_Z29work_group_reduce_logical_andi(i32 %i)
  ret void
}

declare spir_func float @_Z29work_group_scan_inclusive_mulf(float)
declare spir_func i32 @_Z21work_group_reduce_xori(i32)
declare spir_func i32 @_Z29work_group_reduce_logical_andi(i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
