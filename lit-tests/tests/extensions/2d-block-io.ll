; Block operations are collective, so they come back as convergent calls.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_2d_block_io -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_2d_block_io --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_2d_block_io"
; REFUSED: --spirv-ext=+SPV_INTEL_2d_block_io

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %base, ptr %block, <2 x i32> %at) {
; SPV: Subgroup2DBlockLoadTransposeINTEL
; IR: @_Z41__spirv_Subgroup2DBlockLoadTransposeINTELiiiiPU3AS1ciiiDv2_iPc({{.*}}) #[[#COLLECTIVE:]]
  call spir_func void @__spirv_Subgroup2DBlockLoadTransposeINTEL(i32 4, i32 8, i32 16, i32 1, ptr addrspace(1) %base, i32 64, i32 64, i32 64, <2 x i32> %at, ptr %block)
; SPV: Subgroup2DBlockStoreINTEL
; IR: @_Z33__spirv_Subgroup2DBlockStoreINTELiiiiPcPU3AS1ciiiDv2_i({{.*}}) #[[#COLLECTIVE]]
  call spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32 4, i32 8, i32 16, i32 1, ptr %block, ptr addrspace(1) %base, i32 64, i32 64, i32 64, <2 x i32> %at)
  ret void
}
; IR: attributes #[[#COLLECTIVE]] = { convergent nounwind }

declare spir_func void @__spirv_Subgroup2DBlockLoadTransposeINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
declare spir_func void @__spirv_Subgroup2DBlockStoreINTEL(i32, i32, i32, i32, ptr, ptr addrspace(1), i32, i32, i32, <2 x i32>)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
