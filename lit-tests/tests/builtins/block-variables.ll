; A block's literal is found through the variable that holds it, even if a builtin gives the
; variable's address.
; RUN: jspirv -s -S %s -o - | FileCheck %s

target triple = "spir64"

@small = internal addrspace(1) constant { i32, i32 } { i32 8, i32 4 }, align 4
@large = internal addrspace(1) constant { i32, i32, i32 } { i32 12, i32 4, i32 0 }, align 4

declare spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4), ptr addrspace(4))
declare spir_func ptr @__to_private(ptr addrspace(4))

define spir_kernel void @b_block_invoke_kernel(ptr addrspace(4) %literal) {
  ret void
}

; CHECK: __spirv_GetKernelWorkGroupSize{{.*}} %first, i32 8,
; CHECK: __spirv_GetKernelWorkGroupSize{{.*}} %second, i32 12,
define spir_kernel void @k() {
  %v = alloca ptr addrspace(4)
  %w = alloca ptr addrspace(4)
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @small to ptr addrspace(4)), ptr %v
  %first = load ptr addrspace(4), ptr %v
  %a = call spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) addrspacecast (ptr @b_block_invoke_kernel to ptr addrspace(4)), ptr addrspace(4) %first)
  %generic = addrspacecast ptr %w to ptr addrspace(4)
  %p = call spir_func ptr @__to_private(ptr addrspace(4) %generic)
  store ptr addrspace(4) addrspacecast (ptr addrspace(1) @large to ptr addrspace(4)), ptr %p
  %second = load ptr addrspace(4), ptr %p
  %b = call spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) addrspacecast (ptr @b_block_invoke_kernel to ptr addrspace(4)), ptr addrspace(4) %second)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
