; A rotation has a cluster size or none.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_subgroup_rotate -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_subgroup_rotate --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_KHR_subgroup_rotate"
; REFUSED: --spirv-ext=+SPV_KHR_subgroup_rotate

target triple = "spir64"

define spir_func void @f(float %x, i32 %delta) {
; SPV: 6 GroupNonUniformRotateKHR
; IR: @_Z16sub_group_rotatefi(float %x, i32 %delta)
  %all = call spir_func float @_Z16sub_group_rotatefi(float %x, i32 %delta)
; SPV: 7 GroupNonUniformRotateKHR
; IR: @_Z26sub_group_clustered_rotatefij(float %x, i32 %delta, i32 4)
  %some = call spir_func float @_Z26sub_group_clustered_rotatefij(float %x, i32 %delta, i32 4)
  ret void
}

declare spir_func float @_Z16sub_group_rotatefi(float, i32)
declare spir_func float @_Z26sub_group_clustered_rotatefij(float, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
