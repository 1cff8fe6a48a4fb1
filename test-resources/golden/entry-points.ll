target triple = "spir64-unknown-unknown"

@target = addrspace(1) global i64 0
@pointer = addrspace(1) global ptr addrspace(1) @target
@unrelated = addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @setup, ptr null }]

define spir_kernel void @inner(ptr addrspace(1) %p) !reqd_work_group_size !0 !kernel_arg_name !3 !kernel_arg_type_qual !4 {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %place = load ptr addrspace(1), ptr addrspace(1) @pointer
  store i64 %id, ptr addrspace(1) %place
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %q, float %x) {
  call spir_func void @inner(ptr addrspace(1) %q)
  %unfused = fadd float %x, %x
  ret void
}

define spir_kernel void @alone(float %y) {
  %fused = fadd contract float %y, %y
  ret void
}

define internal spir_func void @setup() {
  store i32 1, ptr addrspace(1) @unrelated
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)

!opencl.ocl.version = !{!1}
!spirv.ExecutionMode = !{!2}
!0 = !{i32 8, i32 4}
!1 = !{i32 3, i32 0}
!2 = !{ptr @inner, i32 36, i32 2}
!3 = !{!"renamed"}
!4 = !{!"volatile"}
