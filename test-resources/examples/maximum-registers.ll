; Two kernels that tell an Intel GPU how many registers a thread may use. With
; --spirv-ext=+SPV_INTEL_maximum_registers each !RegisterAllocMode becomes an execution mode.

target triple = "spir64-unknown-unknown"

define spir_kernel void @fill(ptr addrspace(1) %out, float %value) !RegisterAllocMode !0 {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %address = getelementptr inbounds float, ptr addrspace(1) %out, i64 %id
  store float %value, ptr addrspace(1) %address, align 4
  ret void
}

define spir_kernel void @reset(ptr addrspace(1) %counter) !RegisterAllocMode !1 {
entry:
  store i32 0, ptr addrspace(1) %counter, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)

!0 = !{i32 256}
!1 = !{!"AutoINTEL"}
