; Entry points list what they reach, and a kernel that is called gets a wrapper.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s
; RUN: jspirv %s --spirv-max-version=1.3 -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-max-version=1.3 --spirv-tools-dis -o - | FileCheck %s --check-prefix=OLD
; RUN: jspirv %s --spirv-fp-contract=fast --spirv-tools-dis -o - | not grep ContractionOff
; RUN: jspirv %s --preserve-ocl-kernel-arg-type-metadata-through-string --spirv-tools-dis -o - \
; RUN:   | FileCheck %s --check-prefix=TYPES

; CHECK: OpEntryPoint Kernel [[OUTER:%[0-9]+]] "outer" %target %pointer %__spirv_BuiltInGlobalInvocationId{{$}}
; CHECK: OpEntryPoint Kernel [[ALONE:%[0-9]+]] "alone"{{$}}
; CHECK: OpEntryPoint Kernel [[SETUP:%[0-9]+]] "setup" %unrelated{{$}}
; CHECK: OpEntryPoint Kernel [[INNER:%[0-9]+]] "inner" %target %pointer %__spirv_BuiltInGlobalInvocationId{{$}}
; CHECK-DAG: OpExecutionMode [[OUTER]] ContractionOff
; CHECK-DAG: OpExecutionMode [[INNER]] LocalSize 8 4 1
; CHECK-DAG: OpExecutionMode [[INNER]] SubgroupsPerWorkgroup 2
; CHECK-DAG: OpExecutionMode [[SETUP]] Initializer
; CHECK-NOT: OpExecutionMode
; CHECK: OpSource OpenCL_C 300000
; CHECK: OpDecorate %renamed Volatile

; OLD: OpEntryPoint Kernel %[[#]] "outer" %__spirv_BuiltInGlobalInvocationId{{$}}
; TYPES: OpString "kernel_arg_type_qual.inner.volatile,"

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
