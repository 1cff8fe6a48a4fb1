; The name of a block function says what it moves.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_subgroups -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroups --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_subgroups"
; REFUSED: --spirv-ext=+SPV_INTEL_subgroups

target triple = "spir64"

define spir_func void @f(float %x, ptr addrspace(1) %p, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at) {
; SPV: SubgroupShuffleDownINTEL
; IR: @_Z28intel_sub_group_shuffle_downffj(float %x, float %x, i32 1)
  %next = call spir_func float @_Z28intel_sub_group_shuffle_downffj(float %x, float %x, i32 1)
; SPV: SubgroupImageBlockReadINTEL
; IR: @_Z30intel_sub_group_block_read_us414ocl_image2d_roDv2_i(
  %block = call spir_func <4 x i16> @_Z30intel_sub_group_block_read_us414ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, <2 x i32> %at)
; SPV: SubgroupBlockWriteINTEL
; IR: @_Z31intel_sub_group_block_write_us4PU3AS1tDv4_t(ptr addrspace(1) %p, <4 x i16> %block)
  call spir_func void @_Z31intel_sub_group_block_write_us4PU3AS1tDv4_t(ptr addrspace(1) %p, <4 x i16> %block)
  ret void
}

declare spir_func float @_Z28intel_sub_group_shuffle_downffj(float, float, i32)
declare spir_func <4 x i16> @_Z30intel_sub_group_block_read_us414ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)
declare spir_func void @_Z31intel_sub_group_block_write_us4PU3AS1tDv4_t(ptr addrspace(1), <4 x i16>)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
