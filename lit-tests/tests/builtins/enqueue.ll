; Pipes, ranges and blocks, as clang lowers them.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -S -o - | FileCheck %s --check-prefix=OPENCL

target triple = "spir64"

%struct.ndrange_t = type { i32, [3 x i64], [3 x i64], [3 x i64] }

; OPENCL: @literal = {{.*}} { i32 16, i32 8, ptr addrspace(4) null }
@literal = internal addrspace(1) constant { i32, i32, ptr addrspace(4) } { i32 16, i32 8, ptr addrspace(4) addrspacecast (ptr @__f_block_invoke to ptr addrspace(4)) }, align 8

define spir_func void @f(target("spirv.Pipe", 0) %pipe, target("spirv.Queue") %queue, ptr %sizes) {
  %range = alloca %struct.ndrange_t
; SPIRV: OpGetNumPipePackets %uint %pipe %uint_4 %uint_4
; OPENCL: @__get_pipe_num_packets_ro(
  %count = call spir_func i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0) %pipe, i32 4, i32 4)
; SPIRV: OpGroupReserveReadPipePackets {{.*}} %uint_3 %pipe %count
; OPENCL: @__sub_group_reserve_read_pipe({{.*}} %pipe, i32 %count, i32 4, i32 4)
  %id = call spir_func target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0) %pipe, i32 %count, i32 4, i32 4)
; SPIRV: %[[RANGE:[0-9]+]] = OpBuildNDRange
; SPIRV-NEXT: OpStore %range %[[RANGE]]
; OPENCL: @_Z10ndrange_2DPKmS0_S0_(ptr sret(%struct.ndrange_t) %range,
  call spir_func void @_Z10ndrange_2DPKm(ptr sret(%struct.ndrange_t) %range, ptr %sizes)
; SPIRV: OpEnqueueKernel %uint %queue %uint_0 %range %uint_0 {{.*}} %uint_16 %uint_8
; OPENCL: %[[#KERNEL:]] = addrspacecast ptr @__f_block_invoke_kernel to ptr addrspace(4)
; OPENCL: @__enqueue_kernel_basic({{.*}} %queue, i32 0, ptr %range, ptr addrspace(4) %[[#KERNEL]],
  %status = call spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue") %queue, i32 0, ptr %range, ptr addrspace(4) addrspacecast (ptr @__f_block_invoke_kernel to ptr addrspace(4)), ptr addrspace(4) addrspacecast (ptr addrspace(1) @literal to ptr addrspace(4)))
  ret void
}

define internal spir_func void @__f_block_invoke(ptr addrspace(4) %block) {
  ret void
}

define spir_kernel void @__f_block_invoke_kernel(ptr addrspace(4) %block) {
  call spir_func void @__f_block_invoke(ptr addrspace(4) %block)
  ret void
}

declare spir_func i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0), i32, i32)
declare spir_func target("spirv.ReserveId") @__sub_group_reserve_read_pipe(target("spirv.Pipe", 0), i32, i32, i32)
declare spir_func void @_Z10ndrange_2DPKm(ptr sret(%struct.ndrange_t), ptr)
declare spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue"), i32, ptr, ptr addrspace(4), ptr addrspace(4))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
