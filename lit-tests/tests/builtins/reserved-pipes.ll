; The packet of a reserved pipe access keeps a typed pointer where others are untyped.
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers --spirv-tools-dis -o - | FileCheck %s

; CHECK: [[IN:%[0-9]+]] = OpBitcast %_ptr_Generic_uchar %packet
; CHECK-NEXT: OpReservedReadPipe %uint %from %id %uint_0 [[IN]] %uint_4 %uint_4
; CHECK: [[OUT:%[0-9]+]] = OpBitcast %_ptr_Generic_uchar %packet
; CHECK-NEXT: OpReservedWritePipe %uint %to %id %uint_0 [[OUT]] %uint_4 %uint_4

target triple = "spir64-unknown-unknown"

declare spir_func i32 @__read_pipe_4(target("spirv.Pipe", 0), target("spirv.ReserveId"), i32, ptr addrspace(4), i32, i32)
declare spir_func i32 @__write_pipe_4(target("spirv.Pipe", 1), target("spirv.ReserveId"), i32, ptr addrspace(4), i32, i32)

define spir_func void @relay(target("spirv.Pipe", 0) %from, target("spirv.Pipe", 1) %to, target("spirv.ReserveId") %id, ptr addrspace(4) %packet) {
  %read = call spir_func i32 @__read_pipe_4(target("spirv.Pipe", 0) %from, target("spirv.ReserveId") %id, i32 0, ptr addrspace(4) %packet, i32 4, i32 4)
  %written = call spir_func i32 @__write_pipe_4(target("spirv.Pipe", 1) %to, target("spirv.ReserveId") %id, i32 0, ptr addrspace(4) %packet, i32 4, i32 4)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
