; Target types, and plain pointers that metadata or a mangled name shows to be handles.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK-DAG: [[WRITTEN:%[0-9]+]] = OpTypeImage %void 2D 0 0 0 0 Unknown WriteOnly
; CHECK-DAG: [[READ:%[0-9]+]] = OpTypeImage %void 3D 0 0 0 0 Unknown ReadOnly
; CHECK-DAG: [[PIPE:%.*]] = OpTypePipe WriteOnly
; CHECK-DAG: OpConstantSampler %{{.*}} ClampToEdge 1 Linear
; CHECK: %described = OpFunctionParameter [[WRITTEN]]
; CHECK: %named = OpFunctionParameter [[READ]]
; CHECK: %typed = OpFunctionParameter [[PIPE]]
define spir_kernel void @k(ptr addrspace(1) %described, ptr addrspace(1) %named, target("spirv.Pipe", 1) %typed)
    !kernel_arg_base_type !0 !kernel_arg_access_qual !1 {
  %sampler = call spir_func ptr addrspace(2) @__translate_sampler_initializer(i32 35)
  call spir_func void @_Z3use14ocl_image3d_ro11ocl_sampler(ptr addrspace(1) %named, ptr addrspace(2) %sampler)
  ret void
}

declare spir_func ptr addrspace(2) @__translate_sampler_initializer(i32)
declare spir_func void @_Z3use14ocl_image3d_ro11ocl_sampler(ptr addrspace(1), ptr addrspace(2))

!0 = !{!"image2d_t"}
!1 = !{!"write_only"}
