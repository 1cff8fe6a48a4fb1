; A struct's pointer field may hold a handle, which is then read through memory.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

%accessor = type { ptr addrspace(1), i32 }

; CHECK: [[IMAGE:%[0-9]+]] = OpTypeImage
; CHECK: OpStore [[IN:%[0-9]+]] %image
; CHECK: OpBitcast %{{.*}} [[IN]]
; CHECK: OpCompositeInsert
; CHECK: OpStore [[OUT:%[0-9]+]] %field
; CHECK: [[VIEW:%[0-9]+]] = OpBitcast %{{.*}} [[OUT]]
; CHECK: [[HANDLE:%[0-9]+]] = OpLoad [[IMAGE]] [[VIEW]]
; CHECK: OpFunctionCall %void %_Z3use14ocl_image2d_ro [[HANDLE]]
define spir_kernel void @k(ptr addrspace(1) %image) !kernel_arg_base_type !0 {
  %whole = insertvalue %accessor poison, ptr addrspace(1) %image, 0
  %field = extractvalue %accessor %whole, 0
  call spir_func void @_Z3use14ocl_image2d_ro(ptr addrspace(1) %field)
  ret void
}

declare spir_func void @_Z3use14ocl_image2d_ro(ptr addrspace(1))

!0 = !{!"image2d_t"}
