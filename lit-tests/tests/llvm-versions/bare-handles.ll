; LLVM 15 and 16 hold handles as plain pointers. The builtin that makes one tells what it is.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

; CHECK-DAG: [[EVENT:%[a-zA-Z_0-9]+]] = OpTypeEvent
; CHECK-DAG: [[QUEUE:%[a-zA-Z_0-9]+]] = OpTypeQueue
; CHECK: OpGetDefaultQueue [[QUEUE]]
; CHECK: [[TO:%[a-zA-Z_0-9]+]] = OpBitcast %_ptr_Workgroup_float
; CHECK: OpGroupAsyncCopy [[EVENT]] {{%[a-z_0-9]+}} [[TO]] %from

target triple = "spir64-unknown-unknown"

define spir_kernel void @copy(ptr addrspace(3) %to, ptr addrspace(1) %from) {
  %queue = call spir_func ptr @_Z17get_default_queuev()
  %first = load float, ptr addrspace(1) %from
  %middle = getelementptr i8, ptr addrspace(3) %to, i64 64
  %event = call spir_func ptr @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3) %middle, ptr addrspace(1) %from, i64 16, ptr null)
  ret void
}

declare spir_func ptr @_Z17get_default_queuev()
declare spir_func ptr @_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, ptr)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
