; ModuleID = ''
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024-G1"
target triple = "spir64-unknown-unknown"

@target = addrspace(1) global i64 0
@pointer = addrspace(1) global ptr addrspace(1) @target
@unrelated = addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @setup, ptr null }]

; Function Attrs: nounwind
define spir_kernel void @outer(ptr addrspace(1) %q, float %x) #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_type_qual !10 !kernel_arg_base_type !9 !spirv.ParameterDecorations !11 {
  call spir_func void @inner.body(ptr addrspace(1) %q) #0
  %unfused = fadd float %x, %x
  ret void
}

; Function Attrs: nounwind
define spir_kernel void @alone(float %y) #0 !kernel_arg_addr_space !12 !kernel_arg_access_qual !13 !kernel_arg_type !14 !kernel_arg_type_qual !15 !kernel_arg_base_type !14 !spirv.ParameterDecorations !16 {
  %fused = fadd float %y, %y
  ret void
}

; Function Attrs: nounwind
define spir_kernel void @setup() #0 !kernel_arg_addr_space !5 !kernel_arg_access_qual !5 !kernel_arg_type !5 !kernel_arg_type_qual !5 !kernel_arg_base_type !5 !spirv.ParameterDecorations !5 {
  store i32 1, ptr addrspace(1) @unrelated, align 4
  ret void
}

; Function Attrs: nounwind
define internal spir_func void @inner.body(ptr addrspace(1) %renamed) #0 {
  %1 = call spir_func i64 @_Z13get_global_idj(i32 0) #1
  %2 = insertelement <3 x i64> poison, i64 %1, i32 0
  %3 = call spir_func i64 @_Z13get_global_idj(i32 1) #1
  %4 = insertelement <3 x i64> %2, i64 %3, i32 1
  %5 = call spir_func i64 @_Z13get_global_idj(i32 2) #1
  %6 = insertelement <3 x i64> %4, i64 %5, i32 2
  %7 = extractelement <3 x i64> %6, i32 0
  %id = select i1 true, i64 %7, i64 0
  %place = load ptr addrspace(1), ptr addrspace(1) @pointer, align 8
  store i64 %id, ptr addrspace(1) %place, align 4
  ret void
}

; Function Attrs: nounwind
define spir_kernel void @inner(ptr addrspace(1) %renamed) #0 !kernel_arg_addr_space !17 !kernel_arg_access_qual !13 !kernel_arg_type !18 !kernel_arg_type_qual !19 !kernel_arg_base_type !18 !spirv.ParameterDecorations !20 !reqd_work_group_size !23 {
  call spir_func void @inner.body(ptr addrspace(1) %renamed)
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare spir_func i64 @_Z13get_global_idj(i32) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn memory(none) }

!spirv.ExecutionMode = !{!0}
!spirv.MemoryModel = !{!1}
!spirv.Source = !{!2}
!opencl.spir.version = !{!3}
!opencl.ocl.version = !{!4}
!opencl.used.extensions = !{!5}
!opencl.used.optional.core.features = !{!5}
!spirv.Generator = !{!6}

!0 = !{ptr @inner, i32 36, i32 2}
!1 = !{i32 2, i32 2}
!2 = !{i32 3, i32 300000}
!3 = !{i32 2, i32 0}
!4 = !{i32 3, i32 0}
!5 = !{}
!6 = !{i16 7, i16 0}
!7 = !{i32 1, i32 0}
!8 = !{!"none", !"none"}
!9 = !{!"char*", !"float"}
!10 = !{!"", !""}
!11 = !{!5, !5}
!12 = !{i32 0}
!13 = !{!"none"}
!14 = !{!"float"}
!15 = !{!""}
!16 = !{!5}
!17 = !{i32 1}
!18 = !{!"char*"}
!19 = !{!"volatile"}
!20 = !{!21}
!21 = !{!22}
!22 = !{i32 21}
!23 = !{i32 8, i32 4, i32 1}
