; OpenCL C names a type to prefetch, and SPIR-V counts its bytes.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed "s/ptr addrspace(1)/ptr/g" %s | not jspirv --spirv-ext=+all -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=PRIVATE

; SPV: Extension "SPV_INTEL_subgroup_buffer_prefetch"
; REFUSED: --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch

target triple = "spir64"

; PRIVATE: Ptr must be in CrossWorkgroup storage class
; SPV: Constant [[#]] [[#EIGHT:]] 8
define spir_func void @f(ptr addrspace(1) %p) {
; SPV: SubgroupBlockPrefetchINTEL [[#]] [[#EIGHT]]
; IR: @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1) %p)
  call spir_func void @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1) %p)
; SPV: SubgroupBlockPrefetchINTEL
; IR: @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Ktj(ptr addrspace(1) %p, i32 6)
  call spir_func void @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Ktj(ptr addrspace(1) %p, i32 6)
  ret void
}

declare spir_func void @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1))
declare spir_func void @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Ktj(ptr addrspace(1), i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
