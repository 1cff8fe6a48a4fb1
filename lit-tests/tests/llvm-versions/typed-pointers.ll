; What typed pointers declared decides pointees that no use reveals, and names the handles.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

; CHECK-DAG: [[FLOAT:%[a-z_0-9]+]] = OpTypeFloat 32
; CHECK-DAG: [[FLOATS:%[a-zA-Z_0-9]+]] = OpTypePointer CrossWorkgroup [[FLOAT]]
; CHECK-DAG: [[IMAGE:%[a-zA-Z_0-9]+]] = OpTypeImage {{.*}} 2D 0 1 0 0 Unknown WriteOnly
; CHECK-DAG: [[VOLUME:%[a-zA-Z_0-9]+]] = OpTypeImage {{.*}} 3D 0 0 0 0 Unknown ReadOnly
; CHECK-DAG: [[SAMPLER:%[a-zA-Z_0-9]+]] = OpTypeSampler
; CHECK-DAG: [[PIPE:%[a-zA-Z_0-9]+]] = OpTypePipe WriteOnly
; CHECK-DAG: [[EVENT:%[a-zA-Z_0-9]+]] = OpTypeDeviceEvent
; CHECK-DAG: [[SLOT:%[a-zA-Z_0-9]+]] = OpTypePointer Function [[EVENT]]
; CHECK-DAG: OpTypeFunction {{.*}} [[FLOATS]] [[IMAGE]] [[VOLUME]] [[SAMPLER]] [[PIPE]]
; CHECK: OpVariable [[SLOT]] Function

target triple = "spir64-unknown-unknown"

%opencl.image2d_array_wo_t = type opaque
%spirv.Image._void_2_0_0_0_0_0_0 = type opaque
%opencl.sampler_t.1 = type opaque
%opencl.pipe_wo_t = type opaque
%opencl.clk_event_t = type opaque

define spir_func void @unused(float addrspace(1)* %data, %opencl.image2d_array_wo_t addrspace(1)* %image, %spirv.Image._void_2_0_0_0_0_0_0 addrspace(1)* %volume, %opencl.sampler_t.1 addrspace(2)* %sampler, %opencl.pipe_wo_t addrspace(1)* %pipe) {
  %event = alloca %opencl.clk_event_t*
  ret void
}
