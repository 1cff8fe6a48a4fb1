; kernel void square(global float *values) { values[get_global_id(0)] *= values[get_global_id(0)]; }

target triple = "spir64-unknown-unknown"

define spir_kernel void @square(ptr addrspace(1) %values) {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %address = getelementptr inbounds float, ptr addrspace(1) %values, i64 %id
  %x = load float, ptr addrspace(1) %address, align 4
  %product = fmul float %x, %x
  store float %product, ptr addrspace(1) %address, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
