; OpenCL C has the image last, and SPIR-V first.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_media_block_io -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_media_block_io --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_media_block_io"
; REFUSED: --spirv-ext=+SPV_INTEL_media_block_io

target triple = "spir64"

; SPV: Name [[#IN:]] "in"
; SPV: Name [[#OUT:]] "out"
define spir_func void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %in, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out, <2 x i32> %at) {
; SPV: SubgroupImageMediaBlockReadINTEL [[#]] [[#BLOCK:]] [[#IN]]
; IR: @_Z36intel_sub_group_media_block_read_us2Dv2_iii14ocl_image2d_ro(<2 x i32> %at, i32 1, i32 16, {{.*}} %in)
  %block = call spir_func <2 x i16> @_Z36intel_sub_group_media_block_read_us2Dv2_iii14ocl_image2d_ro(<2 x i32> %at, i32 1, i32 16, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %in)
; SPV: SubgroupImageMediaBlockWriteINTEL [[#OUT]] [[#]] [[#]] [[#]] [[#BLOCK]]
; IR: @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo(<2 x i32> %at, i32 1, i32 16, <2 x i16> %block, {{.*}} %out)
  call spir_func void @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo(<2 x i32> %at, i32 1, i32 16, <2 x i16> %block, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out)
  ret void
}

declare spir_func <2 x i16> @_Z36intel_sub_group_media_block_read_us2Dv2_iii14ocl_image2d_ro(<2 x i32>, i32, i32, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare spir_func void @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo(<2 x i32>, i32, i32, <2 x i16>, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
